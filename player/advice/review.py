"""Grading a game against the hints, on their own model and on only what could be known at each turn."""

import datetime
import math
from collections.abc import Sequence
from typing import NamedTuple

from player.advice.hindsight import earlier_weights, past_answers
from player.advice.limits import Limits
from player.advice.nudges import likely_words
from player.advice.outlook import Better, Grade, Option
from player.advice.standing import Standing
from player.errors import InputError
from player.game.figures import nearest, rounded
from player.game.luck import TOP_SCORE, outcome
from player.game.notation import show_turns
from player.game.rules import Turn, feedback, fitting, grouped, is_win
from player.treefile.tree import Node, Tree, branches, remaining

NEARLY_AS_GOOD = 0.05  # of a guess
SAFE_ENOUGH = 0.99  # a guess that keeps so much of the chance to win did not risk it
# Among so few words, a tree's choice may turn on the weight of one.
FEW_WORDS = 30
ALL_LIKELY = 12  # so few words are all worth telling apart, however unlikely
# Skill halves for each half guess that a word costs, and each fifth of the chance to win.
HALVING_COST, HALVING_RISK = 0.5, 0.2


class Review(NamedTuple):
    """A game, and the hints that it is held against: those from a root, within some limits."""

    tree: Tree
    root: Node | None
    limits: Limits
    turns: tuple[Turn, ...]
    answer: str | None

    def standing(self, turns: Sequence[Turn]) -> Standing:
        node = self.root
        for guess, pattern in turns[len(self.tree.start) :]:
            node = branches(node).get(pattern) if node and node["guess"] == guess else None
        if node and self.limits.reweighed and remaining(node) <= FEW_WORDS:
            node = None
        return Standing(self.tree, tuple(turns), node, self.limits)

    def grades(self) -> list[Grade]:
        turns, spelt = self.turns, self.tree.alphabet.spelt
        counts = range(len(self.tree.start), len(turns))
        return [
            grade._replace(
                guess=spelt(grade.guess),
                best=spelt(grade.best),
                better=grade.better and grade.better | {"guess": spelt(grade.better["guess"])},
            )
            for grade in (self._grade(turns[:count], turns[count]) for count in counts)
        ]

    def own_game(self, answer: str) -> list[Turn]:
        """The game that the hints play for an answer."""
        turns = list(self.tree.start)
        while not (turns and is_win(turns[-1][1])):
            guess = self.standing(turns).guess
            turns.append((guess, feedback(guess, answer)))
        return turns

    def _grade(self, turns: Sequence[Turn], turn: Turn) -> Grade:
        guess, pattern = turn
        before = self.standing(turns)
        weights = before.weights
        likely = likely_words(weights) if len(weights) > ALL_LIKELY else list(weights)
        options = before.options(1, [guess])
        hint, played = options[0], options[-1]
        if fitting(weights, [turn]):
            left, luck = outcome(turn, weights, weights)
        elif is_win(pattern):  # the answer was not on the tree's list
            left, luck = 0, TOP_SCORE
        else:
            left, luck = len(self.standing([*turns, turn]).weights), 0

        def chance(word: str) -> float:
            return weights.get(word, 0) / sum(weights.values())

        better: Better | None = None
        if other := _better_familiar(before, hint, played):
            better = Better(
                guess=other.guess,
                saves=_cost(before, other, played),
                risk=other.risk,
                chance=chance(other.guess),
                groups=len(grouped(other.guess, likely)),
            )
        cost, is_riskier = _cost(before, hint, played), _is_riskier(played, hint)
        return Grade(
            turn=len(turns) + 1,
            guess=guess,
            pattern=pattern,
            before=len(weights),
            after=left,
            best=hint.guess if cost or is_riskier else guess,
            expected=rounded(played.expected, 4),
            cost=cost,
            luck=luck,
            risked_the_win=is_riskier,
            skill=nearest(TOP_SCORE * _merit(before, hint, played)),
            risk=played.risk,
            hint_risk=hint.risk,
            chance=chance(guess),
            used_before=guess in past_answers(self.tree)
            and guess not in dict(self.limits.reweighed),
            likely=len(likely),
            groups=len(grouped(guess, likely)),
            better=better,
        )


def review_of(
    end: Standing, root: Node | None, given: str | None, date: datetime.date | None
) -> Review:
    """Of the game that stands so. Its answer and its date keep hindsight out of the grades."""
    answer = _answer(end, given)
    reweighed = earlier_weights(end.tree, answer, date) if answer else ()
    return Review(end.tree, root, end.limits._replace(reweighed=reweighed), end.turns, answer)


def _answer(end: Standing, given: str | None) -> str | None:
    """The one that is given, or that the game has shown. One that goes on keeps its secret."""
    if given is not None:
        for turn in end.turns:
            if not fitting([given], [turn]):
                problem = f"{show_turns([turn])} does not fit {given}"
                raise InputError(end.tree.alphabet.spelt(problem))
        return given
    if end.turns and is_win(end.turns[-1][1]):
        return end.turns[-1][0]
    return next(iter(end.weights)) if end.guesses_left <= 0 and len(end.weights) == 1 else None


def _cost(before: Standing, other: Option, played: Option) -> float:
    """How many guesses slower than another a word is. On the last turn, only winning counts."""
    return 0.0 if before.guesses_left == 1 else rounded(max(0, played.expected - other.expected), 4)


def _kept(other: Option, played: Option) -> float:
    """How much of another's chance to win a word keeps. While that is not worked out, all of it."""
    if other.risk is None or played.risk is None or played.risk <= other.risk:
        return 1
    return (1 - played.risk) / (1 - other.risk)


def _is_riskier(one: Option, other: Option) -> bool:
    return _kept(other, one) < SAFE_ENOUGH


def _merit(before: Standing, hint: Option, played: Option) -> float:
    """1 for a word as good as the hint, a quarter for a wasted turn, and near 0 for a win thrown away."""
    given_up = 1 - _kept(hint, played)
    return math.pow(0.5, _cost(before, hint, played) / HALVING_COST + given_up / HALVING_RISK)


def _better_familiar(before: Standing, hint: Option, played: Option) -> Option | None:
    """A word that was clearly better, and that the player could have thought of."""

    def is_clearly_better(other: Option) -> bool:
        is_quicker = _cost(before, other, played) >= NEARLY_AS_GOOD
        return _is_riskier(played, other) or (is_quicker and not _is_riskier(other, played))

    if not is_clearly_better(hint):
        return None
    is_likeliest = before.weights.get(hint.guess) == max(before.weights.values())
    if is_likeliest or before.is_familiar(hint.guess):
        return hint
    others = filter(is_clearly_better, before.options(1, before.familiar_guesses())[1:])
    return max(others, key=lambda other: _merit(before, hint, other), default=None)
