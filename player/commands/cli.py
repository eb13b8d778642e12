"""The `wordle-player` command line. Each command's flags and work are in a module of its name."""

import gc
import os
import sys
from collections.abc import Collection

from player.commands.console import Parser, ShowVersion, add_commands, run

OWN_FLAGS = ("-h", "--help", "--version")  # any other flag is for `assist`
COMMANDS = {
    "hint": "the next guess, after the rows played so far",
    "assist": "be guided through a game, row by row",
    "solve": "the guesses that a tree plays for each answer",
    "play": "play the game in the terminal",
    "review": "grade a game for skill and luck, or explain a friend's grid",
    "stats": "your record, or a table of the players in a chat",
    "journal": "list, remove, import or export your saved games",
    "words": "the words that fit a template, rows or letters",
    "trees": "list the shipped and saved trees",
    "web": "write one HTML file that gives hints offline and on a phone",
}


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads that numpy would start in vain
    gc.disable()  # a tree is thousands of dictionaries and no cycles: collecting only slows a hint
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_FLAGS):
        arguments.insert(0, "assist")
    status = run(make_parser, arguments)
    gc.freeze()
    sys.exit(status)


def make_parser(chosen: Collection[str] = COMMANDS) -> Parser:
    parser = Parser(
        prog="wordle-player",
        description="Wordle hints from a prebuilt guess tree. With no command, starts `assist`.",
        epilog="examples:\n  wordle-player hint\n  wordle-player solve --tree optimal whiff\n",
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="print the version")
    add_commands(parser, "player.commands", COMMANDS, chosen)
    return parser
