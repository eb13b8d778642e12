"""No edit of a tree's header makes a hint say "guaranteed"."""

import json
from pathlib import Path

import pytest

from player import TreeError, Walk, load_tree
from player.treefile.catalog import shipped_trees
from tests.support import hint, player

MID_GAME = [{"guess": "salet", "pattern": "BBBYB"}]


def edited(name, change):
    document = json.loads(shipped_trees()[name].read_bytes())
    change(document)
    Path("edited.json").write_text(json.dumps(document))
    return "edited.json"


def test_the_words_that_go_over_are_read_from_the_nodes():
    path = edited("daily-hard", lambda tree: tree["promise"].update(over=[]))
    facts = hint("--tree", path)
    assert not facts["guaranteed"]
    assert set(facts["at_risk"]) == set(load_tree("daily-hard").header.over)


def test_a_limit_that_the_nodes_do_not_keep_is_no_promise():
    path = edited("optimal", lambda tree: tree["promise"].update(max_depth=4))
    walk = Walk(load_tree(path))
    assert not walk.guaranteed
    assert len(walk.at_risk()) == walk.tree.header.stats.distribution[4]


def from_rows(rows):
    """The part of `optimal` that follows MID_GAME, under a header that names these rows."""
    return lambda tree: tree.update(
        {"from": rows, "root": tree["root"]["next"]["BBBYB"], "detours": {}}
    )


def with_every_word(tree):
    tree["lists"]["answers"] = tree["lists"]["guesses"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda tree: tree.update(mode="hard"), "is not allowed where it stands in hard mode"),
        (with_every_word, "not for the answers"),
        (from_rows([]), "not for the answers"),
        (from_rows([{"guess": "salet", "pattern": "BBBBB"}]), "not for the answers"),
    ],
)
def test_nodes_for_another_game_are_refused(change, cause):
    path = edited("optimal", change)
    with pytest.raises(TreeError, match=cause):
        assert not Walk(load_tree(path)).guaranteed
    for command in ("hint", "web"):
        assert cause in player(command, "--tree", path, status=2).stderr


def test_nodes_for_the_rows_that_are_named_keep_their_guarantee():
    assert hint("--tree", edited("optimal", from_rows(MID_GAME)))["guaranteed"]
