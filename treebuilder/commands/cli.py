"""The `wordle-builder` command line. Each command's flags and work are in a module of its name."""

import gc
import multiprocessing
import os
import sys
from collections.abc import Collection

from player.commands.console import INTERRUPTED, Parser, ShowVersion, add_commands, run

COMMANDS = {
    "build": "build a tree, verify it and write it",
    "update": "fetch the newest past answers, and rebuild your daily trees from them",
    "site": "bring a web site up to date, with a history and daily trees of its own (`make site`)",
    "verify": "replay every answer, and hold each tree to what it records; by default, the shipped ones",
    "certify": "write a certificate that a tree is optimal, for `verify --certificate` to check",
    "openers": "rank openers by their exact total; with no words given, all of them",
    "compare": "compare trees; by default, the shipped ones",
    "review": "grade each guess of a game against the best possible play",
    "backtest": "play trees over a dated history of answers",
    "export": "print a tree in another solver's format, for Graphviz, or as a cheat sheet",
    "import": "verify a tree in the paths, selby or olson format, and write it as ours",
    "make": "build the trees of a manifest that are out of date, and verify all (`make trees`)",
}


def main() -> None:
    # Start-up is a third of a short search: numpy needs no threads, and importing makes no garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(500_000)
    if method := os.environ.get("WORDLE_TREES_START_METHOD"):
        if method not in multiprocessing.get_all_start_methods():
            make_parser(()).error(f"WORDLE_TREES_START_METHOD={method} is not a start method here")
        multiprocessing.set_start_method(method)
    status = run(make_parser, sys.argv[1:])
    if status == INTERRUPTED:
        os._exit(status)  # a normal exit would wait for the thread that is still searching
    gc.freeze()
    sys.exit(status)


def make_parser(chosen: Collection[str] = COMMANDS) -> Parser:
    parser = Parser(
        prog="wordle-builder",
        description="Builds, checks and compares Wordle guess trees.",
        epilog="examples:\n  wordle-builder build --strategy entropy --out entropy.json\n",
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="print the version")
    add_commands(parser, "treebuilder.commands", COMMANDS, chosen)
    return parser
