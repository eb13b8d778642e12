"""A line for each answer: `salet,courd,nymph,whiff`."""

from player.treefile.tree import Tree, games
from player.readers.rows import WORD_BREAK
from player.readers.textfile import numbered_lines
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
    return [
        Line(f"line {number}", list(filter(None, words))) for number, words in rows if any(words)
    ]
