"""`make` builds what a manifest lists and is out of date."""

from pathlib import Path

from tests.commands import run_process
from tests.support import ROOT, builder, write_words
from treebuilder.commands.lockfile import BUILDER_FILES


def test_a_manifest_rebuilds_by_content():
    def rebuilt(*options):
        log = builder("make", "m.toml", *options).stderr
        return [line.split()[1] for line in log.splitlines() if line.startswith("built")]

    write_words("a.txt", "cigar rebut sissy")
    Path("m.toml").write_text(
        'one = "--strategy entropy --answers a.txt"\ntwo = "--strategy minimax --from crane:BBGGG"'
    )
    assert rebuilt() == ["one", "two"]
    Path("a.txt").write_text("SISSY, rebut, cigar")
    assert "built" not in run_process("builder", "make", "m.toml").stderr  # under another hash seed
    write_words("a.txt", "cigar rebut humph")
    assert rebuilt() == ["one"]
    Path("two.json").write_text("damaged")
    assert rebuilt() == ["two"]
    assert rebuilt("one", "--force") == ["one"]


def test_a_tree_on_request_is_always_verified_but_built_only_by_name():
    def entry(opener, extra="on_request = true"):
        options = f"--strategy entropy --answers a.txt --opener {opener}"
        Path("m.toml").write_text(f'slow = {{ options = "{options}", {extra} }}')

    write_words("a.txt", "cigar rebut sissy")
    entry("cigar")
    assert "make m.toml slow" in builder("make", "m.toml", status=2).stderr
    assert "built slow" in builder("make", "m.toml", "slow").stderr
    Path("m.lock").unlink()
    assert "built" not in builder("make", "m.toml", "--force").stderr
    entry("rebut")
    assert "in its opener" in builder("make", "m.toml", status=1).stderr
    entry("cigar")
    Path("slow.json").write_text(Path("slow.json").read_text().replace('"total":5', '"total":4'))
    assert "false statistics" in builder("make", "m.toml", status=1).stderr
    entry("cigar", "least_total = 4")
    assert "totals 5" in builder("make", "m.toml", status=1).stderr
    entry("cigar", "on_requst = true")
    assert "expected NAME" in builder("make", "m.toml", status=2).stderr


def test_a_manifest_keeps_the_backslashes_of_a_path():
    Path("lists").mkdir()
    write_words(r"lists\new.txt", "cigar rebut sissy")
    Path("m.toml").write_text(r"one = '--strategy entropy --answers lists\new.txt'")
    builder("make", "m.toml")
    for name in ("new", "words"):  # an escape that TOML has, and one that it has not
        Path("m.toml").write_text(f'one = "--strategy entropy --answers lists\\{name}.txt"')
        assert "single quotes" in builder("make", "m.toml", status=2).stderr


def test_the_lock_watches_files_that_exist():
    """A file that has moved would otherwise change trees that are still called up to date."""
    assert [pattern for pattern in BUILDER_FILES if not any(ROOT.glob(pattern))] == []
