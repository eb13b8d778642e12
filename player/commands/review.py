from argparse import Namespace

from player.commands.console import Parser, print_json
from player.commands.options import (
    add_anyway_option,
    add_tree_options,
    chosen_tree,
    offering_anyway,
    take_template,
    walk_for,
)
from player.commands.played import add_played_arguments, played_game
from player.commands.sentences import review_lines
from player.errors import InputError
from player.game.notation import show_turns

EXAMPLES = (
    "wordle-player review crane moist jumpy",
    "wordle-player review --json --answer bumpy crane moist dumpy",
)


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser, gives_hints=False)
    parser.add_argument("--json", action="store_true", help="print a JSON object for each turn")
    add_played_arguments(parser)
    add_anyway_option(parser)


def run(arguments: Namespace) -> None:
    tree = chosen_tree(arguments, arguments.tree)
    template, arguments.played = take_template(arguments.played, tree)
    if not arguments.played:
        raise InputError("give the guesses after the template")
    with offering_anyway():
        turns, _ = played_game(arguments, tree.lists, tree.mode, arguments.anyway)
    if tuple(turns[: len(tree.start)]) != tree.start:
        raise InputError(
            f"{tree.name} starts after {tree.alphabet.spelt(show_turns(tree.start))}, unlike this game"
        )
    walk = walk_for(tree, arguments, template)
    for guess, pattern in turns[len(tree.start) :]:
        walk.play(pattern, guess, anyway=arguments.anyway)
    if arguments.json:
        for grade in walk.review():
            print_json(grade._asdict())
    else:
        print("\n".join(review_lines(walk.review())))
