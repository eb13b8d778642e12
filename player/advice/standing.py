"""How a game stands: read from the tree while it holds the position, and planned otherwise."""

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from player.advice.claims import check_game
from player.advice.limits import Limits
from player.advice.outlook import Option, Outlook, depths, subtree_outlook
from player.game.rules import Turn, grouped, is_win, why_illegal
from player.treefile.tree import Node, Tree, branches, can_win, height, remaining

if TYPE_CHECKING:
    from player.advice.advisor import Advisor


class Standing:
    """One moment of a game. It never changes, so threads may share it."""

    def __init__(
        self, tree: Tree, turns: tuple[Turn, ...], node: Node | None, limits: Limits
    ) -> None:
        check_game(tree)
        self.tree, self.turns, self._node, self.limits = tree, turns, node, limits
        self.guesses_left = tree.attempts - len(turns)
        self._subtree = node if node and _is_whole(node) else None

    @property
    def _advisor(self) -> "Advisor":
        from player.advice.advisor import advisor_for  # this loads numpy

        return advisor_for(self.tree, self.turns, self.limits)

    @property
    def _tree_weights(self) -> dict[str, int] | None:
        weights, changes = self.tree.weights, self.limits.reweighed
        return weights | dict(changes) if weights and changes else weights

    @property
    def guess(self) -> str:
        """The hint."""
        return str(self._node["guess"]) if self._node else self.outlook.option.guess

    @functools.cached_property
    def outlook(self) -> Outlook:
        """Of the hint."""
        if self._subtree:
            return subtree_outlook(self._subtree, self.guesses_left, self._tree_weights)
        if self._node:
            return self._advisor.outlooks([self._node["guess"]])[0]
        return self._advisor.hint()

    @property
    def risk(self) -> float | None:
        return 0.0 if self._is_safe_subtree else self.outlook.option.risk

    def at_risk(self) -> list[str] | None:
        words = () if self._is_safe_subtree else self.outlook.at_risk
        return None if words is None else self._likeliest_first(words)

    @property
    def is_sure_if_likely(self) -> bool:
        """Hard mode's promise: some likely word is left, and none is at risk."""
        from player.advice.model import words_played_for

        words, at_risk = words_played_for(self.tree), self.outlook.at_risk
        likely = words.likely.intersection(self.weights) - self.limits.avoided
        return bool(likely) and at_risk is not None and likely.isdisjoint(at_risk)

    @functools.cached_property
    def _is_safe_subtree(self) -> bool:
        """The usual case, which needs no weights. The header's own promise is never trusted."""
        return self._subtree is not None and height(self._subtree) <= self.guesses_left

    @functools.cached_property
    def weights(self) -> dict[str, int]:
        """Of the candidates."""
        if self._subtree:
            weights = self.tree.weights_of(depths(self._subtree))
            return weights | {word: new for word, new in self.limits.reweighed if word in weights}
        advisor = self._advisor
        return {word: advisor.model.weights[word] for word in advisor.candidates}

    def chances(self) -> dict[str, float]:
        whole = sum(self.weights.values())
        return {word: self.weights[word] / whole for word in self._likeliest_first([*self.weights])}

    def _likeliest_first(self, words: Sequence[str]) -> list[str]:
        from player.words.weights import likeliest_first

        return likeliest_first(words, self.tree.lists, self.tree.weights) if words else []

    def longest_game(self) -> int:
        if self._subtree:
            return height(self._subtree)
        return self._advisor.longest_game(self.outlook.option)

    def promised_turn(self) -> int:
        """The turn by which a guaranteed win comes. Off the tree, later hints may take all the time left."""
        if self._subtree:
            return len(self.turns) + height(self._subtree)
        return self.tree.attempts if len(self.weights) > 2 else len(self.turns) + len(self.weights)

    def options(self, top: int, also: Sequence[str]) -> list[Option]:
        outlooks = [self.outlook]
        if top > 1:
            outlooks += self._advisor.alternatives(top - 1, besides=outlooks[0].option.guess)
        shown = {outlook.option.guess for outlook in outlooks}
        if others := [word for word in dict.fromkeys(also) if word not in shown]:
            outlooks += self._advisor.outlooks(others)
        hint, *options = (outlook.option for outlook in outlooks)
        shift = self._estimate_error if options else 0
        return [hint, *(each._replace(expected=each.expected + shift) for each in options)]

    def planned(self, guesses: Sequence[str]) -> list[Option]:
        """As the planner sees them, without the work of finding the hint."""
        return [outlook.option for outlook in self._advisor.outlooks(guesses)]

    def with_weights(self, weights: Mapping[str, int]) -> "Standing":
        """The same position, if its candidates had these weights."""
        listed = self.tree.weights or {}
        changes = {w: new for w, new in weights.items() if w in listed and new != self.weights[w]}
        if not changes:
            return self
        reweighed = tuple((dict(self.limits.reweighed) | changes).items())
        return Standing(self.tree, self.turns, None, self.limits._replace(reweighed=reweighed))

    def groups(self) -> tuple[bool, list[int]]:
        """Whether the hint can win, and how many words each of its other patterns leaves."""
        if self._subtree:
            return can_win(self._subtree), list(map(remaining, branches(self._subtree).values()))
        groups = grouped(self.guess, self.weights).items()
        return self.guess in self.weights, [
            len(each) for shown, each in groups if not is_win(shown)
        ]

    def is_avoided(self, word: str) -> bool:
        from player.words.weights import avoided_words

        history = self.tree.header.options.history
        return word in self.limits.avoided or word in avoided_words(self.tree.lists, history)

    def is_familiar(self, word: str) -> bool:
        model = self._advisor.model
        return word in model.guesses[: model.familiar]

    def familiar_legal_words(self) -> list[str]:
        """The most familiar first."""
        model = self._advisor.model
        words = model.guesses[: model.familiar]
        return [word for word in words if not why_illegal(word, self.turns, model.mode)]

    def familiar_guesses(self) -> list[str]:
        return self._advisor.familiar_guesses()

    @functools.cached_property
    def _estimate_error(self) -> float:
        """By how much an estimate flatters the tree's own guess, and so presumably the others.

        An estimate leaves out what it costs to save the unlikely words, which is much in hard mode.
        """
        if not self._subtree or self._advisor.is_full:
            return 0
        hint = self.outlook.option
        return max(0, hint.expected - self._advisor.outlooks([hint.guess])[0].option.expected)


def _is_whole(node: Node) -> bool:
    """A root may have lost branches that break the player's limits or mode. Its guess still stands."""
    return remaining(node) == can_win(node) + sum(map(remaining, branches(node).values()))
