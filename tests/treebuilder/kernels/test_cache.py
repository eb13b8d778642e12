"""Compiled code on disk, when it is damaged or has no home."""

import os
from pathlib import Path

from player.files import cache_folder
from tests.commands import run_process
from tests.support import (
    SMALL_BUILD,
    builder,
    write_words,
)


def small_build_in_a_process(*options, **settings):
    """Only a new process looks for its compiled code on disk."""
    return run_process("builder", "build", *SMALL_BUILD, *options, **settings).stderr


def test_damaged_compiled_code_is_compiled_again(monkeypatch):
    monkeypatch.setenv("WORDLE_TREES_CACHE", "own")
    small_build_in_a_process("--jobs", 1, "--out", "first.json")
    entry = next(Path("own/kernels").glob("*/add_placings-" + "?" * 16))
    entry.write_bytes(entry.read_bytes()[:-100] + bytes(100))
    assert "compiling" in small_build_in_a_process("--jobs", 1, "--out", "second.json")
    assert "compiling" not in small_build_in_a_process("--out", "third.json")
    assert len({Path(f"{name}.json").read_bytes() for name in ("first", "second", "third")}) == 1


def test_an_unwritable_home_falls_back_to_a_private_temporary_folder(monkeypatch, tmp_path):
    """A home beneath a plain file cannot be written even by root."""
    small_build_in_a_process("--jobs", 1, "--out", "t.json")
    private = tmp_path / f"wordle-trees-{os.getuid()}"
    Path("cache").rename(private)
    private.chmod(0o700)
    for name in ("WORDLE_TREES_CACHE", "WORDLE_TREES_DATA", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / write_words("file", "") / "home"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", None)
    assert cache_folder("things") == private / "things"
    assert "compiling" not in small_build_in_a_process("--jobs", 1, "--out", "t.json")
    assert "cannot write" in builder("build", *SMALL_BUILD, "--save", "mine", status=2).stderr
