"""Scoring trees on one list of answers."""

from tests.support import ORIGINAL
from treebuilder import compare_trees

TREES = ["entropy", "optimal", "optimal-hard"]


def test_naming_the_trees_own_answers_changes_no_figure():
    plain = compare_trees(TREES)
    assert [row["over_optimum"] for row in plain if "optimal" in row["tree"]] == [0, 0]
    for words in ("original", ORIGINAL.answers[::-1]):
        for row, own in zip(compare_trees(TREES, words), plain, strict=True):
            assert row == own | {"not_found": 0, "lists": "all scored on the same 2,315 answers"}


def test_no_optimum_is_known_for_other_answers():
    for words in (ORIGINAL.answers[1:], [*ORIGINAL.answers, "kefir"]):
        assert compare_trees(["optimal"], words)[0]["over_optimum"] is None
