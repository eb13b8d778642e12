"""Tiles and text for the interactive commands. Every colour is also given as text."""

import textwrap
from collections.abc import Iterable, Mapping

from rich.console import Console, RenderableType
from rich.text import Text

from player.advice.recap import Recap
from player.commands.coaching import review_text
from player.commands.console import printable
from player.commands.sentences import WIDEST_TEXT
from player.game.alphabet import Alphabet
from player.game.notation import upper_case
from player.game.rules import Turn

STYLES = {
    "G": "bold white on dark_green",
    "Y": "bold black on yellow3",
    "B": "bold white on grey35",
}
MARKS = {"G": "[{}]", "Y": "({})", "B": " {} "}
QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
KEYS_IN_A_ROW = 12


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """rich would end the program here, with a status of its own."""
        raise BrokenPipeError


_console = _Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def show(*parts: RenderableType) -> None:
    _console.print(*(printable(part) if isinstance(part, str) else part for part in parts))


def show_wrapped(paragraph: str, indent: str = "") -> None:
    width = min(_console.width, WIDEST_TEXT)
    show(textwrap.fill(paragraph, width, subsequent_indent=indent, break_on_hyphens=False))


def bold(text: str) -> Text:
    return Text(text, "bold")


def screen_width() -> int:
    return _console.width


def tiles(turn: Turn, alphabet: Alphabet, gap: str = " ") -> Text:
    """[G] is green and (Y) is yellow."""
    return Text(gap).join(
        Text(MARKS[colour].format(upper_case(tile, alphabet)), STYLES[colour])
        for tile, colour in zip(alphabet.written(turn[0]), turn[1], strict=True)
    )


def show_board(turns: Iterable[Turn], alphabet: Alphabet) -> None:
    for turn in turns:
        show(" ", tiles(turn, alphabet), f" {turn[1]}")


def show_review(game: Recap) -> None:
    show("\n" + review_text(game, details=False))


def show_keyboard(colours: Mapping[str, str], alphabet: Alphabet) -> None:
    """A grey letter becomes a dot."""
    letters = sorted(alphabet.tiles())
    rows = [
        letters[start : start + KEYS_IN_A_ROW] for start in range(0, len(letters), KEYS_IN_A_ROW)
    ]
    for indent, row in enumerate(QWERTY if set(letters) == set("".join(QWERTY)) else rows):
        keys = Text("  " + " " * indent)
        for letter in row:
            colour = colours.get(letter)
            label = "·" if colour == "B" else letter
            keys.append(
                MARKS[colour or "B"].format(label), STYLES[colour] if colour in ("G", "Y") else ""
            )
        show(keys)
