from argparse import Namespace

from player.catalog import load_tree
from player.commands.console import Parser, say
from player.commands.tables import print_rows
from player.errors import WordleError
from player.tree import summary
from treebuilder.commands.options import (
    TREES_HELP,
    add_format,
    depth_limit,
)
from treebuilder.verify import verify

EXAMPLES = ("wordle-builder verify optimal daily",)


def add_arguments(parser: Parser) -> None:
    parser.add_argument("trees", nargs="+", metavar="TREE", help=TREES_HELP)
    parser.add_argument(
        "--max-depth", type=depth_limit, metavar="N", help="also fail if any word takes more"
    )
    add_format(parser)


def run(arguments: Namespace) -> int:
    rows, status = [], 0
    for name in arguments.trees:
        try:
            tree = load_tree(name)
            verify(tree, arguments.max_depth)
        except WordleError as error:
            say(f"wordle-builder: {error}")
            status = max(status, error.status)
        else:
            rows.append(summary(tree) | {"distribution": tree.document["stats"]["distribution"]})
    print_rows(rows, arguments.format)
    return status
