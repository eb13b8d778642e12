"""Which guesses are worth planning: those that look quickest, and those that might save lost words."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from player.advice import scores
from player.advice.constants import (
    CANDIDATES_TRIED,
    GLANCE_ROWS,
    LOST_WORDS_HELPED,
    MOST_ROWS,
    NEIGHBOURS,
    ONE_GUESS,
    RESCUES,
    UNFAMILIAR,
)
from player.advice.guesses import Array, Guesses, PoolBits
from player.advice.model import Model
from player.game.rules import feedback
from player.words.lists import Words


class PlannerPosition(NamedTuple):
    candidates: Words  # likeliest first
    pool: PoolBits
    guesses_left: int


class Ranker:
    """Scores guesses, and counts the work in `steps`, each of which is about a microsecond."""

    def __init__(self, model: Model, guesses: Guesses) -> None:
        self.model, self.guesses = model, guesses
        self.steps = 0

    def groups(self, guess: str, candidates: Words) -> dict[str, list[str]]:
        self.steps += 10 + 3 * len(candidates)
        return self.guesses.grouped(guess, candidates)

    def suggestible(self, candidates: Words) -> Sequence[str]:
        return [word for word in candidates if word not in self.model.avoided] or candidates

    def is_plain(self, word: str, candidates: Words) -> bool:
        """Whether a hint may be this word with no special reason. For the fewest guesses, any may.

        Everyday hints play an unfamiliar word only as the likeliest one left, and in normal mode only
        if it is as likely as all the others together. An everyday tree has the same rule.
        """
        model = self.model
        if not model.is_everyday or self.is_familiar(word):
            return True
        return word == candidates[0] and (
            model.mode != "normal" or 2 * model.weights[word] >= model.weight(candidates)
        )

    def plain_part(self, position: PlannerPosition) -> PlannerPosition:
        """The position, with only the plain words in its pool."""
        if not self.model.is_everyday:
            return position
        plain, likeliest = (1 << self.model.familiar) - 1, position.candidates[0]
        if likeliest in self.guesses.numbers and self.is_plain(likeliest, position.candidates):
            plain |= 1 << self.guesses.numbers[likeliest]
        return position._replace(pool=position.pool & plain)

    def estimate(self, candidates: Words, guess: str) -> int:
        """A guess's total, from its groups alone."""
        weights = self.model.weights
        total: int = ONE_GUESS * self.model.weight(candidates) + sum(
            weights[word] * (ONE_GUESS + scores.delay(rivals))
            for group in self.groups(guess, candidates).values()
            for rivals, word in enumerate(group)
            if word != guess
        )
        return total

    def quickest(self, position: PlannerPosition) -> str:
        """A word that cannot win takes two guesses at best, so a candidate that good ends the search."""
        candidates = position.candidates
        two_guesses = 2 * ONE_GUESS * self.model.weight(candidates)
        best, least = None, two_guesses + 1
        plain = (word for word in self.suggestible(candidates) if self.is_plain(word, candidates))
        for word in itertools.islice(plain, CANDIDATES_TRIED):
            if two_guesses - ONE_GUESS * self.model.weights[word] >= least:
                break  # neither this word nor a lighter one can do better
            if (total := self.estimate(candidates, word)) < least:
                best, least = word, total
        if best is None and candidates[0] not in self.model.avoided:
            useful = (
                word
                for word in self.ranked(position, 1, GLANCE_ROWS)
                if is_useful(word, candidates)
            )
            best = next(useful, None)
        return best or candidates[0]

    def ranked(self, position: PlannerPosition, count: int, rows: int) -> list[str]:
        """The plain guesses that look quickest, judged by about so many of the likeliest words."""
        position = self.plain_part(position)
        if not position.pool:
            return []
        return self._words(position.pool, scores.lowest(self._slowness(position, rows), count))

    def safest_of_last_two(self, position: PlannerPosition) -> str:
        """With two guesses left, a word is lost exactly if it has a rival of a higher stake."""
        candidates, pool, _ = position
        stakes = self.model.stakes
        words = sorted(candidates, key=lambda word: -stakes[word])[:MOST_ROWS]
        has_rival = np.minimum(self._rivals(words, pool), 1)
        losses = scores.weighted_sum(has_rival, [stakes[word] for word in words])
        safest = self._words(pool, np.flatnonzero(losses == losses.min()))
        winners = set(safest).intersection(candidates)
        return next((word for word in candidates if word in winners), safest[0])

    def rescues(self, position: PlannerPosition, lost: Words) -> list[str]:
        """Guesses that break up the families of lost words, such as bills, fills, hills and kills.

        They take turns: the quickest of those that do so well, and the one that does so best.
        """
        candidates, pool, _ = position
        worst = sorted(lost, key=lambda word: -self.model.stakes[word])[:LOST_WORDS_HELPED]
        self.steps += 4 * len(candidates)
        distances = {word: min(_distance(word, other) for other in worst) for word in candidates}
        near = sorted(candidates, key=distances.__getitem__)[:NEIGHBOURS]
        importance = [4 if distances[word] <= 1 else 1 for word in near]
        crowding = scores.weighted_sum(self._rivals(near, pool), importance)
        roomiest = scores.lowest(crowding, max(RESCUES, len(crowding) // 50))
        slowness = self._slowness(position, GLANCE_ROWS)[roomiest]
        quickest = [roomiest[place] for place in scores.lowest(slowness, RESCUES)]
        return self._words(pool, list(itertools.chain(*zip(quickest, roomiest, strict=False))))

    def is_familiar(self, word: str) -> bool:
        return self.guesses.numbers.get(word, self.model.familiar) < self.model.familiar

    def _slowness(self, position: PlannerPosition, rows: int) -> Array:
        """[member of the pool] -> its delays by weight, less its own chance to win."""
        candidates, pool, _ = position
        model, numbers = self.model, self.guesses.numbers
        sample = candidates[: min(rows + len(candidates) // 4, 5 * rows)]
        weights = [model.weights[word] for word in sample]
        delays = scores.looked_up(self._rivals(sample, pool), scores.DELAYS)
        slowness = scores.weighted_sum(delays, weights)

        members = self.guesses.members(pool)
        sampled, whole = sum(weights), model.weight(candidates)
        in_pool = np.zeros(len(numbers), bool)
        in_pool[members] = True
        winners = [word for word in candidates if word in numbers and in_pool[numbers[word]]]
        share = ONE_GUESS * sampled // whole  # a sample stands for only a part of the weight
        slowness[members.searchsorted([numbers[word] for word in winners])] -= np.array(
            [share * model.weights[word] for word in winners], np.int64
        )
        slowness[members.searchsorted(model.familiar) :] += ONE_GUESS * sampled // UNFAMILIAR
        return slowness

    def _rivals(self, words: Sequence[str], pool: PoolBits) -> Array:
        table = self.guesses.table(words, pool)
        self.steps += 150 + 10 * len(words) + table.size * (60 + len(words)) // 18_000
        return scores.count_rivals(table)

    def _words(self, pool: PoolBits, places: Sequence[int] | Array) -> list[str]:
        return [
            self.guesses.words[number] for number in self.guesses.members(pool)[places].tolist()
        ]


def is_useful(guess: str, candidates: Words) -> bool:
    """Whether a guess can win, or tell any two candidates apart."""
    first = feedback(guess, candidates[0])
    return guess in candidates or any(feedback(guess, word) != first for word in candidates)


def _distance(word: str, other: str) -> int:
    return sum(map(str.__ne__, word, other))
