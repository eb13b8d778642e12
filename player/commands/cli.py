"""The `wordle-player` command line. Each command's work is in player/commands/."""

import gc
import sys
from pathlib import Path
from typing import Any

from player.commands.console import Parser, ShowVersion, add_command, positive, run
from player.words.lists import GAMES

OWN_FLAGS = ("-h", "--help", "--version")  # any other flag is for `assist`
TREE_HELP = "a shipped or saved tree, or a tree file (default: daily)"


def main() -> None:
    gc.disable()  # a tree is thousands of dictionaries and no cycles: collecting only slows a hint
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_FLAGS):
        arguments.insert(0, "assist")
    status = run(make_parser(), arguments)
    gc.freeze()
    sys.exit(status)


def make_parser() -> Parser:
    parser = Parser(
        prog="wordle-player",
        description="Wordle hints from a prebuilt guess tree. With no command, starts `assist`.",
        epilog="examples:\n  wordle-player hint\n  wordle-player solve --tree optimal whiff\n",
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for add in (_hint, _assist, _solve, _play, _words, _trees, _web):
        add(commands)
    return parser


def _tree_options(parser: Parser, several: bool = False) -> None:
    action, more = ("append", "; repeat it to set trees side by side") if several else ("store", "")
    parser.add_argument("--tree", action=action, metavar="NAME|FILE", help=TREE_HELP + more)
    parser.add_argument("--hard", action="store_true", help="hard mode (default tree: daily-hard)")
    parser.add_argument(
        "--lookup-only", action="store_true", help="stop when the game leaves the tree"
    )


def _hint(commands: Any) -> None:
    parser = add_command(
        commands,
        "player.commands.hint",
        "the next guess, after the rows played so far",
        "wordle-player hint",
        "wordle-player hint --tree optimal salet:BBBYB",
    )
    _tree_options(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object")
    parser.add_argument(
        "turns", nargs="*", metavar="GUESS:PATTERN", help="B is grey, Y yellow, G green"
    )


def _assist(commands: Any) -> None:
    summary = "be guided through a game, row by row"
    _tree_options(
        add_command(commands, "player.commands.assist", summary, "wordle-player assist --hard")
    )


def _solve(commands: Any) -> None:
    parser = add_command(
        commands,
        "player.commands.solve",
        "the guesses that a tree plays for each answer",
        "wordle-player solve whiff nymph",
        "wordle-player solve --tree optimal --tree entropy --tree greedy mummy",
    )
    _tree_options(parser, several=True)
    parser.add_argument("--json", action="store_true", help="print a JSON object for each game")
    parser.add_argument("answers", nargs="+", metavar="ANSWER")


def _play(commands: Any) -> None:
    parser = add_command(
        commands,
        "player.commands.play",
        "play the game in the terminal",
        "wordle-player play --seed 7 --hard",
        "wordle-player play --adversarial",
    )
    _tree_options(parser)
    answer = parser.add_mutually_exclusive_group()
    answer.add_argument("--answer", metavar="WORD", help="the answer (default: a random one)")
    answer.add_argument("--seed", help="draw the same answer as others who use this seed")
    answer.add_argument(
        "--adversarial", action="store_true", help="put the answer off for as long as possible"
    )
    parser.add_argument(
        "--attempts", type=positive, metavar="N", help="default: 6; no limit if adversarial"
    )


def _words(commands: Any) -> None:
    parser = add_command(
        commands,
        "player.commands.words",
        "the words that fit a template and any rows, likeliest first",
        "wordle-player words w_rd_",
        "wordle-player words --words nyt bacon:YBBGB",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--words", choices=GAMES, help="a shipped list (default: all)")
    source.add_argument("--answers", type=Path, metavar="FILE", help="a list of your own")
    source.add_argument("--tree", metavar="NAME|FILE", help="a tree's answers")
    parser.add_argument(
        "--length", type=positive, metavar="N", help="take FILE's plain words of N letters"
    )
    parser.add_argument(
        "clues", nargs="*", metavar="TEMPLATE|GUESS:PATTERN", help="_ ? or . is any letter"
    )


def _trees(commands: Any) -> None:
    parser = add_command(
        commands, "player.commands.trees", "list the shipped and saved trees", "wordle-player trees"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object for each tree")


def _web(commands: Any) -> None:
    summary = "write one HTML file that gives hints offline and on a phone"
    parser = add_command(
        commands, "player.commands.web", summary, "wordle-player web --out wordle.html"
    )
    parser.add_argument(
        "--tree",
        action="append",
        metavar="NAME|FILE",
        help="repeatable (default: daily, daily-hard)",
    )
    parser.add_argument(
        "--out", type=Path, default=Path("wordle.html"), metavar="FILE", help="default: wordle.html"
    )
