"""Slow and obvious versions of what the kernels do, and small random games to compare them on."""

import functools
import math
from collections import Counter

import numpy as np
from hypothesis import strategies as st

from player.game.rules import feedback, why_illegal
from player.treefile.tree import MOST_WEIGHT
from player.words.lists import make_lists

remembered = functools.lru_cache(maxsize=10_000)
pattern_of = remembered(feedback)


@st.composite
def small_lists(draw, most_answers=12, most_probes=14):
    """Few letters, so that they repeat, and often a family of words that differ in one place."""
    length = draw(st.sampled_from([3, 4, 5, 5, 7]))
    alphabet = "abcdefghij"[: draw(st.integers(3, 10))]
    chance = draw(st.randoms(use_true_random=True))

    def word():
        return "".join(chance.choices(alphabet, k=length))

    answers = {word() for _ in range(chance.randint(1, most_answers))}
    for _ in range(draw(st.integers(0, 2))):
        stem, place = word(), chance.randrange(length)
        letters = chance.sample(alphabet, chance.randint(2, len(alphabet)))
        answers |= {stem[:place] + letter + stem[place + 1 :] for letter in letters}
    answers = chance.sample(sorted(answers), min(len(answers), most_answers))
    return make_lists(answers, [word() for _ in range(chance.randint(0, most_probes))])


@st.composite
def family_lists(draw):
    """One or two large families and a few probes, so that a depth limit is tight."""
    chance, alphabet = draw(st.randoms(use_true_random=True)), "abcdefghijkl"
    answers = {"".join(chance.choices(alphabet, k=3)) for _ in range(chance.randint(0, 3))}
    for size in (chance.randint(6, 10), chance.randint(0, 5)):
        stem, place = "".join(chance.choices(alphabet, k=3)), chance.randrange(3)
        answers |= {stem[:place] + c + stem[place + 1 :] for c in chance.sample(alphabet, size)}
    probes = ["".join(chance.choices(alphabet, k=3)) for _ in range(chance.randint(0, 8))]
    return make_lists(sorted(answers), probes)


def some_weights(words, chance):
    """Nearly equal, far apart, or all huge; and often with the largest sum that is allowed."""
    most = MOST_WEIGHT // len(words)
    draw = chance.choice(
        [
            lambda: chance.randint(1, 3),
            lambda: chance.randint(1, 100),
            lambda: int(most ** chance.random()),
            lambda: chance.choice([1, most]),
            lambda: most - chance.randint(0, 2),
        ]
    )
    weights = {word: draw() for word in words}
    if chance.random() < 0.3:
        weights[chance.choice(words)] += MOST_WEIGHT - sum(weights.values())
    return weights


@remembered
def is_legal(word, guess, pattern, mode):
    return not why_illegal(word, [(guess, pattern)], mode)


@remembered
def legal_after(guess, pattern, pool, mode):
    if mode == "normal":
        return pool
    return tuple([word for word in pool if is_legal(word, guess, pattern, mode)])


@remembered
def groups_after(guess, candidates):
    """Each pattern but the win, with its candidates."""
    groups = {}
    for word in candidates:
        if word != guess:
            groups.setdefault(pattern_of(guess, word), []).append(word)
    return [(pattern, tuple(group)) for pattern, group in groups.items()]


def following(guess, candidates, pool, mode):
    """The candidates and pool after each pattern but the win."""
    for pattern, group in groups_after(guess, candidates):
        yield group, legal_after(guess, pattern, pool, mode)


def brute_force(mode, weights=None):
    """cost(candidates, pool, depth[, guess]): the least (weight over the depth, weighted total)."""
    least = least_cost(mode, weights)

    def cost(candidates, pool, depth, guess=None):
        return least(candidates, pool, depth, math.inf, guess)

    return cost


def least_cost(mode, weights=None):
    """cost(candidates, pool, within, depth[, guess]): the least (weight that is not found within so
    many guesses, weighted total) of the trees that fit the depth, or infinities if none does.
    """

    @functools.cache
    def weight(words):
        return sum(weights[word] for word in words) if weights else len(words)

    @functools.cache
    def best(candidates, pool, within, depth):
        useful = [g for g in pool if g in candidates or len(groups_after(g, candidates)) > 1]
        return min([playing(guess, candidates, pool, within, depth) for guess in useful])

    def playing(guess, candidates, pool, within, depth):
        loss = weight((guess,)) if within == 0 and guess in candidates else 0
        total, within = weight(candidates), max(within - 1, 0)
        for pattern, group in groups_after(guess, candidates):
            if depth == 1:
                return math.inf, math.inf
            if len(group) == 1:  # it is guessed next
                their_loss, their_total = 0 if within else weight(group), weight(group)
            else:  # each useful guess rules out a word, so more guesses than words are no help
                limits = min(within, len(group)), min(depth - 1, len(group))
                their_loss, their_total = best(
                    group, legal_after(guess, pattern, pool, mode), *limits
                )
            loss, total = loss + their_loss, total + their_total
        return loss, total

    def cost(candidates, pool, within, depth, guess=None):
        if depth == 0:
            return math.inf, math.inf
        if guess:
            return playing(guess, candidates, pool, within, depth)
        return best(candidates, pool, within, min(depth, len(candidates)))

    return cost


@remembered
def can_finish(candidates, pool, mode, depth):
    if depth <= 1 or len(candidates) <= depth:
        return len(candidates) <= depth
    return any(
        all(
            can_finish(*after, mode, depth - 1)
            for after in following(guess, candidates, pool, mode)
        )
        for guess in pool
    )


def sizes(guess, candidates):
    return Counter(feedback(guess, word) for word in candidates).values()


def entropy(guess, candidates):
    shares = [size / len(candidates) for size in sizes(guess, candidates)]
    return -sum(share * math.log2(share) for share in shares)


def frequency(guess, candidates):
    score = 0
    for place, letter in enumerate(guess):
        score += sum(word[place] == letter for word in candidates)
        score *= 0.8 if letter in guess[:place] else 1
    return score


def letter_gain(guess, candidates, turns, pool_size):
    shown = [(place, *tile) for turn in turns for place, tile in enumerate(zip(*turn, strict=True))]
    gains = {}
    for place, letter in enumerate(guess):
        count = sum(letter in word for word in candidates)
        colours = {colour for _, played, colour in shown if played == letter}
        if count and "B" not in colours and (place, letter, "G") not in shown:
            gains[letter] = (1 - abs(0.5 - count / pool_size)) * (0.2 if colours else 1)
    return sum(gains.values())


def half_split(guess, candidates):
    return -abs(2 * sum("G" in feedback(guess, word) for word in candidates) - len(candidates))


SCORES = {
    "entropy": entropy,
    "minimax": lambda guess, words: -max(sizes(guess, words)),
    "most-parts": lambda guess, words: len(sizes(guess, words)),
    "expected-size": lambda guess, words: -sum(size**2 for size in sizes(guess, words)),
    "frequency": frequency,
    "letter-count": lambda guess, words: sum(c in word for c in set(guess) for word in words),
    "half-split": half_split,
}


@functools.lru_cache(1)
def pattern_table(answers, guesses):
    """[guess, answer] -> a number for its pattern; and the number of a win."""
    codes = {}
    table = [[codes.setdefault(feedback(g, a), len(codes)) for a in answers] for g in guesses]
    return np.array(table, np.int16), codes["G" * len(answers[0])]


def plain_search(answers, guesses, opener, weights=None):
    """The least total from an opener, for lists too large for `brute_force`. It has no depth limit,
    and one bound: each word takes three guesses, but for the heaviest of each group and a win.
    """
    weight = np.array([weights[word] if weights else 1 for word in answers])
    heaviest_first = np.argsort(-weight, kind="stable")
    table, win = pattern_table(tuple(answers), tuple(guesses))
    table, weight = table[:, heaviest_first], weight[heaviest_first]

    def after(guess, candidates):
        patterns = table[guess, candidates].tolist()
        groups = {}
        for candidate, pattern in zip(candidates, patterns, strict=True):
            groups.setdefault(pattern, []).append(candidate)
        return [tuple(group) for pattern, group in groups.items() if pattern != win]

    @functools.cache
    def bounds(candidates):
        order = np.argsort(table[:, candidates], kind="stable")
        patterns = np.take_along_axis(table[:, candidates], order, axis=1)
        leads = np.diff(patterns, prepend=-1) != 0
        guesses = 3 - leads.astype(int) - (patterns == win)
        return (guesses * weight[list(candidates)][order]).sum(axis=1).astype(np.int32)

    def weight_of(group):
        return int(weight[list(group)].sum())

    @functools.cache
    def floor(group):
        return (
            2 * weight_of(group) - weight_of(group[:1])
            if len(group) < 3
            else int(bounds(group).min())
        )

    @functools.cache
    def total(candidates):
        if len(candidates) < 3:
            return floor(candidates)
        best = math.inf
        for guess in np.argsort(bounds(candidates)):
            if bounds(candidates)[guess] >= best:
                break
            groups = after(guess, candidates)
            if groups != [candidates] and weight_of(candidates) + sum(map(floor, groups)) < best:
                best = min(best, weight_of(candidates) + sum(map(total, groups)))
        return best

    return int(weight.sum()) + sum(map(total, after(guesses.index(opener), range(len(answers)))))
