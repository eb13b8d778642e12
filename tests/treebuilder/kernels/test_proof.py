"""Each rule of the proof, and its contract, against brute force."""

import dataclasses
import functools
import operator
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player.game.rules import MODES, feedback, fitting, grouped
from player.words.lists import make_lists
from tests import reference
from tests.support import ORIGINAL, some_words
from tests.treebuilder.kernels.searchers import searcher_of, tunings
from treebuilder.kernels.machine.jit import kernel
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.machine.references import by_reference
from treebuilder.kernels.scoring.merits import scan
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Goal
from treebuilder.kernels.workspace import Pool
from treebuilder.search.searcher import inside

A_THIRD = settings(max_examples=settings().max_examples // 3)


@pytest.mark.parametrize("mode", MODES)
@A_THIRD
@given(reference.family_lists(), tunings)
def test_families_rule_out_only_what_cannot_finish(mode, lists, tuning):
    searcher = searcher_of(lists, mode, tuning=tuning)
    start, words = searcher.puzzle.start, searcher.puzzle.words
    for depth in (2, 3, 4, 5):
        finishes = reference.can_finish(lists.answers, lists.guesses, mode, depth)
        assert (searcher.cost(start, inside(depth)) < IMPOSSIBLE) == finishes
        guess = searcher.first_to_finish(start, depth)
        assert (guess != NO_GUESS) == finishes
        if finishes:
            for after in reference.following(words[guess], lists.answers, lists.guesses, mode):
                assert reference.can_finish(*after, mode, depth - 1)


@pytest.mark.parametrize("mode", MODES)
@A_THIRD
@given(reference.family_lists(), st.integers(3, 5), st.permutations([-4, -1, 0, 1, 3]), tunings)
def test_the_result_is_the_lesser_of_total_and_cutoff(mode, lists, depth, offsets, tuning):
    """One memo serves all the cutoffs, so a bound that was stored too high shows too."""
    searcher = searcher_of(lists, mode, tuning=tuning)
    loss, total = reference.brute_force(mode)(lists.answers, lists.guesses, depth)
    for cutoff in (total + offset for offset in offsets):
        expected = cutoff if loss else min(total, cutoff)
        assert searcher.cost(searcher.puzzle.start, inside(depth), cutoff) == expected


@pytest.mark.parametrize("mode", MODES)
@given(
    st.one_of(reference.family_lists(), reference.small_lists()),
    st.randoms(use_true_random=True),
    tunings,
)
def test_every_goal_keeps_the_contract(mode, lists, chance, tuning):
    """One memo serves all the goals, too."""
    weights = reference.some_weights(lists.answers, chance) if chance.random() < 0.7 else None
    searcher, cost = searcher_of(lists, mode, weights, tuning), reference.least_cost(mode, weights)
    for _ in range(6):
        depth = chance.choice([2, 3, 4, 5, 20])
        within = chance.randint(0, min(depth, 5))
        word = chance.choice([None, None, chance.choice(lists.guesses)])
        guess = searcher.puzzle.numbers[word] if word else NO_GUESS
        loss, total = cost(lists.answers, lists.guesses, within, depth, word)
        for measure, true in chance.sample([(LOSS, loss), (TOTAL, total)], 2):
            true, goal = min(true, IMPOSSIBLE), Goal(measure, within, depth)
            cutoffs = [true // 2, true - 1, true, true + 1, IMPOSSIBLE]
            for cutoff in chance.sample(cutoffs, 3):
                cutoff = min(max(cutoff, 1), IMPOSSIBLE)
                assert searcher.cost(searcher.puzzle.start, goal, cutoff, guess) == min(
                    true, cutoff
                )


@pytest.mark.parametrize("is_weighted", [False, True])
def test_large_groups_agree_with_a_plain_search(is_weighted):
    """The opener leaves over 160 answers, so that shares, caps and the subset rule all set in."""
    lists = make_lists(ORIGINAL.answers[::7], [*ORIGINAL.guesses[::8], "jujus"])
    assert len(fitting(lists.answers, [("jujus", "BBBBB")])) > 160
    ranks = {word: place * 101 % len(lists.answers) for place, word in enumerate(lists.answers)}
    weights = {word: 9000 // (rank + 20) for word, rank in ranks.items()} if is_weighted else None
    total = reference.plain_search(lists.answers, lists.guesses, "jujus", weights)
    searcher = searcher_of(lists, weights=weights)
    start, jujus = searcher.puzzle.start, searcher.puzzle.numbers["jujus"]
    for cutoff in (total - total // 30, total - 8, total, total + 1, IMPOSSIBLE):
        assert searcher.cost(start, inside(20), cutoff, jujus) == min(total, cutoff)
    assert searcher_of(lists, weights=weights).cost(start, inside(20), guess=jujus) == total


@pytest.mark.parametrize("seed", range(2))
def test_knots_doom_only_guesses_that_cannot_finish(seed):
    """The sets overlap and share a searcher, so each meets the knots that others have left."""
    chance = random.Random(seed)
    lists = make_lists(some_words(90, 3, "abcdefgh", seed), some_words(120, 3, "abcdefgh"))
    searcher = searcher_of(lists)
    puzzle, knots, seen = searcher.puzzle, searcher.search.knots, Counter()

    table = [{word: feedback(guess, word) for word in lists.answers} for guess in lists.guesses]

    @functools.cache
    def can_tell_apart(words):
        return any(len(set(map(patterns.get, words))) == len(words) for patterns in table)

    for size in chance.choices(range(40, 75), k=14):
        numbers = np.array(sorted(chance.sample(range(90), size)), np.uint32)
        words = [puzzle.words[number] for number in numbers]
        finishing = {
            number
            for number, guess in enumerate(puzzle.words)
            if all(
                can_tell_apart(tuple(group))
                for group in sorted(grouped(guess, words).values(), key=len, reverse=True)
            )
        }
        position = dataclasses.replace(puzzle.start, candidates=numbers)
        assert searcher.can_finish(position, 3) == bool(finishing)
        is_hopeful = np.unpackbits(knots.hopeful.view(np.uint8), bitorder="little")
        doomed = set(np.flatnonzero(is_hopeful[: len(puzzle.words)] == 0).tolist())
        assert not doomed & finishing
        seen[bool(finishing)] += len(doomed)
    assert min(seen[True], seen[False]) > 100


@kernel
def scanned(search, pool, candidates, too_little, wants_all):
    weights = search.terms.weights[TOTAL]
    table, allowed, known, key, ceilings, most_groups = pool
    opened = Pool(by_reference(table), allowed, known, key, ceilings, most_groups)
    return scan(by_reference(search), opened, candidates, weights, too_little, 1, wants_all)


@pytest.mark.parametrize(
    "words",
    [
        ORIGINAL.guesses[::45],
        some_words(200, 4, "abcde"),  # many repeated letters
        some_words(200, 3, "abcdefg"),  # few patterns
        some_words(200, 7, "abcdef"),  # patterns that are renumbered to fit a byte
        some_words(250, 5, [chr(0x4E00 + letter) for letter in range(90)]),  # over 255 slots
    ],
    ids=["real", "repeats", "short", "long", "large alphabet"],
)
@pytest.mark.parametrize("size", [3, 14, 15, 24, 25, 32, 33, 70, 150, 200])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_ceilings_panels_and_sorting_give_the_merits_of_the_rules(words, size, is_weighted):
    answers = random.Random(size).sample(words, size)
    weights = reference.some_weights(answers, random.Random(size)) if is_weighted else None
    searcher = searcher_of(make_lists(answers, words), weights=weights)
    weights = weights or dict.fromkeys(answers, 1)
    search, puzzle = searcher.search, searcher.puzzle
    merits = [
        sum(max(map(weights.get, group)) for group in grouped(word, answers).values())
        + weights.get(word, 0)
        for word in puzzle.words
    ]

    groups = [len(grouped(word, answers)) for word in puzzle.words]

    def listed(too_little, wants_all):
        count, most = scanned(search, searcher.pool, puzzle.start.candidates, too_little, wants_all)
        found = map(score_and_guess.py_func, search.counting.found[:count].tolist())
        return [(guess, 3 * sum(weights.values()) - bound) for bound, guess in found], most

    for too_little in (0, int(np.median(merits)), max(merits) - 1, max(merits)):
        better = [(guess, merit) for guess, merit in enumerate(merits) if merit > too_little]
        assert listed(too_little, wants_all=True)[0] == better
        found, most = listed(too_little, wants_all=False)
        assert most == max(merits)
        assert found[-1] in better and found[-1][1] == most if better else not found
        if too_little < size and not is_weighted:  # the scan leaves ceilings, for its subsets
            ceilings = search.counting.ceilings[: len(merits)].tolist()
            assert all(map(operator.ge, ceilings, groups))
