from argparse import Namespace

from player.catalog import load_tree
from player.errors import InputError
from treebuilder.foreign import dot, olson, paths, selby

WRITERS = {"paths": paths.write, "selby": selby.write, "olson": olson.write}


def run(arguments: Namespace) -> None:
    tree = load_tree(arguments.tree)
    if arguments.format == "dot":
        print(dot.write(tree, arguments.depth or dot.DEFAULT_DEPTH), end="")
    elif arguments.depth:
        raise InputError("--depth applies only to --format dot")
    else:
        print(WRITERS[arguments.format](tree), end="")
