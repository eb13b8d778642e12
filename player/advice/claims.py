"""Checking the parts of a tree's header on which a guarantee rests, since anyone can edit the file.

A guarantee is read from the nodes. But the header says which game they are for: its mode, its answers
and the rows already played. Whether the nodes themselves are right is for `wordle-builder verify`.
"""

import functools

from player.advice.outlook import depths
from player.errors import TreeError
from player.game.rules import Turn, fitting, why_illegal
from player.treefile.tree import Node, Tree, branches, can_win, remaining


@functools.lru_cache(8)
def check_game(tree: Tree) -> None:
    """Refuse a tree whose nodes are for another game than its header's."""
    root, problem = tree.played_root, None
    if not _holds_every_answer(tree):
        problem = "its nodes are not for the answers that its header names"
    elif tree.mode != "normal" and (probe := _illegal_probe(root, tree.start, tree.mode)):
        problem = f"{tree.alphabet.spelt(probe)} is not allowed where it stands in {tree.mode} mode"
    if problem:
        raise TreeError(f"{tree.source}: damaged tree: {problem}")


def _holds_every_answer(tree: Tree) -> bool:
    if not tree.start:  # a cold hint reads no list: whatever does read it checks this count
        return remaining(tree.root) == tree.header.listed
    answers = fitting(tree.lists.answers, tree.start)
    return remaining(tree.root) == len(answers) and depths(tree.root).keys() <= set(answers)


def _illegal_probe(node: Node, turns: tuple[Turn, ...], mode: str) -> str | None:
    """A word that can be the answer is allowed in every mode, and so needs no check."""
    guess: str = node["guess"]
    if not can_win(node) and why_illegal(guess, turns, mode):
        return guess
    for pattern, child in branches(node).items():
        if "next" in child and (probe := _illegal_probe(child, (*turns, (guess, pattern)), mode)):
            return probe
    return None
