"""What a player asks of the hints beyond the tree's own rules, and how much of the tree survives it."""

from collections.abc import Iterable
from typing import NamedTuple

from player.advice.outlook import depths
from player.game.rules import ANY_LETTER, Turn, fits_template, fitting
from player.tree import Node, Tree, branches, height


class Limits(NamedTuple):
    template: str | None = None  # letters that the game gives; the answer and every hint have them
    avoided: frozenset[str] = frozenset()  # suggested only when nothing else can be the answer

    def fitting(self, words: Iterable[str], turns: Iterable[Turn]) -> list[str]:
        template, left = self.template, fitting(words, turns)
        return [word for word in left if fits_template(word, template)] if template else left


NO_LIMITS = Limits()


def read_limits(tree: Tree, template: str | None, avoid: Iterable[str]) -> Limits:
    """From words as people write them. Those of other lengths cannot be suggested anyway."""
    from player.words.clues import parse_template  # a plain lookup does without it

    known = parse_template(template, tree.lists) if template else ""
    words = [avoid] if isinstance(avoid, str) else avoid
    avoided = frozenset(tree.alphabet.read(word.strip()) for word in words)
    return Limits(known if known.strip(ANY_LETTER) else None, avoided)


def usable_part(root: Node, guesses_left: int, limits: Limits) -> Node | None:
    """The root with those of its branches that keep to the limits. The planner fills in the rest."""
    if limits.template or not _may_guess(root, limits.avoided):
        return None
    if not limits.avoided or _is_clean(root, limits.avoided):
        return root
    # The planner speaks for this root, so a branch that could lose would break its word.
    kept = {
        pattern: child
        for pattern, child in branches(root).items()
        if _is_clean(child, limits.avoided) and height(child) < guesses_left
    }
    return root | {"next": kept}


def _may_guess(node: Node, avoided: frozenset[str]) -> bool:
    return node["guess"] not in avoided or avoided.issuperset(depths(node))


def _is_clean(node: Node, avoided: frozenset[str]) -> bool:
    children = branches(node).values()
    return _may_guess(node, avoided) and all(_is_clean(child, avoided) for child in children)
