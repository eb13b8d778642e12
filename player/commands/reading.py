"""The flags that say how to read people's files, for both programs."""

from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, add_column_option, positive, say
from player.game.tiles import PLAIN, Tiling
from player.readers.reading import FILE_OPTIONS, Reading
from player.words.lists import Lists
from player.words.suggestions import option_for_letters


def add_list_options(parser: Parser) -> None:
    group = parser.add_argument_group("reading your files")
    add_column_option(group)
    group.add_argument(
        "--length", type=positive, metavar="N", help="take a list's plain words of N letters"
    )
    group.add_argument(
        "--capitalised",
        "--capitalized",
        action="store_true",
        help="with --length: keep capitalised words too, such as German nouns",
    )


def reading_from(arguments: Namespace) -> Reading:
    files = [option for option in FILE_OPTIONS if getattr(arguments, option, None)]
    return Reading(say, files, arguments.column, arguments.length, arguments.capitalised)


def suggest_tiling(path: Path, lists: Lists, tiling: Tiling) -> None:
    """Name the option that a list's letters may need, unless one was given."""
    if tiling == PLAIN and (note := option_for_letters(lists.alphabet)):
        say(f"{path}: {note}")
