"""Each rule of the proof, and its contract, against brute force."""

import random

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player.game.rules import MODES, fitting, grouped
from player.words.lists import make_lists
from tests import reference
from tests.support import ORIGINAL, some_words
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.machine.references import by_reference
from treebuilder.kernels.proof.counting import ALL, BEST, SKIM, scan
from treebuilder.kernels.state import IMPOSSIBLE, NO_GUESS, TOTAL
from treebuilder.search.effort import EXACT
from treebuilder.search.searcher import Searcher

A_THIRD = settings(max_examples=settings().max_examples // 3)


def searcher_of(lists, mode="normal"):
    return Searcher(Recipe("optimal", lists, mode=mode, memory=1 << 22), EXACT)


@pytest.mark.parametrize("mode", MODES)
@A_THIRD
@given(reference.family_lists())
def test_families_rule_out_only_what_cannot_finish(mode, lists):
    searcher = searcher_of(lists, mode)
    start, words = searcher.puzzle.start, searcher.puzzle.words
    for depth in (2, 3, 4, 5):
        finishes = reference.can_finish(lists.answers, lists.guesses, mode, depth)
        assert (searcher.cost(start, TOTAL, depth) < IMPOSSIBLE) == finishes
        guess = searcher.first_to_finish(start, depth)
        assert (guess != NO_GUESS) == finishes
        if finishes:
            for after in reference.following(words[guess], lists.answers, lists.guesses, mode):
                assert reference.can_finish(*after, mode, depth - 1)


@pytest.mark.parametrize("mode", MODES)
@A_THIRD
@given(reference.family_lists(), st.integers(3, 5), st.permutations([-4, -1, 0, 1, 3]))
def test_the_result_is_the_lesser_of_total_and_cutoff(mode, lists, depth, offsets):
    """One memo serves all the cutoffs, so a bound that was stored too high shows too."""
    searcher = searcher_of(lists, mode)
    loss, total = reference.brute_force(mode)(lists.answers, lists.guesses, depth)
    for cutoff in (total + offset for offset in offsets):
        expected = cutoff if loss else min(total, cutoff)
        assert searcher.cost(searcher.puzzle.start, TOTAL, depth, cutoff) == expected


def test_large_groups_agree_with_a_plain_search():
    """The opener leaves over 160 answers, so that skims, shares and the cap on groups all set in."""
    lists = make_lists(ORIGINAL.answers[::7], [*ORIGINAL.guesses[::8], "jujus"])
    assert len(fitting(lists.answers, [("jujus", "BBBBB")])) > 160
    total, searcher = (
        reference.plain_search(lists.answers, lists.guesses, "jujus"),
        searcher_of(lists),
    )
    start, jujus = searcher.puzzle.start, searcher.puzzle.numbers["jujus"]
    for cutoff in (total - 40, total - 8, total, total + 1, IMPOSSIBLE):
        assert searcher.cost(start, TOTAL, 20, cutoff, jujus) == min(total, cutoff)
    assert searcher_of(lists).cost(start, TOTAL, 20, guess=jujus) == total


@numba.njit(_nrt=False)
def scanned(search, pool, candidates, too_little, which):
    return scan(
        by_reference(search), by_reference(pool), candidates, too_little, np.int64(1), which
    )


@pytest.mark.parametrize(
    "words",
    [
        ORIGINAL.guesses[::45],
        some_words(200, 4, "abcde"),  # many repeated letters
        some_words(200, 7, "abcdef"),  # patterns that are renumbered to fit a byte
        some_words(250, 5, [chr(0x4E00 + letter) for letter in range(90)]),  # over 255 slots
    ],
    ids=["real", "repeats", "long", "large alphabet"],
)
@pytest.mark.parametrize("size", [3, 14, 15, 32, 33, 70, 150])
def test_ceilings_panels_and_sorting_count_groups_as_the_rules_do(words, size):
    answers = random.Random(size).sample(words, size)
    searcher = searcher_of(make_lists(answers, words))
    search, puzzle = searcher.search, searcher.puzzle
    merits = [len(grouped(word, answers)) + (word in answers) for word in puzzle.words]

    def listed(too_little, which):
        count, most = scanned(search, searcher.pool, puzzle.start.candidates, too_little, which)
        found = map(score_and_guess.py_func, search.counting.found[:count].tolist())
        return [(guess, 3 * size - bound) for bound, guess in found], most

    for too_little in (0, int(np.median(merits)), max(merits) - 1, max(merits)):
        better = [(guess, merit) for guess, merit in enumerate(merits) if merit > too_little]
        assert listed(too_little, ALL)[0] == better
        assert listed(too_little, BEST)[1] == max(merits)
        found, most = listed(too_little, SKIM)
        assert most >= max(merits)
        assert not found or found[-1][1] == most
