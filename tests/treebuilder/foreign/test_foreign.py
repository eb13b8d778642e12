import csv
import io
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import ROOT, builder, built, write_words
from tests.treebuilder.foreign.samples import DIGITS, OLSON, PATHS, SELBY


def export(tree, form, *options):
    return builder("export", tree, "--format", form, *options).stdout


@pytest.mark.parametrize(("form", "text"), [("selby", SELBY), ("olson", OLSON), ("paths", PATHS)])
def test_each_format_as_its_author_writes_it(form, text):
    Path("theirs").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    builder("import", "theirs", "--out", "t.json")
    assert export("t.json", "paths") == PATHS
    assert export("t.json", form) == text


@pytest.mark.parametrize(
    "text",
    [
        DIGITS,
        DIGITS.replace("0", "B").replace("2", "G"),
        DIGITS.replace("0", "⬛").replace("2", "🟩").replace(" ", ","),
        DIGITS.replace("22222", ""),
    ],
)
def test_paths_may_state_their_colours(text):
    Path("theirs").write_text(text, "utf-8")
    assert "total 6 " in builder("import", "theirs", "--out", "t.json").stderr
    assert export("t.json", "paths") == PATHS


def test_words_that_look_like_colours_stay_words():
    Path("theirs").write_text("012,111\n012,222\n")
    assert "over 2 answers" in builder("import", "theirs", "--out", "t.json").stderr


@pytest.mark.parametrize("form", ["paths", "selby", "olson"])
@pytest.mark.parametrize("name", ["optimal", "daily-hard"])
def test_round_trip(form, name):
    original = json.loads((ROOT / f"trees/{name}.json").read_bytes())
    Path("theirs").write_text(export(name, form))
    builder("import", "theirs", "--mode", original["mode"], "--out", "t.json")
    imported = json.loads(Path("t.json").read_bytes())
    assert (imported["root"], imported["lists"]) == (original["root"], original["lists"])
    assert imported["optimality"]["status"] == "best found"


@pytest.mark.parametrize(
    ("text", "options", "status", "message"),
    [
        (PATHS + "bumpy,lumpy\n", [], 1, "line 4: plays lumpy where line 2 plays dumpy"),
        (PATHS + "bumpy,dumpy\n", [], 1, "line 4: dumpy is already"),
        (PATHS, ["--max-depth", 2], 1, "line 3: jumpy takes 3"),
        (PATHS + "bumpy,dump\n", [], 2, "line 4: 'dump'"),
        ("bumpy\nbumpy,cigar,dumpy", ["--mode", "hard"], 1, "line 2: cigar is illegal"),
        ("cigar\ncigar,rebut", ["--words", "original"], 1, "no line ends in aback"),
        (SELBY.replace("BGGGG2", "BYGGG2"), [], 1, "line 1: dumpy shows BGGGG"),
        (SELBY.replace("GGGGG2", "GGGGG"), [], 2, "line 2"),
        (OLSON.replace("[1,1]", "[1,2]"), [], 1, "bumpy:BGGGG"),
        (OLSON[:50], [], 2, "line 1"),
        (DIGITS.replace("02222 JUMPY", "12222 JUMPY"), [], 1, "line 3: dumpy shows BGGGG"),
        (DIGITS.replace("0", "3").replace("2", "1"), [], 2, "the format is not known"),
        ("bumpy,bumpy\ndumpy,bumpy,dumpy\njumpy,bumpy,dumpy,jumpy", [], 2, "is not known"),
        ("cigar\nrebut\nsissy", [], 2, "the format is not known"),
    ],
    ids=range(14),
)
def test_an_inconsistent_tree_is_refused_at_its_line(text, options, status, message):
    Path("theirs").write_text(text)
    assert message in builder("import", "theirs", *options, "--out", "t.json", status=status).stderr
    assert not Path("t.json").exists()


def test_a_lost_line_is_noticed():
    lines = export("optimal", "paths").splitlines()
    Path("theirs").write_text("\n".join(lines[:-1]))
    assert (
        lines[-1].split(",")[-1] in builder("import", "theirs", "--out", "t.json", status=1).stderr
    )


def test_dot_has_a_depth_limit():
    assert [export("optimal", "dot", "--depth", depth).count("->") for depth in (1, 2)] == [0, 148]


def test_dot_draws_one_branch():
    drawing = export("optimal", "dot", "--from", "salet:BBBBB", "courd:BBBBB", "--depth", 9)
    assert 'label="after salet:BBBBB courd:BBBBB"' in drawing
    assert 'n0 [label="nymph\\n14 left"' in drawing
    assert drawing.count("filled") == 14
    options = ["--format", "dot", "--depth", 9, "--from", "bbbbb", "00000", "optimal"]
    assert builder("export", *options).stdout == drawing


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("crane:BBBBB", "plays salet first, not crane"),
        ("BBBBB GGGGB", "no branch salet:BBBBB courd:GGGGB"),
        ("salet:GGGGG", "the game is won"),
    ],
)
def test_a_branch_that_the_tree_lacks(rows, message):
    options = ["optimal", "--format", "dot", "--from", *rows.split()]
    assert message in builder("export", *options, status=2).stderr


def test_export_to_a_file():
    built("--strategy", "entropy", "--answers", write_words("a.txt", "käfig größe"))
    assert export("tree.json", "paths", "--out", "out.txt") == ""
    assert Path("out.txt").read_bytes() == "größe\ngröße,käfig\n".encode()
    assert export("tree.json", "doddle") == "größe\ngröße,käfig"
    options = ["tree.json", "--format", "paths", "--out", "tree.json"]
    assert "also an input" in builder("export", *options, status=2).stderr


def test_a_file_may_follow_the_rows():
    Path("theirs").write_text(PATHS)
    rows = ["--from", "lumpy:BGGGG", "humpy:BGGGG"]
    options = ["--hard", "--answers", write_words("a.txt", "bumpy dumpy humpy jumpy lumpy")]
    assert "hard mode" in builder("import", *options, *rows, "theirs", "--out", "t.json").stderr
    assert export("t.json", "dot", *rows, "BGGGG") == export("t.json", "dot", "--from", "BGGGG")
    assert "one FILE" in builder("import", *rows, "--out", "t.json", status=2).stderr


def test_words_stay_text():
    words = ["=1+2*3", "-1+2=1", "<b>\\n&", "[red]*", "@sum()"]
    built("--strategy", "entropy", "--answers", write_words("a.txt", words), "--opener==1+2*3")
    rows = list(
        csv.DictReader(
            io.StringIO(builder("openers", "--answers", "a.txt", "--format", "csv").stdout)
        )
    )
    assert sorted(row["opener"] for row in rows) == sorted(f"'{word}" for word in words)
    assert "[red]*" in builder("openers", "--answers", "a.txt").stdout
    assert "| =1+2\\*3 |" in builder("compare", "tree.json", "--format", "markdown").stdout
    if not shutil.which("dot"):
        pytest.skip("Graphviz is not installed, so the drawing was not checked")
    drawing = subprocess.check_output(
        ["dot", "-Tsvg"], input=export("tree.json", "dot", "--depth", 5), text=True
    )
    assert ">&lt;b&gt;\\n&amp;<" in drawing
