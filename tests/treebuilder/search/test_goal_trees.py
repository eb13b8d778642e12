"""Trees that aim at something other than the plain total: their files, and playing them."""

import dataclasses
import json
from pathlib import Path

import jsonschema_rs
import pytest

from player import Walk, load_tree
from player.errors import TreeError
from player.game.rules import grouped, is_win
from player.game.tiles import Tiling
from player.treefile.tree import make_node, parse_tree, read_tree, summary, tree_bytes
from player.words.lists import make_lists
from tests.player.trees import weighted_real_tree
from tests.support import ROOT, builder, hint, json_rows, player
from treebuilder.document import make_tree
from treebuilder.inputs.recipe import Recipe, recipe_of
from treebuilder.verify import VerifyError, verify

FIXTURE = ROOT / "tests/fixtures/tree-v3.json"
SCHEMA = json.loads((ROOT / "docs/tree.schema.json").read_bytes())
LISTS = make_lists(["bat", "cat", "hat", "mat"], ["bch", "zzz"])
WEIGHTS = {"bat": 50, "cat": 7, "hat": 2, "mat": 1}


def first_word_root(answers):
    """Always guesses the first candidate."""
    groups = grouped(answers[0], answers).items()
    following = {
        pattern: first_word_root(group) for pattern, group in groups if not is_win(pattern)
    }
    return make_node(answers[0], True, following)


def tree_for(strategy="optimal", slack=0, lists=LISTS, **options):
    """Its answers take 1, 2, 3 and 4 guesses: a total of 10, or 74 with the weights."""
    recipe = Recipe(strategy, lists, **options)
    return make_tree(recipe, first_word_root(recipe.answers), slack=slack)


def changed(tree, change):
    document = json.loads(tree_bytes(tree))
    change(document)
    return parse_tree(json.dumps(document).encode(), "changed")


@pytest.mark.parametrize("tiling", [Tiling(), Tiling(fold_accents=True)], ids=["plain", "tiles"])
@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({}, 1),
        ({"strategy": "daily", "weights": WEIGHTS, "slack": None}, 3),
        ({"strategy": "daily", "weights": WEIGHTS, "exact": True}, 3),
        ({"weights": WEIGHTS, "slack": 5}, 3),
        ({"most_within": 2, "slack": None}, 3),
        ({"most_within": 2, "weights": WEIGHTS}, 3),
    ],
)
def test_a_tree_has_the_oldest_version_that_can_describe_it(options, version, tiling):
    lists = make_lists(LISTS.answers, ["bçh", "zzz"], tiling)
    content = tree_bytes(tree_for(lists=lists, **options))
    document = json.loads(content)
    jsonschema_rs.validate(SCHEMA, document)
    assert document["version"] == max(version, 2 if lists.tiled else 1)
    assert ("tiles" in document) == bool(lists.tiled)
    tree = parse_tree(content, "tree")
    verify(tree)
    assert tree_bytes(tree) == content
    recorded = dataclasses.asdict(recipe_of(tree))
    assert all(recorded[name] == options[name] for name in options.keys() - {"slack"})


def test_a_weighted_tree_bounds_only_its_weighted_total():
    for slack, claim in (
        (0, {"status": "optimal", "weighted_lower_bound": 74}),
        (4, {"status": "best found", "weighted_lower_bound": 70}),
        (None, {"status": "best found"}),
    ):
        tree = tree_for(weights=WEIGHTS, slack=slack)
        assert tree.document["optimality"] == claim | {"lower_bound": None}
        assert tree.header.weighted_lower_bound == claim.get("weighted_lower_bound")


def test_a_proven_daily_tree_says_so():
    assert tree_for("daily", weights=WEIGHTS).document["optimality"]["status"] == "optimal"


def test_a_daily_tree_that_only_its_bound_shows_to_be_proven_keeps_its_proof():
    old = ROOT / "tests/fixtures/proven-daily-tree-v1.json"
    read_tree(old).save("again.json")
    rows = json_rows("verify", old, "again.json")
    assert [row["status"] for row in rows] == ["optimal for its weights"] * 2
    jsonschema_rs.validate(SCHEMA, json.loads(Path("again.json").read_bytes()))


def test_within_counts_weight_and_the_turns_already_played():
    def within(**options):
        return tree_for(**options).header.stats.within

    turns = (("zzz", "BBB"),)
    assert within() is None
    assert within(most_within=2) == 2
    assert within(most_within=2, weights=WEIGHTS) == 57
    assert within(most_within=2, turns=turns) == 1
    assert within(most_within=1, turns=turns) == 0


@pytest.mark.parametrize(
    ("weights", "change", "message"),
    [
        (None, lambda tree: tree["stats"].update(within=3), "within is given as 3 but is 2"),
        (None, lambda tree: tree["stats"].pop("within"), "within"),
        (None, lambda tree: tree["options"].pop("most_within"), "within"),
        (None, lambda tree: tree["optimality"].update(weighted_lower_bound=10), "not on its total"),
        (WEIGHTS, lambda tree: tree["stats"].update(within=2), "but is 57"),
        (WEIGHTS, lambda tree: tree["optimality"].update(lower_bound=10), "weighted total"),
        (WEIGHTS, lambda tree: tree["optimality"].update(weighted_lower_bound=73), "bound of 73"),
        (WEIGHTS, lambda tree: tree["optimality"].pop("weighted_lower_bound"), "bound of None"),
        (WEIGHTS, lambda tree: tree["optimality"].update(status="best found"), "bound of 74"),
        (
            WEIGHTS,
            lambda tree: tree["optimality"].update(status="best found", weighted_lower_bound=75),
            "bound of 75",
        ),
    ],
)
def test_verify_finds_a_false_header(weights, change, message):
    with pytest.raises(VerifyError, match=message):
        verify(changed(tree_for(weights=weights, most_within=2), change))


@pytest.mark.parametrize(
    "change",
    [
        lambda tree: tree.update(version=1),
        lambda tree: tree.update(version=2, tiles=Tiling(fold_accents=True)._asdict()),
        lambda tree: tree.update(tiles=7),
        lambda tree: tree["options"].update(most_within=0),
        lambda tree: tree["options"].update(most_within=True),
        lambda tree: tree["optimality"].update(weighted_lower_bound=None),
    ],
)
def test_the_reader_and_the_schema_refuse_a_damaged_goal(change):
    document = json.loads(FIXTURE.read_bytes())
    change(document)
    Path("tree.json").write_text(json.dumps(document))
    with pytest.raises(TreeError, match="damaged"):
        read_tree(Path("tree.json"))
    with pytest.raises(jsonschema_rs.ValidationError):
        jsonschema_rs.validate(SCHEMA, json.loads(json.dumps(document)))


def test_version_3_trees_still_open():
    builder("verify", FIXTURE)
    header = read_tree(FIXTURE).header
    assert (header.options.most_within, header.stats.within) == (2, 57)
    assert player("solve", "--lookup-only", "--tree", FIXTURE, "hat").stdout.split()[-1] == "hat"


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({}, "optimal"),
        ({"opener": ("bat",)}, "optimal for its opener"),
        ({"weights": WEIGHTS}, "optimal for its weights"),
        ({"weights": WEIGHTS, "opener": ("bat",)}, "optimal for its weights and opener"),
        ({"weights": WEIGHTS, "opener": ("bat",), "slack": 1}, "best found"),
        ({"most_within": 3}, "optimal for most within 3"),
        ({"most_within": 3, "weights": WEIGHTS}, "optimal for most within 3 with its weights"),
        ({"most_within": 3, "slack": None}, "best found for most within 3"),
    ],
)
def test_a_listing_says_what_a_tree_is_optimal_for(options, status):
    assert summary(tree_for(**options))["status"] == status


def test_a_tree_that_weighs_only_its_answers_is_played_on_and_off_its_list():
    weighted_real_tree().save("mine.json")
    options = ["--tree", "mine.json"]
    assert hint(*options, "crane:BYBBG")["remaining"] == 40
    for answer in ("cigar", "kefir"):
        assert player("solve", *options, answer).stdout.split()[-1] == answer
        assert "You won in 2" in player("review", *options, "crane", answer).stdout
    tree = load_tree("mine.json")
    assert Walk.from_rows("crane:BYBBG", tree).candidates()[0] == "worse"
    unlisted = list(Walk.from_rows("tares:BBBGG", tree).chances().values())
    assert unlisted == sorted(unlisted, reverse=True) and unlisted[0] > unlisted[-1]
