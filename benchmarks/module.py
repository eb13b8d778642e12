"""The JavaScript module, in the Node on the path."""

import subprocess
from argparse import Namespace
from pathlib import Path

from benchmarks.measure import PLAYER, seconds


def module(_options: Namespace) -> None:
    seconds([PLAYER, "web", "--module", "module"])
    script = Path(__file__).with_suffix(".mjs")
    subprocess.run(["node", "--expose-gc", script, Path("module/index.js").absolute()], check=True)
