"""The game as the checker knows it, worked out from the words alone.

The rules that the comments cite by number are proved in docs/certificates.md.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numba
import numpy as np

Array = np.ndarray[Any, Any]
Facts = frozenset[tuple[str, str, int]]


class Rules(NamedTuple):
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    mode: str
    max_depth: int | None
    turns: tuple[tuple[str, str], ...]  # the guesses already played, with their patterns
    weights: tuple[int, ...] = ()  # a positive one for each answer; or none, and each weighs 1


class CheckerPosition(NamedTuple):
    """All that the rest of a game depends on. Two are the same only if every field is equal."""

    candidates: tuple[int, ...]  # the numbers of the words that can be the answer, ascending
    left: int  # guesses; never more than there are candidates (rule 3)
    required: Facts = frozenset()  # must be true of every later guess
    forbidden: Facts = frozenset()  # must be false of every later guess


def facts_of(word: str) -> Facts:
    """What colours can reveal of a word (rule 1).

    >>> sorted(facts_of("oo"))
    [('o', 'at least', 1), ('o', 'at least', 2), ('o', 'in place', 0), ('o', 'in place', 1)]
    """
    places = [(letter, "in place", at) for at, letter in enumerate(word)]
    copies = [(letter, "at least", word[: at + 1].count(letter)) for at, letter in enumerate(word)]
    return frozenset(places + copies)


def letters_of(words: Sequence[str]) -> Array:
    return np.array([[ord(letter) for letter in word] for word in words], np.int32)


def pattern_of(guess: str, answer: str) -> str:
    """
    >>> pattern_of("error", "elder")
    'GBBBG'
    """
    code = score(letters_of([guess])[0], letters_of([answer]))[0]
    return "".join("BYG"[code // 3**place % 3] for place in range(len(guess)))


@numba.njit  # type: ignore[untyped-decorator]
def score(guess: Array, answers: Array) -> Array:
    """Each answer's pattern as a number in base 3, first place lowest: yellow is 1, green 2."""
    codes = np.zeros(len(answers), np.int32)
    for row, answer in enumerate(answers):
        unit = 1
        for place in range(len(guess)):
            spare = 0  # the answer's copies of this letter that no green or earlier yellow takes
            for other in range(len(guess)):
                not_green = guess[other] != answer[other]
                spare += not_green & (answer[other] == guess[place])
                spare -= not_green & (guess[other] == guess[place]) & (other < place)
            codes[row] += unit * (2 if guess[place] == answer[place] else spare > 0)
            unit *= 3
    return codes


@numba.njit(nogil=True)  # type: ignore[untyped-decorator]
def labels_seen(table: Array, bands: int, candidates: Array, pool: Array) -> Array:
    """For each guess of a pool, a bit for each label that some candidate has: 32 to a band."""
    seen = np.zeros((bands, len(pool)), np.uint32)
    for candidate in candidates:
        labels = table[candidate] if len(pool) == table.shape[1] else table[candidate][pool]
        for band in range(bands):
            bits = seen[band]
            for at in range(len(pool)):
                in_band = np.uint32(labels[at] >> 5) == np.uint32(band)
                bits[at] |= np.uint32(np.uint32(in_band) << np.uint32(labels[at] & 31))
    return seen


@numba.njit(nogil=True)  # type: ignore[untyped-decorator]
def head_weights(table: Array, bands: int, candidates: Array, pool: Array, weights: Array) -> Array:
    """For each guess of a pool, the weight of its heads: the first candidate with each label."""
    seen, sums = np.zeros((bands, len(pool)), np.uint32), np.zeros(len(pool), np.int32)
    for candidate in candidates:
        labels = table[candidate] if len(pool) == table.shape[1] else table[candidate][pool]
        weight = weights[candidate]
        for band in range(bands):
            bits = seen[band]
            for at in range(len(pool)):
                in_band = np.uint32(labels[at] >> 5) == np.uint32(band)
                bit = np.uint32(np.uint32(in_band) << np.uint32(labels[at] & 31))
                sums[at] += weight if np.uint32(bit & ~bits[at]) else np.int32(0)
                bits[at] |= bit
    return sums


class CheckerGame:
    """Words are numbered: first the answers that fit the turns already played, heaviest first."""

    def __init__(self, rules: Rules) -> None:
        weights = dict(zip(rules.answers, rules.weights or [1] * len(rules.answers), strict=True))
        answers = sorted(weights, key=lambda word: (-weights[word], word))
        for guess, pattern in rules.turns:
            answers = [word for word in answers if pattern_of(guess, word) == pattern]
        self.mode, self.is_weighted = rules.mode, bool(rules.weights)
        self.weights = [weights[word] for word in answers]
        self.weight_array = np.array(self.weights, np.int32)  # a tree's weights sum to under 2³⁰
        self.words = answers + sorted(set(rules.guesses).difference(answers))
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.facts = [facts_of(word) for word in self.words]
        self.true_of: dict[Any, Array] = defaultdict(lambda: np.zeros(len(self.words), bool))
        for number, facts in enumerate(self.facts):
            for fact in facts:
                self.true_of[fact][number] = True
        self.pool = functools.lru_cache(1000)(self._pool)

        # [answer, guess] -> a label. A guess gives equal labels just where it shows equal patterns.
        letters = letters_of(self.words)
        dtype = np.min_scalar_type(min(3 ** letters.shape[1], len(answers)))
        self.table = np.zeros((len(answers), len(self.words)), dtype)
        for number, spelling in enumerate(letters):
            codes = score(spelling, letters[: len(answers)])
            self.table[:, number] = np.unique(codes).searchsorted(codes)
        self.bands = int(self.table.max()) // 32 + 1
        self.rows = [row.data for row in self.table]  # quicker than numpy, one cell at a time

        self.left = math.inf if rules.max_depth is None else rules.max_depth - len(rules.turns)
        start = CheckerPosition(tuple(range(len(answers))), 0)
        for guess, _ in rules.turns:
            start = self.after(start, facts_of(guess), start.candidates)
        self.start = start._replace(left=int(min(self.left, len(answers))))

    def weight(self, group: Sequence[int]) -> int:
        return sum(map(self.weights.__getitem__, group)) if self.is_weighted else len(group)

    def free_bound(self, group: Sequence[int], left: int) -> float:
        """The least that these candidates can cost (rule 4). The first is the heaviest."""
        can_finish = left >= 2 or left == len(group)
        return 2 * self.weight(group) - self.weights[group[0]] if can_finish else math.inf

    def groups(self, position: CheckerPosition, guess: int) -> list[list[int]]:
        """The candidates that share each pattern, the win left out."""
        groups, rows = defaultdict(list), self.rows
        for candidate in position.candidates:
            if candidate != guess:
                groups[rows[candidate][guess]].append(candidate)
        return list(groups.values())

    def after(
        self, position: CheckerPosition, tested: Facts, group: Sequence[int]
    ) -> CheckerPosition:
        """The position once a guess with these facts has left this group (rule 1)."""
        required, forbidden, answer = position.required, position.forbidden, self.facts[group[0]]
        if self.mode != "normal":
            required |= tested & answer
        if self.mode == "strict":
            forbidden |= tested - answer
        return CheckerPosition(
            tuple(group), min(position.left - 1, len(group)), required, forbidden
        )

    def _pool(self, required: Facts, forbidden: Facts) -> Array:
        """The numbers of the words that may be guessed, ascending."""
        allowed = np.ones(len(self.words), bool)
        for fact in required:
            allowed &= self.true_of[fact]
        for fact in forbidden:
            allowed &= ~self.true_of[fact]
        return np.flatnonzero(allowed)

    def floors(self, position: CheckerPosition, pool: Array) -> Array:
        """The least that each guess can cost (rule 5), or infinity if it is useless (rule 2).

        The pool is in ascending order and holds every candidate.
        """
        whole, candidates = self.weight(position.candidates), np.array(position.candidates)
        if self.is_weighted:
            heads = head_weights(self.table, self.bands, candidates, pool, self.weight_array)
        else:  # each pattern's head weighs 1, and counting is quicker
            seen = labels_seen(self.table, self.bands, candidates, pool)
            heads = np.bitwise_count(seen).sum(axis=0, dtype=np.int32)
        floors: Array = 3.0 * whole - heads  # whole numbers under 2³², which floats hold exactly
        floors[pool.searchsorted(candidates)] -= self.weight_array[candidates]
        # The heads weigh the whole only if no two share a pattern, and the heaviest only if all do.
        least = whole if position.left <= 2 else self.weights[candidates[0]] + 1
        floors[heads < least] = math.inf
        return floors


@functools.lru_cache(1)
def game_for(rules: Rules) -> CheckerGame:
    return CheckerGame(rules)
