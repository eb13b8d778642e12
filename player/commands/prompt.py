"""The prompt loop of every game in the terminal, and the one table of their commands."""

import contextlib
import sys
import textwrap
from collections.abc import Callable, Mapping
from typing import NamedTuple

from player.commands.screen import show
from player.commands.sentences import ended
from player.commands.typed import read_command
from player.errors import InputError, WordleError
from player.words.lists import Lists

Actions = Mapping[str, Callable[..., None]]  # what a game does for each command that it has

HELP_WIDTH = 72


class Command(NamedTuple):
    usage: str | None  # as the help lists it; None if it is offered only when it is of use
    only_for: str = ""  # where it works, if not in every game
    takes_words: bool = False  # whether its action is given the rest of the line


COMMANDS = {
    "hint": Command("hint"),
    "top": Command("top", "`assist` on a single board", takes_words=True),
    "try": Command("try WORD", "`assist` on a single board", takes_words=True),
    "nudge": Command("/nudge", "a single board", takes_words=True),
    "words": Command("words", "`assist`"),
    "review": Command("review", "`assist` on a single board"),
    "opener": Command("opener WORD", "`assist` on a single board", takes_words=True),
    "anyway": Command(None, "`assist` on a single board"),
    "answer": Command(None, "`assist` on a single board", takes_words=True),
    "hidden": Command("hidden", "`assist` on several boards"),
    "undo": Command("undo", "`assist`"),
    "restart": Command("restart", "`assist`"),
    "help": Command("help"),
    "quit": Command("quit"),
}
# In an assistant these are commands even on lists that hold them: give such a word with its colours.
RESERVED = ("help", "?", "words", "undo", "restart", "quit", "exit")


class Dialogue(NamedTuple):
    """What one game says at the prompt, and does with the replies."""

    lists: Lists
    introduction: str  # which `help` shows again
    prompt: Callable[[], str | None]  # None once the game is over
    enter: Callable[[str], None]  # takes any line that is no command, even an empty one
    actions: Actions
    is_assistant: bool  # if not, each line is a guess in a game that we host

    def show_help(self) -> None:
        show(self.introduction)
        if self.is_assistant:
            names = (name for name in COMMANDS if name in (*self.actions, "help", "quit"))
            usages = filter(None, (COMMANDS[name].usage for name in names))
            show(textwrap.fill(f"Also: {', '.join(usages)}.", HELP_WIDTH))


def converse(dialogue: Dialogue) -> bool:
    """Obey lines until the game is over or the player quits. False if the input ends first."""
    while prompt := dialogue.prompt():
        if (line := _ask(prompt)) is None:
            return False
        try:
            name, words = _command_in(line, dialogue) or (None, [])
            if name == "quit":
                break
            if name:
                _obey(dialogue, name, words)
            else:
                dialogue.enter(line)
        except WordleError as error:
            slip = ended(error)
            show(f"Not taken: {slip}" if dialogue.is_assistant else f"{slip} That cost no turn.")
    return True


def _command_in(line: str, dialogue: Dialogue) -> tuple[str, list[str]] | None:
    aliases = {"exit": "quit", "?": "help" if dialogue.is_assistant else "hint"}
    if dialogue.is_assistant and line.lower() in RESERVED:
        line = line.lower()
        return aliases.get(line, line), []
    if command := read_command(line, (*COMMANDS, *aliases), dialogue.lists):
        name, words = command
        return aliases.get(name, name), words
    return None


def _obey(dialogue: Dialogue, name: str, words: list[str]) -> None:
    command = COMMANDS[name]
    if name == "help":
        dialogue.show_help()
    elif name not in dialogue.actions:
        raise InputError(f"{name} is for {command.only_for}")
    elif command.takes_words:
        dialogue.actions[name](words)
    else:
        dialogue.actions[name]()


def _ask(prompt: str) -> str | None:
    """A line of input, or None at its end."""
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (importing it gives input() editing and history)
    try:
        line = input(prompt)
    except EOFError:
        print()
        return None
    if not sys.stdin.isatty():
        print(ascii(line) if not line.isprintable() else line)
    return line.strip()
