"""No shipped tree and no planned hint plays a slur or an obscenity while another answer remains."""

import json
from pathlib import Path

import pytest

from player import Walk, load_tree
from player.treefile.catalog import shipped_trees
from player.treefile.tree import branches, games, node_at, total_of
from player.walk import play_out
from player.words.vocabulary import offensive_words
from tests.support import ROOT, builder, built, hint, player

GIMPY = ["salet:BBBBB", "courd:BYBYB"]  # where no other guess reaches 7,920


def offences(node, path=""):
    if node["guess"] in offensive_words() and not offensive_words().issuperset(
        game[-1][0] for game in games(node)
    ):
        yield path.strip()
    for pattern, child in branches(node).items():
        yield from offences(child, f"{path} {pattern}")


@pytest.mark.parametrize("name", shipped_trees())
def test_a_shipped_tree_is_clean_or_has_a_dearer_detour(name):
    tree = load_tree(name)
    assert list(offences(tree.played_root)) == []
    for path in offences(tree.root):
        own, detour = (node_at(root, path.split()) for root in (tree.root, tree.played_root))
        assert total_of(detour) > total_of(own)


def test_the_published_totals_stand():
    totals = {name: load_tree(name).total for name in ("optimal", "optimal-all", "frequency")}
    assert totals == {"optimal": 7920, "optimal-all": 61037, "frequency": 8625}


def test_the_player_steps_round_unless_it_only_looks_up():
    advice = hint("--tree", "optimal", *GIMPY)
    assert (advice["guess"] in offensive_words(), advice["guaranteed"]) == (False, True)
    assert hint("--tree", "optimal", "--lookup-only", *GIMPY)["guess"] == "gimpy"
    assert hint("--tree", "optimal", *GIMPY, "gimpy:BBBBB")["guaranteed"]
    walk = Walk(load_tree("optimal"), lookup_only=False)
    assert max(len(play_out(walk, word)) for word in walk.tree.lists.answers[::25]) <= 5


def test_a_build_from_that_position_keeps_its_total():
    tree = built("--strategy", "optimal", "--from", *GIMPY)
    assert (tree["stats"]["total"], list(tree["detours"])) == (39, [""])
    assert total_of(tree["detours"][""]) == 40  # no detour can cost less than one guess more
    assert hint("--tree", "tree.json")["guess"] == tree["detours"][""]["guess"] != "gimpy"


@pytest.mark.parametrize("flags", [[], ["--fewest"]])
def test_planned_hints_are_clean(flags):
    advice = hint(*flags, "--top", 9, "--likeliest", 99, "sared:BBBBY", "bunch:BBBBB")
    assert "dildo" in [each["answer"] for each in advice["likeliest"]]
    assert offensive_words().isdisjoint(option["guess"] for option in advice["options"])


def test_a_false_or_damaged_detour_is_refused():
    tree = json.loads((ROOT / "trees/optimal.json").read_bytes())
    path = next(iter(tree["detours"]))
    for detours, status, message in [
        ({path: {"guess": "cigar"}}, 1, "missing"),
        ({"GGGGY": {"guess": "cigar"}}, 2, "starts nowhere"),
        ({path: 7}, 2, "malformed"),
    ]:
        Path("t.json").write_text(json.dumps(tree | {"detours": detours}))
        assert message in builder("verify", "t.json", status=status).stderr
    assert "damaged tree" in player("hint", "--tree", "t.json", status=2).stderr
