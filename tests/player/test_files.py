"""Writing a file beside rivals, and while Windows says that another program has it open."""

import errno
import os
import time
from pathlib import Path

import pytest

from player.errors import InputError
from player.files import check_writable, write_atomically


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


def refuse(monkeypatch, method, windows_errors):
    """Make a method of paths fail once for each number, as it would on Windows."""
    real, errors = getattr(Path, method), list(windows_errors)

    def refusing(*arguments, **options):
        if not errors:
            return real(*arguments, **options)
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = errors.pop(0)
        raise error

    monkeypatch.setattr(Path, method, refusing)


def test_a_file_that_is_being_scanned_is_replaced_a_moment_later(monkeypatch, waits):
    refuse(monkeypatch, "replace", [5, 32, 5, 32])
    write_atomically(Path("own/history.txt"), b"new")
    assert Path("own/history.txt").read_bytes() == b"new"
    assert waits == [0.01, 0.02, 0.04]


def test_a_folder_is_writable_though_its_probe_is_being_scanned(monkeypatch, waits):
    refuse(monkeypatch, "unlink", [32, 32])
    check_writable(Path("own/tree.json"))
    assert os.listdir("own") == []


@pytest.mark.parametrize(("windows_error", "seconds"), [(32, 2.55), (None, 0)])
def test_a_lasting_refusal_leaves_the_old_file(monkeypatch, waits, windows_error, seconds):
    write_atomically(Path("own/history.txt"), b"old")
    refuse(monkeypatch, "replace", [windows_error] * 100)
    with pytest.raises(InputError, match=r"history\.txt: Access is denied"):
        write_atomically(Path("own/history.txt"), b"new")
    assert (os.listdir("own"), Path("own/history.txt").read_bytes()) == (["history.txt"], b"old")
    assert sum(waits) == pytest.approx(seconds)


def test_a_rival_that_finishes_first_fails_no_writer(monkeypatch):
    def let_rivals_write(_):
        monkeypatch.setattr(os, "fsync", lambda _: None)
        write_atomically(Path("own/tree.json"), b"rival")
        write_atomically(Path("own/tree"), b"another file")

    monkeypatch.setattr(os, "fsync", let_rivals_write)
    write_atomically(Path("own/tree.json"), b"slow")
    assert sorted(os.listdir("own")) == ["tree", "tree.json"]
    assert Path("own/tree.json").read_bytes() == b"rival"
