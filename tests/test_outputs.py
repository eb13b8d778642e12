"""A command replaces its own earlier output, and no other file."""

import gzip
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.commands import run_main
from tests.support import ROOT, builder, command, player, write_words

FIXTURES = ROOT / "tests/fixtures"
BUILD = "builder build --strategy entropy --answers words.txt"
EXPORT = "builder export tree.json --out out --format"
FORMATS = ("paths", "doddle", "selby", "olson", "dot", "cheat-sheet")
# Each command, and a file that it writes.
WRITERS = [
    (f"{BUILD} --out out", "out"),
    (f"{BUILD} --save mine", "data/mine.json"),
    ("builder import paths.txt --out out", "out"),
    ("builder make m.toml", "mine.json"),
    ("builder make m.toml --force", "m.lock"),
    ("builder certify tree.json --jobs 1 --out out", "out"),
    ("builder openers cigar --answers words.txt --jobs 1 --checkpoint out", "out"),
    (f"{EXPORT} paths", "out"),
    ("player journal --export out", "out"),
    ("player web --tree tree.json --out out", "out"),
    ("player web --tree tree.json --site public", "public/index.html"),
    ("player web --tree tree.json --site public", "public/offline.js"),
    ("player web --tree tree.json --module module", "module/package.json"),
    ("player web --tree tree.json --module module", "module/index.js"),
]
PEOPLES_FILES = [
    (FIXTURES / "journal-v1.jsonl").read_bytes(),
    (FIXTURES / "history-v1.txt").read_bytes(),
    b"cigar\nrebut\n",
    b"cigar,rebut,sissy\n",
    b"crane,moist,dumpy\ncrane,sloth,dumpy\n",  # games, which no one tree would play
    '["cigar", "rebut"]'.encode("utf-16"),
    b"<!doctype html><title>My notes on wordle-trees</title>",
    gzip.compress(b"cigar\nrebut\n"),
]


@pytest.fixture(autouse=True)
def inputs():
    shutil.copy(FIXTURES / "certified-tree-v1.json", "tree.json")
    write_words("words.txt", "cigar rebut sissy")
    write_words("paths.txt", "cigar cigar,rebut cigar,sissy")
    Path("m.toml").write_text('mine = "--strategy entropy --answers words.txt"')


def run(line, status=0):
    return run_main(*line.split(), status=status)


def put(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content)


def is_refused(line, name):
    before = Path(name).read_bytes()
    return str(Path(name)) in run(line, status=2).stderr and Path(name).read_bytes() == before


@pytest.mark.parametrize(("line", "name"), WRITERS)
def test_peoples_files_are_left_as_they_are(line, name):
    for content in PEOPLES_FILES:
        put(name, content)
        assert is_refused(line, name), content


@pytest.mark.parametrize(("line", "name"), WRITERS)
def test_an_empty_file_and_then_the_commands_own_output_are_replaced(line, name):
    put(name, b"")
    run(line)
    assert Path(name).read_bytes()
    run(line)


def test_one_kind_of_output_does_not_replace_another():
    lines = [line for line, name in WRITERS if name == "out" and "import" not in line]
    for first in lines:
        Path("out").unlink(missing_ok=True)
        run(first)
        assert all(is_refused(line, "out") for line in lines if line != first)


@pytest.mark.parametrize("tree", ["tree-v1.json", "tree-v2.json"])
def test_an_export_replaces_that_of_another_tree_or_format(tree):
    for form in FORMATS:
        builder("export", FIXTURES / tree, "--format", form, "--out", "out")
    for form in FORMATS:
        run(f"{EXPORT} {form}")


def test_a_tree_is_replaced_though_it_is_cut_short_or_saved_by_powershell():
    text = Path("tree.json").read_text()
    for content in (text[:100].encode(), text.replace("\n", "\r\n").encode("utf-16")):
        put("out", content)
        assert "replaced out" in run(f"{BUILD} --out out").stderr


def test_charts_replace_only_charts():
    line = "builder compare tree.json --plots plots"
    put("plots/cumulative.png", (ROOT / "docs/page.png").read_bytes())
    assert is_refused(line, "plots/cumulative.png")
    assert not Path("plots/distribution.png").exists()
    shutil.copy(ROOT / "docs/cumulative.png", "plots")
    run(line)
    run(line)


def test_a_module_is_not_written_among_other_files():
    line = "player web --tree tree.json --module app"
    put("app/bot.js", b"mine")
    assert "holds bot.js" in run(line, status=2).stderr
    put("app/index.js", b"")
    assert "holds bot.js" in run(line, status=2).stderr
    assert "not a folder" in run(f"{line}/bot.js", status=2).stderr
    put("app/module/index.js", b"mine")
    assert is_refused("builder site --no-fetch --out app", "app/module/index.js")


def test_a_work_folder_may_hold_other_files():
    put("work/daily.json", PEOPLES_FILES[0])
    assert is_refused("builder site --no-fetch --work work", "work/daily.json")


def test_standard_output_is_added_to():
    put("log", b"so far\n")
    arguments = ("export", "tree.json", "--format", "paths")
    with Path("log").open("ab") as log:
        subprocess.run(
            command("builder", *arguments, "--out", "/dev/stdout"), stdout=log, check=True
        )
    assert Path("log").read_text() == "so far\n" + builder(*arguments).stdout
    assert "wordle-journal" in player("journal", "--export", "/dev/stdout").stdout


def test_a_link_to_itself_holds_nothing():
    Path("out").symlink_to("out")
    run("player journal --export out")
