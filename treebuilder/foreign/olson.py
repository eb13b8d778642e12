"""Jonathan Olson's format: a JavaScript module that exports nested {guess, map, depth, ranking}."""

from collections import Counter
from typing import Any

import orjson

from player.errors import InputError
from player.game.notation import show_turns
from player.game.rules import Turn
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Node, Tree, branches, can_win, games
from treebuilder.foreign.lines import Line
from treebuilder.verify import VerifyError

PREFIX = "export default "
TO_DIGITS, FROM_DIGITS = str.maketrans("BYG", "012"), str.maketrans("012", "BYG")


def write(tree: Tree) -> str:
    return f"{PREFIX}{orjson.dumps(_converted(tree.root)).decode()}\n"


def _converted(node: Node) -> dict[str, Any]:
    guess = node["guess"]
    following = {
        pattern.translate(TO_DIGITS): _converted(child) if branches(child) else child["guess"]
        for pattern, child in branches(node).items()
    }
    if can_win(node):
        following["2" * len(guess)] = guess
    counts = _counts([len(game) for game in games(node)])
    return {
        "guess": guess,
        "map": dict(sorted(following.items())),
        "depth": len(counts) - 1,
        "ranking": {"counts": counts},
    }


def _counts(depths: list[int]) -> list[int]:
    """How many answers take one guess, two, and so on.

    >>> _counts([3, 1, 3])
    [1, 0, 2]
    """
    tally = Counter(depths)
    return [tally[depth] for depth in range(1, max(depths) + 1)]


def is_olson(text: str) -> bool:
    return text.lstrip().startswith((PREFIX.strip(), "{"))


def read(text: str) -> list[Line]:
    try:
        root = orjson.loads(text.replace(PREFIX.strip(), "", 1).rstrip().removesuffix(";"))
    except orjson.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: not JSON: {error.msg}") from error
    if isinstance(root, dict) and "format" in root:
        raise InputError("it is already a wordle-trees file")
    lines = []
    for game in _games(root, ()):
        guesses, patterns = zip(*game, strict=True)
        lines.append(Line(_where(game), guesses, patterns))
    return lines


def _where(turns: tuple[Turn, ...]) -> str:
    """The file is one long line, so a place in it is named by the turns that lead there."""
    return f"the line {show_turns(turns)!r}" if turns else "the root"


def _games(node: Any, turns: tuple[Turn, ...]) -> list[tuple[Turn, ...]]:
    if isinstance(node, str):
        return [(*turns, (node, "G" * len(node)))]
    is_node = (
        isinstance(node, dict)
        and isinstance(node.get("guess"), str)
        and isinstance(node.get("map"), dict)
    )
    if not (is_node and node["map"] and len(turns) < MAX_DEPTH):
        raise InputError(f"{_where(turns)}: expected a word, or an object with a guess and a map")
    guess, found = node["guess"], []
    for digits, child in node["map"].items():
        if digits.strip("012"):
            raise InputError(f"{_where(turns)}: {digits[:40]!r} is not a pattern of 0, 1 and 2")
        if digits != "2" * len(guess):
            found += _games(child, (*turns, (guess, digits.translate(FROM_DIGITS))))
        elif child == guess:
            found += _games(child, turns)
        else:
            raise VerifyError(f"{_where(turns)}: {digits} must map to the guess itself")
    counts = _counts([len(game) - len(turns) for game in found])
    ranking = node.get("ranking")
    if (isinstance(ranking, dict) and ranking.get("counts", counts) != counts) or node.get(
        "depth", len(counts) - 1
    ) != len(counts) - 1:
        raise VerifyError(
            f"{_where(turns)}: its counts or depth are false; the counts are {counts}"
        )
    return found
