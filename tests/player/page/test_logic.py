"""The page's logic needs no browser: `node --test` runs each file in logic/."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).with_name("logic").glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_in_node(path):
    # Playwright brings a Node of its own, so nothing more need be installed.
    node = Path(pytest.importorskip("playwright").__file__).with_name("driver") / "node"
    done = subprocess.run(
        [node, "--test", path],
        env=os.environ | {"PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
