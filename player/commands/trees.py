from argparse import Namespace

from player.commands.console import Parser, print_json, say
from player.commands.tables import print_rows
from player.errors import TreeError
from player.treefile.catalog import history_until, saved_trees, shipped_trees
from player.treefile.tree import read_tree, summary

EXAMPLES = ("wordle-player trees",)


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON object for each tree")


def run(arguments: Namespace) -> int:
    paths = saved_trees() | shipped_trees()
    if not paths:
        raise TreeError("there are no trees: run `make trees`")
    rows = []
    for name in sorted(paths):
        try:
            tree = read_tree(paths[name])
            rows.append(summary(tree) | {"history": history_until(tree)})
        except TreeError as error:
            say(f"wordle-player: {error}")
    if arguments.json:
        for row in rows:
            print_json(row | {"path": str(paths[str(row["tree"])])})
    else:
        print_rows([row | {"total": None, "changed": None} for row in rows])
    return 0 if len(rows) == len(paths) else TreeError.status
