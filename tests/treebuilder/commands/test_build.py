"""Where `build` writes its tree, and what it must leave alone."""

import json
import resource
import subprocess
from pathlib import Path

from tests.commands import run_process
from tests.support import (
    SMALL_BUILD,
    builder,
    built,
    command,
    hint,
    player,
    write_words,
)


def test_a_tree_saved_under_a_name():
    builder("build", "--strategy", "entropy", "--opener", "adieu", "--save", "mine")
    assert hint("--tree", "mine")["guess"] == "adieu"
    assert {"mine", "daily", "optimal"} <= set(player("trees").stdout.split())
    builder("build", "--strategy", "entropy", "--save", "daily", status=2)


def test_a_full_disk_keeps_the_old_tree():
    old = built("--strategy", "entropy", "--from", "crane:BBGGG", out="t.json")

    def allow_only_tiny_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    result = run_process(
        "builder",
        "build",
        *SMALL_BUILD,
        "--out",
        "t.json",
        status=2,
        preexec_fn=allow_only_tiny_files,
    )
    assert "cannot write t.json: File too large" in result.stderr
    assert json.loads(Path("t.json").read_bytes()) == old
    assert sorted(path.name for path in Path().iterdir()) == ["cache", "t.json"]


def test_two_builds_at_once_leave_one_whole_tree():
    lines = [
        command("builder", "build", *SMALL_BUILD, "--opener", word, "--out", "t.json")
        for word in ("moist", "sloth")
    ]
    assert [process.wait() for process in list(map(subprocess.Popen, lines))] == [0, 0]
    builder("verify", "t.json")


def test_no_command_overwrites_its_own_input():
    write_words("a.json", "cigar rebut")
    Path("m.toml").write_text('a = "--strategy entropy"\nb = "--strategy entropy --answers a.json"')
    builder("build", "--strategy", "entropy", "--answers", "a.json", "--out", "a.json", status=2)
    builder("make", "m.toml", status=2)
    assert Path("a.json").read_text() == "cigar\nrebut"
    built("--strategy", "entropy", "--answers", "a.json")
    player("web", "--tree", "tree.json", "--out", "tree.json", status=2)
    builder("verify", "tree.json")
