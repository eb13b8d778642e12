"""What every foreign format comes down to, a line of play for each answer, and making a tree of them."""

from collections.abc import Sequence
from typing import NamedTuple

from player.errors import InputError
from player.game.rules import Turn, feedback, why_illegal
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Node, make_node
from treebuilder.inputs.recipe import Recipe
from treebuilder.verify import VerifyError


class Line(NamedTuple):
    where: str  # for messages: "line 12"
    guesses: Sequence[str]  # ending in the answer
    patterns: Sequence[str] = ()  # if the format states them


def check_shapes(lines: Sequence[Line], length: int) -> None:
    for line in lines:
        if len(line.guesses) > MAX_DEPTH:
            raise InputError(f"{line.where}: more than the limit of {MAX_DEPTH} guesses")
        for guess in line.guesses:
            if len(guess) != length:
                raise InputError(f"{line.where}: {guess[:40]!r} is not a word of {length} letters")


def root_of(lines: Sequence[Line], recipe: Recipe) -> Node:
    """The one tree that plays all these lines. Raises VerifyError at the first that does not belong."""
    answers, allowed = set(recipe.answers), frozenset(recipe.lists.guesses)
    found: dict[str, str] = {}
    choices: dict[tuple[Turn, ...], tuple[str, str]] = {}
    following: dict[tuple[Turn, ...], set[str]] = {}
    for line in lines:
        answer, turns = line.guesses[-1], recipe.turns
        if problem := _problem_with_answer(line, recipe, answers, found):
            raise VerifyError(f"{line.where}: {problem}")
        found[answer] = line.where
        for place, guess in enumerate(line.guesses):
            pattern = feedback(guess, answer)
            chosen, where = choices.setdefault(turns, (guess, line.where))
            if guess not in allowed:
                raise VerifyError(f"{line.where}: {guess!r} is not an allowed word")
            if reason := why_illegal(guess, turns, recipe.mode):
                raise VerifyError(
                    f"{line.where}: {guess} is illegal in {recipe.mode} mode: {reason}"
                )
            if line.patterns and line.patterns[place] != pattern:
                raise VerifyError(
                    f"{line.where}: {guess} shows {pattern} for {answer}, not {line.patterns[place]}"
                )
            if chosen != guess:
                raise VerifyError(
                    f"{line.where}: plays {guess} where {where} plays {chosen} after the same colours"
                )
            following.setdefault(turns, set()).add(pattern)
            turns += ((guess, pattern),)
    if missing := sorted(answers.difference(found)):
        raise VerifyError(
            f"no line ends in {missing[0]}; {len(missing):,} of the answers {'are' if missing[1:] else 'is'} missing"
        )

    def node(turns: tuple[Turn, ...]) -> Node:
        guess, win = choices[turns][0], "G" * recipe.lists.length
        branches = {
            pattern: node((*turns, (guess, pattern)))
            for pattern in sorted(following[turns] - {win})
        }
        return make_node(guess, win in following[turns], branches)

    return node(recipe.turns)


def _problem_with_answer(
    line: Line, recipe: Recipe, answers: set[str], found: dict[str, str]
) -> str | None:
    *earlier, answer = line.guesses
    if answer not in answers:
        return f"{answer!r} is not one of the answers"
    if answer in found:
        return f"{answer} is already the answer of {found[answer]}"
    if answer in earlier:
        return f"play goes on after {answer} has won"
    if len(line.guesses) > recipe.depth_after(recipe.turns):
        return f"{answer} takes {len(recipe.turns) + len(line.guesses)} guesses, over the limit"
    return None
