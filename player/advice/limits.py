"""What a player asks of the hints beyond the tree's own rules, and how much of the tree survives it."""

from collections.abc import Iterable
from typing import NamedTuple

from player.advice.outlook import depths
from player.game.rules import ANY_LETTER, Turn, fits_template, fitting
from player.treefile.tree import Node, Tree, branches, height, remaining

Reweighed = tuple[tuple[str, int], ...]  # words, each with a weight in place of the tree's


class Limits(NamedTuple):
    template: str | None = None  # letters that the game gives; the answer and every hint have them
    avoided: frozenset[str] = frozenset()  # suggested only when nothing else can be the answer
    familiar: bool = False  # keep to words that people know, though the tree does not
    reweighed: Reweighed = ()  # only for a review: see hindsight.py

    def fitting(self, words: Iterable[str], turns: Iterable[Turn]) -> list[str]:
        template, left = self.template, fitting(words, turns)
        return [word for word in left if fits_template(word, template)] if template else left


NO_LIMITS = Limits()


def read_limits(
    tree: Tree, template: str | None, avoid: Iterable[str], familiar: bool = False
) -> Limits:
    """From words as people write them. Those of other lengths cannot be suggested anyway."""
    from player.words.clues import parse_template  # a plain lookup does without it

    known = parse_template(template, tree.lists) if template else ""
    words = [avoid] if isinstance(avoid, str) else avoid
    avoided = frozenset(tree.alphabet.read(word.strip()) for word in words)
    # A familiar tree has reasons for its few unfamiliar words, and needs no limit.
    is_held = familiar and not tree.header.options.familiar
    return Limits(known if known.strip(ANY_LETTER) else None, avoided, is_held)


def plays_needlessly(node: Node, words: frozenset[str]) -> bool:
    """Whether a node's guess is one of these words, while some other word can be the answer."""
    # Counted, since a root that has lost its branches to stricter rules no longer names its answers.
    return node["guess"] in words and len(words.intersection(depths(node))) < remaining(node)


def usable_part(tree: Tree, root: Node, limits: Limits) -> Node | None:
    """The root with those of its branches that keep to the limits. The planner fills in the rest."""
    known = tree.known_words if limits.familiar else None

    def may_guess(node: Node) -> bool:
        if known and remaining(node) > 1 and node["guess"] not in known:
            return False
        return not plays_needlessly(node, limits.avoided)

    def is_clean(node: Node) -> bool:
        return may_guess(node) and all(map(is_clean, branches(node).values()))

    if limits.template or not may_guess(root):
        return None
    if limits == NO_LIMITS or is_clean(root):
        return root
    # The planner speaks for this root, so a branch that could lose would break its word.
    guesses_left = tree.attempts - len(tree.start)
    kept = {
        pattern: child
        for pattern, child in branches(root).items()
        if is_clean(child) and height(child) < guesses_left
    }
    return root | {"next": kept}
