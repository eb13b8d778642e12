"""Carrying on off the tree: the builder, run as a separate process, makes a tree of the position."""

import contextlib
import hashlib
import itertools
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import orjson

from player.errors import Report, TreeError, WordleError
from player.files import cache_folder
from player.game.notation import show_turns
from player.game.rules import Turn, fitting
from player.tree import VERSION, Node, Tree, branches, games, read_tree

QUICK_BEAM = 3  # for a hint that is wanted now
PATIENCE = 3  # seconds between signs of life
EQUAL_WEIGHTS = {"default": 1, "words": {}}


def node_for(tree: Tree, turns: Sequence[Turn], report: Report) -> Node:
    """The node for turns that some allowed word fits, from a cached tree or a new one."""
    folder = cache_folder("positions")
    if folder:
        for count in range(1, len(turns) + 1):
            if node := _cached_node(folder / _file_name(tree, turns[:count]), tree, turns, count):
                return node
    with tempfile.TemporaryDirectory() as scratch:
        out = (folder or Path(scratch)) / _file_name(tree, turns)
        _build(tree, turns, Path(scratch), out, report)
        return read_tree(out).root


def _file_name(tree: Tree, turns: Sequence[Turn]) -> str:
    hashes = [
        entry["sha256"]
        for entry in (tree.document["lists"][role] for role in ("answers", "guesses"))
    ]
    key = [VERSION, hashes, tree.document.get("weights"), tree.mode, tree.max_depth, turns]
    return f"{hashlib.sha256(orjson.dumps(key)).hexdigest()[:32]}.json"


def _cached_node(path: Path, tree: Tree, turns: Sequence[Turn], start: int) -> Node | None:
    """The node that a cached tree has for these turns. A damaged entry counts as absent."""
    with contextlib.suppress(TreeError):
        node = read_tree(path).root
        for guess, pattern in turns[start:]:
            if guess != node["guess"] or pattern not in branches(node):
                return None
            node = branches(node)[pattern]
        return node if _plays_correctly(node, tree, turns) else None
    return None


def _plays_correctly(node: Node, tree: Tree, turns: Sequence[Turn]) -> bool:
    played = list(games(node))
    expected = fitting(tree.lists.answers, turns) or fitting(tree.lists.allowed, turns)
    return (
        sorted(game[-1][0] for game in played) == expected
        and node.get("remaining", 1) == len(expected)
        and all(fitting([game[-1][0]], game) for game in played)
        and {guess for game in played for guess, _ in game}.issubset(tree.lists.allowed)
    )


def _build(tree: Tree, turns: Sequence[Turn], scratch: Path, out: Path, report: Report) -> None:
    """The daily strategy serves every tree, as it still plays to win when a win is not sure."""
    document = {"weights": EQUAL_WEIGHTS} | tree.document
    document["root"] = {"guess": tree.opener}  # the builder needs only the header
    widened = not fitting(tree.lists.answers, turns)
    if widened:
        report("no answer on the tree's list fits, so every allowed word is now a candidate")
        del document["weights"]
    like = scratch / "tree.json"
    like.write_bytes(orjson.dumps(document))
    report(f"off the tree: building one for {show_turns(tuple(turns))}")
    command = [
        *("build", "--strategy", "daily", "--beam", str(QUICK_BEAM)),
        *(("--words", "all") if widened and tree.lists.is_wordle else ("--like", str(like))),
        *("--mode", tree.mode, "--max-depth", str(tree.attempts)),
        *("--out", str(out), "--quiet", "--jobs=1"),
        *(f"--from={show_turns([turn])}" for turn in turns),
    ]
    status, message = _run_builder(command, report)
    if status:
        raise WordleError(f"the builder could not continue this game: {message}")


def _run_builder(arguments: list[str], report: Report) -> tuple[int, str]:
    """The builder's exit status and last message."""
    # The builder that belongs to this player is the one beside it, whatever the current folder holds.
    start = "import sys; sys.path.append(sys.argv.pop(1)); from treebuilder.commands.cli import main; main()"
    command = [sys.executable, "-P", "-c", start, str(Path(__file__).parent.parent), *arguments]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as builder:  # type: ignore[call-overload]
        try:
            for waited in itertools.count(PATIENCE, PATIENCE):
                try:
                    said = builder.communicate(timeout=PATIENCE)[1].decode(errors="replace")
                    break
                except subprocess.TimeoutExpired as so_far:
                    compiling = b"compiling" in (so_far.stderr or b"")
                    doing = (
                        "compiling the search, on the first run only" if compiling else "searching"
                    )
                    report(f"{doing} ({waited} s)")
        finally:
            builder.kill()
    return builder.returncode, (said.splitlines() or ["it was stopped"])[-1]
