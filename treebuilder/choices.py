"""From what a command line or a program chooses to a recipe."""

import numbers
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from player.errors import InputError, Report
from player.game.notation import parse_turn
from player.game.rules import MODES, USUAL_ATTEMPTS
from player.game.tiles import Tiling
from player.readers.reading import Reading
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Tree
from player.words.lists import Lists, make_lists
from player.words.validity import check_count
from treebuilder.inputs.frequencies import with_frequencies
from treebuilder.inputs.recipe import DEFAULT_MEMORY, Recipe, with_history, with_model_weights
from treebuilder.inputs.request import parse_opening
from treebuilder.inputs.scaling import checked_weights, with_given_weights
from treebuilder.strategies.registry import SEARCHES, is_heuristic

TIES = ("candidates", "alphabetical")
ANY_HEURISTIC = "heuristic"
# The choices that only some strategies understand.
APPLIES_TO = {
    "history": ("daily",),
    "weights": SEARCHES,
    "frequencies": SEARCHES,
    "most_within": ("optimal",),
    "exact": ("daily",),
    "familiar": ("daily",),
    "beam": SEARCHES,
    "candidates": (ANY_HEURISTIC,),
    "ties": (ANY_HEURISTIC,),
}

GivenWeights = str | os.PathLike[str] | Mapping[str, float]  # a file, or a number for each word
Naming = Callable[[str], str]  # what the user calls a choice, such as --max-depth for max_depth


class Choices(NamedTuple):
    """As the user gave them, each named after its flag. None or False is a choice not made."""

    strategy: str
    opener: Sequence[str] = ()  # each WORD or WORD+WORD
    turns: Sequence[str] = ()  # each GUESS:PATTERN
    mode: str = "normal"
    max_depth: int | None = USUAL_ATTEMPTS  # here None is no limit
    candidates: str | None = None
    ties: str | None = None
    weights: GivenWeights | None = None
    frequencies: str | None = None  # a language's code
    history: Path | None = None
    familiar: bool = False
    most_within: int | None = None
    exact: bool = False
    beam: int | None = None
    time_limit: float | None = None
    memory: int = DEFAULT_MEMORY
    like: Tree | None = None  # it lends its weights and familiar words, unless others are given


def make_recipe(
    choices: Choices, lists: Lists, reading: Reading, tell: Report, naming: Naming = str
) -> Recipe:
    """`tell` hears how the user's weights were scaled."""
    _check_values(choices, naming)
    _check_they_apply(choices, naming)
    length, alphabet = lists.length, lists.alphabet
    openings = [parse_opening(text, length, alphabet) for text in choices.opener]
    recipe = Recipe(
        choices.strategy,
        lists,
        opener=tuple(word for opening in openings for word in opening),
        turns=tuple(parse_turn(turn, length, alphabet) for turn in choices.turns),
        mode=choices.mode,
        candidates=choices.candidates or "answers",
        ties=choices.ties or "candidates",
        frequent=choices.like.frequent if choices.like else (),
        familiar=choices.familiar,
        exact=choices.exact,
        memory=choices.memory,
        # A tree's header cannot hold numpy's numbers.
        max_depth=choices.max_depth and int(choices.max_depth),
        most_within=choices.most_within and int(choices.most_within),
        beam=choices.beam and int(choices.beam),
        time_limit=choices.time_limit and float(choices.time_limit),
    )
    return _weighted(recipe, choices, reading, tell)


def paired_lists(
    answers: Sequence[str], guesses: Sequence[str], tiling: Tiling, names: tuple[str, str]
) -> Lists:
    one, other = (len(tiling.written(words[0])) for words in (answers, guesses))
    if one != other:
        raise InputError(f"{names[0]} have {one} letters, but {names[1]} {other}")
    lists = make_lists(answers, guesses, tiling)
    check_count(len(lists.guesses), " and ".join(names))
    return lists


def check_positive(name: str, count: object) -> None:
    is_whole = isinstance(count, numbers.Integral) and not isinstance(count, bool)
    if not (is_whole and 0 < count < 10**9):  # type: ignore[operator]
        raise InputError(f"{name} must be a positive whole number, not {count!r}")


def _check_values(choices: Choices, naming: Naming) -> None:
    for name in ("max_depth", "most_within", "beam"):
        if (count := getattr(choices, name)) is not None:
            check_positive(naming(name), count)
    if (choices.max_depth or 0) > MAX_DEPTH:
        raise InputError(f"{naming('max_depth')} may be at most {MAX_DEPTH}")
    if choices.mode not in MODES:
        raise InputError(f"no mode is named {choices.mode!r}: choose from {', '.join(MODES)}")
    if choices.ties not in (None, *TIES):
        raise InputError(f"{naming('ties')} is {' or '.join(TIES)}, not {choices.ties!r}")
    sources = ("weights", "frequencies", "history")
    if len(given := [naming(name) for name in sources if getattr(choices, name) is not None]) > 1:
        raise InputError(f"{given[0]} and {given[1]} each set the weights: give only one")
    seconds = choices.time_limit
    if seconds is not None and not (isinstance(seconds, numbers.Real) and 0 < seconds < 10**9):
        raise InputError(
            f"{naming('time_limit')} must be a positive number of seconds, not {seconds!r}"
        )


def _check_they_apply(choices: Choices, naming: Naming) -> None:
    kind = ANY_HEURISTIC if is_heuristic(choices.strategy) else choices.strategy
    for name, kinds in APPLIES_TO.items():
        value = getattr(choices, name)
        if value is not None and value is not False and kind not in kinds:
            raise InputError(f"{naming(name)} does not apply to the {choices.strategy} strategy")


def _weighted(recipe: Recipe, choices: Choices, reading: Reading, tell: Report) -> Recipe:
    """By the weights, frequencies or history given; else as the like tree is; else by the model."""
    like = choices.like
    lists = like.given_lists if like and recipe.is_daily else recipe.lists
    if isinstance(choices.weights, str | os.PathLike):
        from player.readers.weightfile import read_weights  # most commands never need it

        values = read_weights(Path(choices.weights), lists, reading.of("weights"))
        return with_given_weights(recipe, lists, values, os.fspath(choices.weights), tell)
    if choices.weights is not None:
        values = checked_weights(choices.weights, lists)
        return with_given_weights(recipe, lists, values, "weights", tell)
    if choices.frequencies is not None:
        return with_frequencies(recipe, lists, choices.frequencies, reading.shunned, tell)
    if choices.history:
        from player.readers.history import read_history  # date parsing is slow to load

        days = read_history(choices.history, lists, reading.of("history"))
        dates = [day.date for day in days if day.date]
        until = max(dates) if dates and len(dates) == len(days) else None
        return with_history(recipe, lists, days, until)
    if like and like.weights:
        options = like.header.options
        lent = replace(recipe, weights=like.weights, frequencies=options.frequencies)
        if recipe.is_daily:
            return replace(lent, history=options.history, likely=like.likely)
        if recipe.strategy == "optimal" and like.strategy != "daily":
            return lent
    return with_model_weights(recipe, lists) if recipe.is_daily else recipe
