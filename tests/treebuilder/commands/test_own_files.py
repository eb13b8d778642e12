"""Building from one's own files, several at once, by command or from Python."""

from pathlib import Path

import pytest

from player import InputError, Walk, feedback, load_tree
from player.words.lists import make_lists
from tests.remedies import FILES, offered, saved
from tests.support import builder, built, hint, json_rows, player, some_words, write_words
from treebuilder import build_tree, compare_trees, rank_openers
from treebuilder.build import build
from treebuilder.inputs.recipe import Recipe
from treebuilder.strategies.registry import HEURISTICS

WORDS = ["cigar", "rebut", "sissy", "humph", "käfig"]
LINES = "\n".join(WORDS)
PAIRS = "cigar,aahed\nsissy,abaca\nrebut,aargh"
COUNTS = "aahed,7,1\ncigar,2,5\nrebut,9,3\nsissy,4,2"


def test_the_same_tree_whatever_the_file_is_called():
    built("--strategy", "entropy", "--answers", write_words("clean.txt", WORDS), out="clean.json")
    built(
        "--strategy",
        "entropy",
        "--answers",
        saved(LINES.upper().encode("utf-16")),
        out="messy.json",
    )
    assert Path("clean.json").read_bytes() == Path("messy.json").read_bytes()


@pytest.mark.parametrize("strategy", [*HEURISTICS, "optimal"])
@pytest.mark.parametrize(
    ("length", "alphabet"), [(3, "0123456789"), (8, "0123+-*="), (11, "абвгдежз")]
)
def test_other_lengths_and_alphabets(strategy, length, alphabet):
    words = some_words(60, length, alphabet)
    walk = Walk(build(Recipe(strategy, make_lists(words)), 1))
    for answer in words:
        walk.restart()
        while not walk.solved:
            walk.play(feedback(walk.guess, answer))
        assert walk.guess == answer
        assert len(walk.turns) <= 6


def test_a_tree_carries_its_lists_to_another_machine():
    words = some_words(80, 6, "кошрыа")
    tree = built(
        "--strategy",
        "minimax",
        "--answers",
        write_words("a", words[:60]),
        "--guesses",
        write_words("g", words),
    )
    Path("a").unlink(), Path("g").unlink()
    own = next(word for word in words if word != tree["root"]["guess"])
    assert (
        hint("--tree", "tree.json", f"{own.upper()}:{feedback(own, words[30])}")["guess"] in words
    )
    assert player("solve", "--tree", "tree.json", words[-1]).stdout.split()[-1] == words[-1]
    assert load_tree("tree.json").lists.guesses == tuple(words)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--opener", "qqqqq"], "not among the allowed"),
        (["--mode", "hard", "--from", "crane:GBBBB", "--opener", "moist"], "in hard mode"),
        (["--guesses", "g.txt"], "needs --answers"),
        (["--answers", "missing.txt"], "missing.txt"),
        (["--beam", 3], "does not apply"),
        (["--max-depth", 0], "positive"),
        (["--max-depth", 101], "--max-depth may be at most 100"),
        (["--time-limit", "inf"], "--time-limit must be a positive number"),
        (["--from", "cigar:GGGGG"], "already won"),
    ],
)
def test_bad_options(options, message):
    assert (
        message
        in builder("build", "--strategy", "entropy", *options, "--out", "t.json", status=2).stderr
    )


def test_a_frequency_table_may_go_beyond_the_game():
    files = ["--answers", FILES / "six.txt", "--weights", FILES / "weights-wider.json"]
    said = builder("build", "--strategy", "optimal", *files, "--out", "t.json").stderr
    assert "skipped 1 row not in the game ('otter')" in said
    table = FILES / "frequencies.txt"
    built("--strategy", "optimal", "--answers", table, "--weights", table, "--length", 5)
    expected = {"about": 500, "other": 400, "which": 300, "their": 250, "there": 200}
    assert load_tree("tree.json").weights == expected


def test_one_file_gives_answers_and_guesses_by_their_headings():
    table = FILES / "answers-guesses.csv"
    lists = built("--strategy", "entropy", "--answers", table, "--guesses", table)["lists"]
    assert (lists["answers"]["count"], lists["guesses"]["count"]) == (100, 700)


def test_each_file_of_a_build_has_its_own_question():
    pairs, counts = saved(PAIRS, "pairs"), saved(COUNTS, "counts")
    options = ["--strategy", "optimal", "--answers", pairs, "--guesses", pairs, "--weights", counts]
    for sample in ("cigar", "aahed", "1, 5"):
        options += offered(builder("build", *options, "--out", "t.json", status=2).stderr, sample)
    built(*options)
    tree = load_tree("tree.json")
    assert tree.weights == {"cigar": 5, "rebut": 3, "sissy": 2}
    assert len(tree.lists.guesses) == 6


def test_a_bare_heading_goes_to_the_file_and_the_question_that_it_fits():
    table = saved("word,year,zipf\ncigar,1990,3\nrebut,1850,1")
    built("--strategy", "optimal", "--answers", table, "--weights", table, "--column", "zipf")
    assert load_tree("tree.json").weights == {"cigar": 3, "rebut": 1}


def test_compare_and_openers_take_the_answer_too():
    arguments = ["compare", "optimal", "--answers", saved(PAIRS)]
    (row,) = json_rows(*arguments, *offered(builder(*arguments, status=2).stderr, "cigar"))
    assert "3" in row["lists"]
    arguments = ["openers", "--answers", write_words("a", WORDS), "--list", saved(PAIRS)]
    rows = json_rows(*arguments, *offered(builder(*arguments, status=2).stderr, "cigar"))
    assert {row["opener"] for row in rows} == {"cigar", "rebut", "sissy"}


def test_length_applies_to_a_list_of_openers_only_if_it_needs_it():
    options = ["openers", "--answers", write_words("a", WORDS), "--length", 5, "--list"]
    assert [row["opener"] for row in json_rows(*options, saved("cigar+rebut"))] == ["cigar+rebut"]
    assert len(json_rows(*options, saved("cigar\nrebut\ncat"))) == 2


def test_programs_answer_with_the_same_words():
    pairs, counts = saved(PAIRS, "pairs"), saved(COUNTS, "counts")
    with pytest.raises(InputError) as question:
        build_tree("optimal", pairs, weights=counts)
    column = [offered(str(question.value), "cigar")[1], "weights=3"]
    tree = build_tree("optimal", pairs, weights=counts, column=column)
    assert tree.weights == {"cigar": 5, "rebut": 3, "sissy": 2}
    assert len(rank_openers(None, pairs, column=1)) == 3
    assert compare_trees([tree], pairs, column=1)[0]["total"] == tree.total
    nouns = build_tree("entropy", saved("essen\nTisch\nHaus"), length=5, capitalised=True)
    assert nouns.lists.answers == ("essen", "tisch")
