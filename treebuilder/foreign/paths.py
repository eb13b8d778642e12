"""A line for each answer: `salet,courd,nymph,whiff`, perhaps with colours after each guess."""

import statistics

from player.errors import InputError
from player.game.notation import WORDLE
from player.game.rules import is_win
from player.readers.table import WORD_BREAK
from player.readers.textfile import numbered_lines
from player.treefile.tree import Tree, games
from treebuilder.foreign.lines import Line


def write(tree: Tree) -> str:
    return "".join(",".join(guess for guess, _ in game) + "\n" for game in games(tree.root))


def write_for_doddle(tree: Tree) -> str:
    """Doddle's `Benchmark.from_csv` takes a final newline for the start of an empty game."""
    return write(tree).removesuffix("\n")


def read(text: str) -> list[Line]:
    """
    >>> read("salet, courd nymph")
    [Line(where='line 1', guesses=['salet', 'courd', 'nymph'], patterns=())]
    """
    rows = (
        (number, WORD_BREAK.split(line.replace("|", ","))) for number, line in numbered_lines(text)
    )
    lines = [
        Line(f"line {number}", list(filter(None, words))) for number, words in rows if any(words)
    ]
    lines = _with_patterns(lines) or lines
    _check_are_games(lines)
    return lines


def _with_patterns(lines: list[Line]) -> list[Line] | None:
    """None unless every other field is a pattern. A file may leave out the winning ones."""
    marks = [mark for line in lines for mark in line.guesses[1::2]]
    if not marks or not WORDLE.keys() >= set("".join(marks)):
        return None
    games = [
        Line(where, fields[::2], ["".join(map(WORDLE.__getitem__, mark)) for mark in fields[1::2]])
        for where, fields, _ in lines
    ]
    if all(len(game.patterns) < len(game.guesses) for game in games):
        return [game._replace(patterns=[*game.patterns, "G" * len(marks[0])]) for game in games]
    is_whole = all(len(game.patterns) == len(game.guesses) for game in games)
    return games if is_whole and all(is_win(game.patterns[-1]) for game in games) else None


def _check_are_games(lines: list[Line]) -> None:
    """Any text can be cut into words, but a tree's games start alike and end differently."""
    if len(lines) < 3:
        return
    openers, answers = ([line.guesses[place] for line in lines] for place in (0, -1))
    start_alike = 2 * openers.count(statistics.mode(openers)) > len(lines)
    end_alike = 2 * answers.count(statistics.mode(answers)) > len(lines)
    if end_alike or not start_alike:
        raise InputError(
            "the format is not known: it is not selby or olson, nor paths, where each line "
            "runs from the opener to an answer"
        )
