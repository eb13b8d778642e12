"""The opener and the mode that `assist` and `play` go on with from day to day. No other command reads them."""

import os
from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, say
from player.errors import InputError
from player.files import saved_trees_folder, write_atomically
from player.readers.textfile import read_text
from player.words.checks import parse_allowed
from player.words.lists import Lists

NO_FAVOURITE = "none"
OPENER_FILE, MODE_FILE = "favourite-opener.txt", "favourite-mode.txt"


def add_favourite_options(parser: Parser) -> None:
    parser.add_argument(
        "--normal",
        dest="hard",
        action="store_false",
        help="normal mode. The mode that `assist` was last given is remembered",
    )
    parser.set_defaults(hard=None)  # neither flag was given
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
        _path(OPENER_FILE).unlink(missing_ok=True)
        return "Games now open with the tree's own word."
    word = parse_allowed(text, lists)
    write_atomically(_path(OPENER_FILE), f"{word}\n".encode())
    return f"Games now open with {word}. `--opener {NO_FAVOURITE}` undoes that."


def remembered_opener(lists: Lists) -> str | None:
    if not _path(OPENER_FILE).exists():
        return None
    try:
        return parse_allowed(read_text(_path(OPENER_FILE)).strip()[:80], lists)
    except InputError as error:
        say(f"{_path(OPENER_FILE)} is passed over: {error}")
        return None


def recall_mode(arguments: Namespace) -> None:
    """Settle `arguments.hard`, if no flag has."""
    if arguments.hard is None:
        mode = _stored_mode() if _applies(arguments) else "normal"
        if mode not in ("normal", "hard"):
            say(f"{_path(MODE_FILE)} is passed over: it says neither normal nor hard")
        arguments.hard = mode == "hard"


def remember_mode(arguments: Namespace) -> None:
    mode = "hard" if arguments.hard else "normal"
    if _applies(arguments) and mode != _stored_mode():
        try:
            write_atomically(_path(MODE_FILE), f"{mode}\n".encode())
        except InputError as error:  # the game can be played all the same
            say(f"The mode is not remembered: {error}")


def settings_notice(arguments: Namespace, mode: str, opener: str | None) -> str:
    """The mode of this game, and the way back from whatever is remembered."""
    notice = f"{mode.capitalize()} mode."
    if arguments.hard and _applies(arguments) and _stored_mode() == "hard":
        notice = "Hard mode is remembered: --normal goes back."
    if opener and arguments.opener is None:  # one that is given has just been announced
        notice += f" Your opener, {opener}, is remembered: `--opener {NO_FAVOURITE}` forgets it."
    return notice


def _stored_mode() -> str | None:
    """None if the file cannot be read."""
    if not os.path.exists(path := _path(MODE_FILE)):
        return "normal"
    try:
        return read_text(path).strip().lower()
    except InputError:
        return None


def _applies(arguments: Namespace) -> bool:
    """A tree that is asked for by name, or must be kept to, has its own opener and mode."""
    return not (arguments.tree or arguments.lookup_only or getattr(arguments, "template", None))


def _path(name: str) -> Path:
    return saved_trees_folder() / name
