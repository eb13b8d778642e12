"""What `verify` and `make` say in the end: which trees win within six."""

import json
from pathlib import Path

import pytest

from player import load_tree
from player.treefile.catalog import shipped_trees
from player.words.lists import make_lists
from tests.player.trees import saved_tree, small_tree
from tests.support import builder, write_words
from treebuilder.inputs.recipe import Recipe, recipe_of, with_model_weights

# Each guess rules out only itself, so the last two take seven and eight.
FAMILY = [f"{letter}atch" for letter in "bchlmnpw"]


@pytest.fixture
def shipped(monkeypatch):
    """The file of the only shipped tree."""
    Path("shipped").mkdir()
    Path("shipped/manifest.toml").write_text('mine = ""')
    monkeypatch.setattr("treebuilder.commands.verify.shipped_folder", lambda: Path("shipped"))
    return "shipped/mine.json"


def hard_daily_tree(likely, out):
    lists = make_lists(likely, FAMILY)
    saved_tree(with_model_weights(Recipe("daily", lists, mode="hard"), lists), out)


def test_the_shipped_trees_keep_their_promises():
    shown = builder("verify").stdout
    assert set(shipped_trees()) <= {word.strip(",:") for word in shown.split()}
    assert "  14,855 words: daily, everyday, optimal-all\n" in shown
    for tree in map(load_tree, ("daily-hard", "everyday-hard")):
        likely, rare = len(recipe_of(tree).played_for), len(tree.header.over)
        promise = f"on all {likely:,} likely words; {rare:,} unlikely words take longer."
        assert f"{tree.name}: a sure win within six {promise}" in shown


def test_a_shipped_hard_tree_may_lose_only_rare_words(shipped):
    hard_daily_tree(FAMILY[:6], shipped)
    assert builder("verify").stdout == (
        "mine: a sure win within six on all 6 likely words; 2 unlikely words take longer.\n"
    )
    hard_daily_tree(FAMILY[:7], shipped)
    result = builder("verify", status=1)
    assert "more than six guesses for 1 of its 7 likely words" in result.stdout
    assert "mine.json: it breaks the promise" in result.stderr


@pytest.mark.parametrize("max_depth", [6, 8, None])
def test_no_header_excuses_a_shipped_tree_from_six(shipped, max_depth):
    small_tree(FAMILY, out=shipped, max_depth=max_depth)
    assert "for 2 of its 8 words" in builder("verify", status=1).stdout
    assert json.loads(builder("verify", "--json", status=1).stdout)[0]["worst"] == 8
    assert "no sure win" in builder("verify", shipped).stdout


def test_a_missing_shipped_tree_is_no_success(shipped):
    result = builder("verify", status=2)
    assert (result.stdout, "mine.json" in result.stderr) == ("", True)
    builder("verify", "--certificate", "any.gz", status=2)


def test_make_ends_with_the_verdict_and_counts_rows_already_played():
    write_words("a.txt", FAMILY[:6])
    write_words("g.txt", ["fuzzy"])
    options = "--strategy entropy --answers a.txt --guesses g.txt --max-depth none"
    Path("m.toml").write_text(f'whole = "{options}"\nlate = "{options} --from fuzzy:BBBBB"')
    assert builder("make", "m.toml").stdout.splitlines()[-2:] == [
        "  6 words: whole",
        "late: no sure win. It needs more than six guesses for 1 of its 6 words.",
    ]
