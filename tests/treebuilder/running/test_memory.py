"""A program may try build after build: none may leave its memo or its table behind."""

import gc

import pytest

from player.errors import NoSolutionError
from tests.support import ORIGINAL
from treebuilder import build_tree
from treebuilder.puzzle.puzzle import Puzzle
from treebuilder.search.searcher import Searcher

WORDS = ORIGINAL.answers[::6]


@pytest.fixture
def left_alive():
    """Counts the new objects of a class, with the collector of cycles held off."""
    gc.disable()
    gc.freeze()  # which hides all older objects
    yield lambda kind: sum(type(each) is kind for each in gc.get_objects())
    gc.enable()


@pytest.mark.parametrize(
    ("strategy", "options"),
    [
        ("optimal", {"opener": WORDS[0]}),
        ("optimal", {"time_limit": 600}),
        ("entropy", {"opener": WORDS[0]}),
        ("entropy", {}),
    ],
)
def test_a_failed_build_holds_nothing_even_if_its_error_is_kept(left_alive, strategy, options):
    errors = []
    for _ in range(3):
        with pytest.raises(NoSolutionError, match="within 2 guesses") as failure:
            build_tree(strategy, WORDS, max_depth=2, **options)
        errors.append(failure.value)
        assert (left_alive(Searcher), left_alive(Puzzle)) == (0, 1)  # the latest table is cached


def test_a_strategy_that_raises_holds_nothing_once_its_error_is_dropped(left_alive):
    for _ in range(3):
        try:
            build_tree(lambda position: 1 / 0, WORDS, WORDS[0])
        except ZeroDivisionError:
            continue
        pytest.fail("the error was swallowed")
    assert (left_alive(Searcher), left_alive(Puzzle)) == (0, 1)


def test_a_finished_build_has_freed_its_memo(left_alive):
    build_tree("optimal", WORDS, WORDS[0])
    assert left_alive(Searcher) == 0
