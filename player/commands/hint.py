from argparse import Namespace

from player.catalog import choose_tree
from player.commands.console import Parser, print_json, say
from player.commands.options import add_tree_options
from player.game.notation import parse_turn
from player.walk import Walk, risk

EXAMPLES = ("wordle-player hint", "wordle-player hint --tree optimal salet:BBBYB")


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object")
    parser.add_argument(
        "turns", nargs="*", metavar="GUESS:PATTERN", help="B is grey, Y yellow, G green"
    )


def run(arguments: Namespace) -> None:
    tree = choose_tree(arguments.tree, arguments.hard)
    turns = tuple(parse_turn(text, tree.length, tree.alphabet) for text in arguments.turns)
    if turns[: len(tree.start)] == tree.start:  # the rows before a --from tree may be given or not
        turns = turns[len(tree.start) :]
    walk = Walk(tree, lookup_only=arguments.lookup_only, report=say)
    for guess, pattern in turns:
        walk.play(pattern, guess)
    if arguments.json:
        turn = len(walk.turns) + (not walk.solved)
        print_json(
            {"guess": walk.guess, "remaining": walk.remaining, "solved": walk.solved, "turn": turn}
        )
    else:
        print(walk.guess, flush=True)
        say(
            f"solved in {len(walk.turns)}"
            if walk.solved
            else f"possible answers: {walk.remaining:,}"
        )
        if turns and not walk.solved and not walk.guaranteed:
            say(risk(walk))
