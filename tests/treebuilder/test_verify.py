import json
from pathlib import Path

import pytest

from tests.support import ROOT, builder, player


def damaged(change, name="optimal"):
    tree = json.loads((ROOT / f"trees/{name}.json").read_bytes())
    word = change(tree)
    Path("bad.json").write_text(json.dumps(tree))
    return word


def leaves(tree):
    """The root's branches that hold one answer."""
    return [(pattern, node) for pattern, node in tree["root"]["next"].items() if "next" not in node]


def drop_an_answer(tree):
    return tree["root"]["next"].pop(leaves(tree)[0][0])["guess"]


def guess_a_non_word(tree):
    leaves(tree)[0][1]["guess"] = "qqqqq"
    return "qqqqq"


def break_hard_mode(tree):
    tree["mode"] = "hard"
    return "illegal in hard mode"


def swap_two_branches(tree):
    (_, one), (_, other) = leaves(tree)[:2]
    one["guess"], other["guess"] = other["guess"], one["guess"]
    return other["guess"]


def add_a_branch(tree):
    tree["root"]["next"]["GGGGY"] = {"guess": "cigar"}
    return "cigar"


def tighten_the_limit(tree):
    tree["promise"]["max_depth"] = 4
    return "takes 5 guesses"


def excuse_an_innocent_word(tree):
    tree["promise"]["over"] = ["cigar"]
    return "cigar"


def falsify(*path):
    def change(tree):
        tree[path[0]][path[1]] -= 1
        return path[-1]

    return change


@pytest.mark.parametrize(
    "change",
    [
        drop_an_answer,
        guess_a_non_word,
        break_hard_mode,
        swap_two_branches,
        add_a_branch,
        tighten_the_limit,
        excuse_an_innocent_word,
        falsify("stats", "total"),
        falsify("stats", "worst"),
        falsify("root", "remaining", "salet"),
        falsify("optimality", "lower_bound", "lower bound"),
    ],
)
def test_verify_names_the_fault(change):
    named = damaged(change)
    assert named in builder("verify", "bad.json", status=1).stderr


def test_a_tree_is_held_to_exactly_the_exceptions_it_records():
    word = damaged(lambda tree: tree["promise"]["over"].pop(), "daily-hard")
    assert word in builder("verify", "bad.json", status=1).stderr
    assert (
        "over the limit of 6" in builder("verify", "daily-hard", "--max-depth", 6, status=1).stderr
    )


def test_verify_reports_the_figures():
    (row,) = json.loads(builder("verify", "optimal-hard", "--json").stdout)
    assert (row["total"], row["mean"], row["worst"], sum(row["distribution"])) == (
        8122,
        3.5084,
        6,
        2315,
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda tree: tree.update(version=4), "newer"),
        (lambda tree: tree.pop("root"), "root is missing"),
        (lambda tree: tree["root"].update(next=[1]), "malformed"),
        (lambda tree: leaves(tree)[0][1].update(guess="\x1b[31m"), "not a word"),
        (lambda tree: tree["root"]["next"].update(BBQBB={"guess": "cigar"}), "not a pattern"),
    ],
)
def test_an_unusable_tree_gets_one_line(change, message):
    damaged(change)
    for result in (
        player("hint", "--tree", "bad.json", status=2),
        builder("verify", "bad.json", status=2),
    ):
        assert message in result.stderr
        assert result.stderr.count("\n") == 1
        assert "\x1b" not in result.stderr


@pytest.mark.parametrize(
    ("name", "answer"),
    [("tree-v1", "käfig"), ("weighted-tree-v1", "robot"), ("daily-tree-v1", "eifer")],
)
def test_version_1_trees_still_open(name, answer):
    path = ROOT / f"tests/fixtures/{name}.json"
    builder("verify", path)
    assert player("solve", "--lookup-only", "--tree", path, answer).stdout.split()[-1] == answer
