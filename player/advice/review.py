"""Grading a game against the hints, on only what could be known at each turn. The twin is page/advice/review.js."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from player.advice.constants import FEW_WORDS, LEFT_NAMED
from player.advice.hindsight import earlier_weights, past_answers
from player.advice.ignored import Ignored, ignored_clues
from player.advice.likely import Field, chance_of, field_of
from player.advice.limits import Limits
from player.advice.outlook import Option
from player.advice.skill import Edge, edge_of, strongest_rival
from player.advice.standing import Standing
from player.errors import InputError
from player.game.figures import nearest, rounded
from player.game.luck import TOP_SCORE, outcome
from player.game.notation import capitals, show_turns
from player.game.rules import Turn, feedback, fitting, grouped, is_win
from player.messages import listed
from player.treefile.tree import Node, Tree, branches, remaining


class Better(TypedDict):
    guess: str
    saves: float
    risk: float | None
    chance: float
    groups: int


class Grade(NamedTuple):
    """One turn of a review. docs/review.md describes each field."""

    turn: int
    guess: str
    pattern: str
    before: int
    after: int
    best: str
    expected: float
    cost: float
    luck: int
    risked_the_win: bool
    skill: int
    risk: float | None
    hint_risk: float | None
    chance: float
    used_before: bool
    likely: int
    groups: int
    better: Better | None
    ignored: list[Ignored]
    left: list[str]


class Row(NamedTuple):
    """A grade, with the further facts that its sentences need. Its words are not yet spelt."""

    grade: Grade
    earlier: tuple[Turn, ...]
    before: Field
    after: Field | None  # None after a win
    hint: Edge
    rival: Edge | None  # the better word, if there was clearly one

    def sizes(self, guess: str) -> list[int]:
        """Of the groups into which a guess splits the likely words, the largest first."""
        return sorted(map(len, grouped(guess, self.before.likely).values()), reverse=True)


class Review(NamedTuple):
    """A game, and the hints that it is held against: those from a root, within some limits."""

    tree: Tree
    root: Node | None
    limits: Limits
    turns: tuple[Turn, ...]
    answer: str | None

    @property
    def is_over(self) -> bool:
        """Until then, nothing may give the answer away."""
        return self.answer is not None or len(self.turns) >= self.tree.attempts

    def standing(self, turns: Sequence[Turn]) -> Standing:
        node = self.root
        for guess, pattern in turns[len(self.tree.start) :]:
            node = branches(node).get(pattern) if node and node["guess"] == guess else None
        if node and self.limits.reweighed and remaining(node) <= FEW_WORDS:
            node = None
        return Standing(self.tree, tuple(turns), node, self.limits)

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        for count in range(len(self.tree.start), len(self.turns)):
            rows.append(self._row(count, rows[-1].after if rows else None))
        return rows

    def named(self, *words: str) -> str:
        """Words, letters or a shape, for use in a sentence."""
        return listed(capitals(word, self.tree.alphabet) for word in words) if words else ""

    def spelt(self, grade: Grade) -> Grade:
        spelt = self.tree.alphabet.spelt
        return grade._replace(
            guess=spelt(grade.guess),
            best=spelt(grade.best),
            better=grade.better and grade.better | {"guess": spelt(grade.better["guess"])},
            ignored=[clue | {"letter": spelt(clue["letter"])} for clue in grade.ignored],
            left=list(map(spelt, grade.left)),
        )

    def hints_game(self, count: int) -> list[Turn] | None:
        """The player's first rows, and then the hints' own. None if they cannot play for this answer."""
        answer, turns = self.answer, list(self.turns[:count])
        if answer not in self.tree.lists.allowed or not self.limits.fitting([answer], ()):
            return None
        while not (turns and is_win(turns[-1][1])):
            guess = self.standing(turns).guess
            turns.append((guess, feedback(guess, answer)))
        return turns

    def _row(self, count: int, left_by_last: Field | None) -> Row:
        earlier, (guess, pattern) = self.turns[:count], self.turns[count]
        standing = self.standing(earlier)
        before = left_by_last or field_of(standing)
        after = None if is_win(pattern) else field_of(self.standing(self.turns[: count + 1]))
        options = standing.options(1, [guess])
        played = options[-1]
        hint = edge_of(options[0], played, standing)
        rival = strongest_rival(standing, before, hint, played) if hint.is_clear else hint
        left = after.weights if after and self.is_over else {}
        grade = Grade(
            turn=count + 1,
            guess=guess,
            pattern=pattern,
            before=len(before.weights),
            after=len(after.weights) if after else 0,
            best=hint.option.guess if hint.saves or hint.is_safer else guess,
            expected=rounded(played.expected, 4),
            cost=hint.saves,
            luck=_luck((guess, pattern), before),
            risked_the_win=hint.is_safer,
            skill=nearest(TOP_SCORE * rival.merit),
            risk=played.risk,
            hint_risk=hint.option.risk,
            chance=chance_of([guess], before.weights),
            used_before=guess in past_answers(self.tree)
            and guess not in dict(self.limits.reweighed),
            likely=len(before.likely),
            groups=len(grouped(guess, before.likely)),
            better=_better(rival.option, played, standing, before) if rival.is_clear else None,
            ignored=ignored_clues(guess, earlier),
            left=[word for word in list(left)[:LEFT_NAMED] if not standing.is_avoided(word)],
        )
        return Row(grade, earlier, before, after, hint, rival if rival.is_clear else None)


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


def _luck(turn: Turn, before: Field) -> int:
    if fitting(before.weights, [turn]):
        return outcome(turn, before.weights, before.weights).luck
    return TOP_SCORE if is_win(turn[1]) else 0  # the answer was not on the tree's list


def _better(other: Option, played: Option, standing: Standing, before: Field) -> Better:
    return Better(
        guess=other.guess,
        saves=edge_of(other, played, standing).saves,
        risk=other.risk,
        chance=chance_of([other.guess], before.weights),
        groups=len(grouped(other.guess, before.likely)),
    )
