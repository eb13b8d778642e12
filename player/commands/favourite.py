"""The player's favourite opener, which `assist` and `play` suggest in place of the tree's own."""

from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, say
from player.errors import InputError
from player.files import saved_trees_folder, write_atomically
from player.words.checks import parse_allowed
from player.words.lists import Lists
from player.readers.textfile import read_text

NO_FAVOURITE = "none"


def add_opener_option(parser: Parser) -> None:
    parser.add_argument(
        "--opener",
        metavar="WORD",
        help=f"your favourite first word, which is remembered; {NO_FAVOURITE} forgets it",
    )


def favourite_opener(arguments: Namespace, lists: Lists) -> str | None:
    """The one that is given or remembered, if it applies to this game."""
    if arguments.opener is not None:
        say(choose_opener(arguments.opener, arguments, lists))
    return remembered_opener(lists) if _applies(arguments) else None


def choose_opener(text: str, arguments: Namespace, lists: Lists) -> str:
    """Remember a word or forget it, and return a sentence that says so."""
    if not _applies(arguments):
        raise InputError("a favourite opener does not go with --tree, --lookup-only or a template")
    if text.lower() == NO_FAVOURITE:
        _path().unlink(missing_ok=True)
        return "Games now open with the tree's own word."
    word = parse_allowed(text, lists)
    write_atomically(_path(), f"{word}\n".encode())
    return f"Games now open with {word}. `--opener {NO_FAVOURITE}` undoes that."


def remembered_opener(lists: Lists) -> str | None:
    if not _path().exists():
        return None
    try:
        return parse_allowed(read_text(_path()).strip()[:80], lists)
    except InputError as error:
        say(f"{_path()} is passed over: {error}")
        return None


def _applies(arguments: Namespace) -> bool:
    """A tree that is asked for by name, or must be kept to, opens with its own word."""
    return not (arguments.tree or arguments.lookup_only or getattr(arguments, "template", None))


def _path() -> Path:
    return saved_trees_folder() / "favourite-opener.txt"
