"""The functions that programs call. docs/api.md describes them."""

import functools
import os
import pickle
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from player.errors import InputError
from player.game.rules import USUAL_ATTEMPTS, Turn
from player.game.spelling import fold, language_of
from player.game.tiles import PLAIN, UNITS, Tiling, make_tiling
from player.readers.reading import Reading
from player.readers.wordfile import read_words
from player.treefile.catalog import load_tree
from player.treefile.tree import Tree
from player.words.lists import GAMES, Lists, shipped_lists
from player.words.validity import MAX_WORDS, Spelling, flaw_in, usual_length
from treebuilder.build import build
from treebuilder.choices import Choices, GivenWeights, check_positive, make_recipe, paired_lists
from treebuilder.inputs.request import make_request
from treebuilder.reports.compare import compare, with_unaltered
from treebuilder.reports.ranking import rank
from treebuilder.running.logs import log
from treebuilder.strategies.custom import Function, name_of, score_with
from treebuilder.strategies.custom import PositionView as PositionView
from treebuilder.strategies.registry import CUSTOM_PREFIX, Heuristic

Words = str | os.PathLike[str] | Iterable[str]  # a shipped game's name, a file, or the words
Columns = str | int | Iterable[str | int]  # each as --column takes it


def build_tree(
    strategy: str | Function,
    words: Words = "original",
    opener: str | Sequence[str] | None = None,
    max_depth: int | None = USUAL_ATTEMPTS,
    *,
    guesses: Words | None = None,
    mode: str = "normal",
    turns: Iterable[Turn] = (),
    beam: int | None = None,
    time_limit: float | None = None,
    ties: str = "candidates",
    tiles: Mapping[str, Any] | None = None,
    familiar: bool = False,
    weights: GivenWeights | None = None,
    frequencies: str | None = None,
    most_within: int | None = None,
    exact: bool = False,
    column: Columns = (),
    length: int | None = None,
    capitalised: bool = False,
    jobs: int = 1,
) -> Tree:
    """A verified tree, from a strategy's name or a function that scores `position.pool`."""
    check_positive("jobs", jobs)
    heuristic = None
    if callable(strategy):
        heuristic = Heuristic(functools.partial(score_with, strategy))
        if jobs > 1:
            _check_can_be_sent(strategy)
        strategy = CUSTOM_PREFIX + name_of(strategy)
    elif not isinstance(strategy, str):
        raise InputError(f"a strategy is a name or a function, not {strategy!r}")
    choices = Choices(
        strategy,
        opener=_listed(opener),
        turns=_rows(turns),
        mode=mode,
        max_depth=max_depth,
        ties=None if ties == "candidates" else ties,
        weights=weights,
        frequencies=frequencies,
        familiar=bool(familiar),
        most_within=most_within,
        exact=bool(exact),
        beam=beam,
        time_limit=time_limit,
    )
    reading = _reading(column, length, capitalised, answers=words, guesses=guesses, weights=weights)
    lists = _lists(reading, words, guesses, _tiling(tiles or {}))
    recipe = make_recipe(choices, lists, reading, log.info)
    reading.check_all_used()
    return build(recipe, jobs, heuristic)


def rank_openers(
    openers: str | Iterable[str] | None = None,
    words: Words = "original",
    *,
    top: int | None = None,
    pairs: bool = False,
    shortlist: int | None = None,
    guesses: Words | None = None,
    mode: str = "normal",
    max_depth: int | None = USUAL_ATTEMPTS,
    turns: Iterable[Turn] = (),
    beam: int | None = None,
    weights: GivenWeights | None = None,
    frequencies: str | None = None,
    most_within: int | None = None,
    column: Columns = (),
    length: int | None = None,
    capitalised: bool = False,
    jobs: int = 1,
) -> list[dict[str, Any]]:
    """The rows of `wordle-builder openers --json`, best first. With no openers, all are ranked."""
    check_positive("jobs", jobs)
    _check_counts(top=top, shortlist=shortlist)
    choices = Choices(
        "optimal",
        turns=_rows(turns),
        mode=mode,
        max_depth=max_depth,
        weights=weights,
        frequencies=frequencies,
        most_within=most_within,
        beam=beam,
    )
    reading = _reading(column, length, capitalised, answers=words, guesses=guesses, weights=weights)
    recipe = make_recipe(choices, _lists(reading, words, guesses), reading, log.info)
    reading.check_all_used()
    typed = _listed(openers)
    if openers is not None and not typed and not shortlist:
        return []  # a filter that kept no word must not start a ranking of all
    return rank(recipe, make_request(recipe, typed, shortlist, top, None, pairs), jobs).rows


def compare_trees(
    trees: Iterable[Tree | str | os.PathLike[str]],
    words: Words | None = None,
    *,
    column: Columns = (),
    length: int | None = None,
    capitalised: bool = False,
) -> list[dict[str, Any]]:
    """The rows of `wordle-builder compare --json`. With `words`, all are scored on those answers."""
    if isinstance(trees, Tree | str | os.PathLike):
        raise InputError("compare_trees takes a list of trees")
    loaded = [tree if isinstance(tree, Tree) else load_tree(tree) for tree in trees]
    reading = _reading(column, length, capitalised, answers=words)
    common = None if words is None else _lists(reading, words, None).answers
    reading.check_all_used()
    sections = compare(with_unaltered(loaded, 1), common)
    return [row | {"lists": title} for title, rows in sections.items() for row in rows]


def _rows(turns: Iterable[Turn]) -> list[str]:
    rows = turns.split() if isinstance(turns, str) else turns
    return [row if isinstance(row, str) else ":".join(row) for row in rows]


def _reading(column: Columns, length: int | None, capitalised: bool, **given: object) -> Reading:
    """What is skipped or chosen is logged as a warning, which Python shows unless told otherwise."""
    _check_counts(length=length)
    paths = {name: value for name, value in given.items() if isinstance(value, str | os.PathLike)}
    files = [name for name, path in paths.items() if name == "weights" or path not in GAMES]
    columns = [column] if isinstance(column, str | int) else column or ()
    return Reading(log.warning, files, list(map(str, columns)), length, bool(capitalised))


def _tiling(tiles: Mapping[str, Any]) -> Tiling:
    if not set(tiles).issubset(Tiling._fields) or tiles.get("unit", PLAIN.unit) not in UNITS:
        raise InputError(
            f"tiles takes {', '.join(Tiling._fields)}; the unit is one of {', '.join(UNITS)}"
        )
    listed = {name: _listed(tiles[name]) for name in ("digraphs", "same") if name in tiles}
    return make_tiling(**{**tiles, **listed})


def _lists(reading: Reading, words: Words, guesses: Words | None, tiling: Tiling = PLAIN) -> Lists:
    answers, allowed = _one_source(reading, words, "words", tiling)
    if guesses is not None:
        _, allowed = _one_source(reading, guesses, "guesses", tiling)
    return paired_lists(answers, allowed, tiling, ("the words", "the guesses"))


def _one_source(
    reading: Reading, words: Words, argument: str, tiling: Tiling
) -> tuple[Sequence[str], Sequence[str]]:
    """Its answers and its guesses, which differ only for a shipped game."""
    if isinstance(words, str) and (words in GAMES or not os.path.exists(words)):
        if words not in GAMES:
            raise InputError(f"{words!r} is neither a file nor one of {', '.join(GAMES)}")
        return shipped_lists(words).answers, shipped_lists(words).guesses
    if isinstance(words, str | os.PathLike):
        wanted = reading.of("answers" if argument == "words" else argument)
        found = read_words(Path(words), wanted, tiling)
    else:
        found = _checked_words([str(word).strip() for word in words], argument, tiling)
    return found, found


def _checked_words(given: list[str], argument: str, tiling: Tiling) -> list[str]:
    if not 0 < len(given) <= MAX_WORDS:
        raise InputError(f"{argument} must hold 1 to {MAX_WORDS:,} words, not {len(given):,}")
    spelling = Spelling(language_of("".join(given)), tiling)
    length = usual_length(given, spelling)
    for word in given:
        if flaw := flaw_in(word, length, spelling):
            raise InputError(f"{argument}: {flaw}")
    return [fold(word, spelling.language) for word in given]


def _listed(words: str | Iterable[str] | None) -> list[str]:
    """
    >>> _listed("salet, crony"), _listed(["salet"]), _listed(None)
    (['salet', 'crony'], ['salet'], [])
    """
    if isinstance(words, str):
        return words.replace(",", " ").split()
    return [] if words is None else list(words)


def _check_counts(**counts: object) -> None:
    for name, count in counts.items():
        if count is not None:
            check_positive(name, count)


def _check_can_be_sent(function: Function) -> None:
    try:
        pickle.dumps(function)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InputError(
            f"the strategy {name_of(function)} cannot be sent to other processes: "
            "define it at the top level of a module, or use jobs=1"
        ) from error
