import datetime
import sys
from argparse import Namespace
from pathlib import Path

from player.advice.recap import Recap
from player.advice.review import Grade
from player.commands.coaching import review_text
from player.commands.console import Parser, print_json, say
from player.commands.options import (
    add_anyway_option,
    add_tree_options,
    chosen_tree,
    offering_anyway,
    take_template,
    walk_for,
)
from player.commands.played import add_played_arguments, played_rows
from player.commands.saving import day, entry_of, save
from player.errors import InputError
from player.game.notation import counted, show_turns
from player.treefile.tree import Tree
from player.words.checks import parse_allowed
from player.words.clues import rows_and_words

EXAMPLES = (
    "wordle-player review crane moist jumpy",
    "wordle-player review --json --answer bumpy crane moist dumpy",
    "wordle-player review crane:BBBBB moist:YBBBB",
    "wordle-player review --save --date yesterday --summary crane moist jumpy",
    "echo ⬛🟩🟩🟩🟨 | wordle-player review --answer plumb --grid -",
)


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser, gives_hints=False)
    parser.add_argument("--json", action="store_true", help="print a JSON object for each turn")
    parser.add_argument("--details", action="store_true", help="show the arithmetic of each turn")
    add_played_arguments(parser, are_needed=False)
    add_anyway_option(parser)
    parser.add_argument(
        "--summary",
        action="store_true",
        help="print and copy a summary that spoils nothing; with --json, the whole review",
    )
    parser.add_argument(
        "--save", action="store_true", help="put the game in your journal, in place of its day's"
    )
    parser.add_argument(
        "--date", type=day, metavar="DAY", help="the game's day: YYYY-MM-DD, today or yesterday"
    )
    parser.add_argument(
        "--grid",
        type=Path,
        metavar="FILE",
        help="with --answer: the words behind the share texts in a file, or - for standard input",
    )


def run(arguments: Namespace) -> None:
    tree = chosen_tree(arguments, arguments.tree)
    if arguments.date and arguments.date > datetime.date.today():
        raise InputError(f"{arguments.date} is still to come")
    if arguments.grid:
        _explain_grids(arguments, tree)
        return
    game = _reviewed(arguments, tree)
    if arguments.save and game["outcome"] == "unfinished":
        count = counted(len(game["rows"]), "guess")
        raise InputError(
            f"only a finished game can be saved, and this one is not won after {count}"
        )
    if arguments.summary and arguments.json:
        print_json(game)
    elif arguments.summary:
        print(game["summary"])
        _copy(game["summary"])
    elif arguments.json:
        for turn in game["turns"]:
            print_json({name: value for name, value in turn.items() if name in Grade._fields})
    else:
        print(review_text(game, arguments.details))
    if arguments.save:
        sys.stdout.flush()  # so that the message follows the review
        save(entry_of(game, tree, arguments.date), replaces=True, arguments=arguments)


def _reviewed(arguments: Namespace, tree: Tree) -> Recap:
    template, arguments.played = take_template(rows_and_words(arguments.played, tree.lists), tree)
    if not arguments.played:
        raise InputError(f"give the guesses{' after the template' * bool(template)}")
    with offering_anyway():
        turns, answer = played_rows(arguments, tree.lists, tree.mode, arguments.anyway)
    if tuple(turns[: len(tree.start)]) != tree.start:
        raise InputError(
            f"{tree.name} starts after {tree.alphabet.spelt(show_turns(tree.start))}, unlike this game"
        )
    walk, spelt = walk_for(tree, arguments, template), tree.alphabet.spelt
    with offering_anyway():
        for guess, pattern in turns[len(tree.start) :]:
            walk.play(pattern, guess, anyway=arguments.anyway)
    return walk.recap(answer and spelt(answer), date=arguments.date)


def _explain_grids(arguments: Namespace, tree: Tree) -> None:
    from player.commands.grids import explain_grids  # a review of one's own reads no share text

    if arguments.played or arguments.save or arguments.summary or not arguments.answer:
        raise InputError("--grid needs --answer WORD, and takes no guesses, --save or --summary")
    with offering_anyway():
        answer = parse_allowed(arguments.answer, tree.lists, arguments.anyway)
    explain_grids(arguments.grid, answer, tree, arguments.date, arguments.json)


def _copy(text: str) -> None:
    """Only for a person at a terminal: a script's output is not meant for the clipboard."""
    if not sys.stdout.isatty():
        return
    import pyperclip

    try:
        pyperclip.copy(text)
        say("Copied.")
    except pyperclip.PyperclipException:
        say("No clipboard was found, so copy it from above.")
