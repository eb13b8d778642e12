"""The cache holds machine code, so no other user may be able to fill it."""

import os
from pathlib import Path

import pytest

from player.files import cache_folder


@pytest.mark.parametrize("level", ["shared", "shared/kernels", "shared/kernels/v1"])
def test_a_cache_that_others_can_fill_is_not_used(level, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("WORDLE_TREES_CACHE", str(tmp_path / "shared"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert cache_folder("kernels/v1") == tmp_path / "shared/kernels/v1"
    Path(level).chmod(0o777)
    assert cache_folder("kernels/v1") == tmp_path / f"wordle-trees-{os.getuid()}/kernels/v1"
    assert f"{level}: another user can write there" in caplog.text


def test_a_cache_that_another_user_owns_is_not_used(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("os.getuid", lambda: tmp_path.stat().st_uid + 1)
    assert cache_folder("kernels") is None
