from argparse import Namespace

from player.catalog import load_tree
from player.commands.console import Parser, positive
from player.errors import InputError
from treebuilder.foreign import dot, olson, paths, selby

EXAMPLES = (
    "wordle-builder export optimal --format paths > optimal.txt",
    "wordle-builder export optimal --format dot --depth 2 > optimal.dot",
)
WRITERS = {"paths": paths.write, "selby": selby.write, "olson": olson.write}


def add_arguments(parser: Parser) -> None:
    parser.add_argument("tree", metavar="TREE", help="a tree file or name")
    parser.add_argument("--format", choices=("paths", "selby", "olson", "dot"), required=True)
    parser.add_argument(
        "--depth", type=positive, metavar="N", help="for dot: draw N guesses deep (default: 2)"
    )


def run(arguments: Namespace) -> None:
    tree = load_tree(arguments.tree)
    if arguments.format == "dot":
        print(dot.write(tree, arguments.depth or dot.DEFAULT_DEPTH), end="")
    elif arguments.depth:
        raise InputError("--depth applies only to --format dot")
    else:
        print(WRITERS[arguments.format](tree), end="")
