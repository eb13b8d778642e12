"""The compiled table, scores and scans against the readable rules."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from player.game.rules import MODES, feedback, grouped, why_illegal
from player.words.lists import make_lists
from tests import reference
from tests.support import ORIGINAL, some_words
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import LOSS, UNLIMITED, Goal
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.search.effort import EXACT
from treebuilder.search.searcher import Searcher
from treebuilder.strategies.registry import heuristic_named


@pytest.mark.parametrize(("length", "count"), [(3, 27), (5, 300), (6, 40), (8, 300), (11, 300)])
def test_the_table_groups_words_as_the_rules_do(length, count):
    words = some_words(count, length, "abc" if length == 3 else "abcdя")
    puzzle = puzzle_for(Recipe("entropy", make_lists(words)))
    for guess in range(0, count, 7):
        codes = puzzle.column(puzzle.start.candidates, guess).tolist()
        patterns = [feedback(puzzle.words[guess], word) for word in puzzle.words]
        assert len(set(codes)) == len(set(patterns)) == len(set(zip(codes, patterns, strict=True)))


@pytest.mark.parametrize("strategy", reference.SCORES)
@pytest.mark.parametrize("count", [3, 30, 101, 400])
def test_scores(strategy, count):
    chance = random.Random(count)
    lists = make_lists(chance.sample(ORIGINAL.answers, count), chance.sample(ORIGINAL.guesses, 70))
    puzzle = puzzle_for(Recipe(strategy, lists))
    pool = np.arange(len(puzzle.words))[::3]
    expected = [reference.SCORES[strategy](puzzle.words[guess], lists.answers) for guess in pool]
    assert heuristic_named(strategy).score(puzzle, puzzle.start, pool) == pytest.approx(expected)


@given(reference.small_lists(), st.sampled_from(MODES), st.randoms(use_true_random=True))
def test_pools_and_scores_in_mid_game(lists, mode, chance):
    puzzle = puzzle_for(Recipe("letter-gain", lists, mode=mode))
    position = puzzle.start
    for _ in range(3):
        pool = puzzle.pool(position)
        words = [puzzle.words[guess] for guess in pool]
        assert sorted(words) == [
            w for w in lists.guesses if not why_illegal(w, position.turns, mode)
        ]
        candidates = [puzzle.words[candidate] for candidate in position.candidates]
        expected = [reference.letter_gain(w, candidates, position.turns, len(pool)) for w in words]
        assert heuristic_named("letter-gain").score(puzzle, position, pool) == pytest.approx(
            expected
        )
        after = list(puzzle.split(position, int(chance.choice(pool))).values())
        position = chance.choice(after or [position])


@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_ceilings_let_through_the_true_best_split(seed, is_weighted):
    """With two guesses left, the least loss is the least clash, which a plain count gives too."""
    chance = random.Random(seed)
    lists = make_lists(chance.sample(ORIGINAL.answers, 500), chance.sample(ORIGINAL.guesses, 2500))
    weights = {word: chance.choice([1, 7, 900]) for word in lists.guesses} if is_weighted else None
    searcher = Searcher(Recipe("optimal", lists, weights=weights), EXACT)
    puzzle, opener = searcher.puzzle, chance.choice(lists.guesses)

    def least_clash(position):
        heavy_first = searcher.stakes[position.candidates]
        columns = (
            puzzle.table[:, position.candidates].transpose(0, 2, 1).reshape(-1, len(heavy_first))
        )
        earlier = np.tril(columns[:, :, None] == columns[:, None, :], -1).any(axis=2)
        return (earlier @ heavy_first)[: len(puzzle.words)].min()

    positions = puzzle.split(puzzle.start, puzzle.numbers[opener]).values()
    assert max(map(len, grouped(opener, lists.answers).values())) > 18
    expected = [least_clash(position) for position in positions]
    assert [searcher.cost(position, Goal(LOSS, 2, UNLIMITED)) for position in positions] == expected
    assert searcher.cost(
        puzzle.start, Goal(LOSS, 3, UNLIMITED), guess=puzzle.numbers[opener]
    ) == sum(expected)
