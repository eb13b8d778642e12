from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, positive, say
from player.errors import InputError
from player.files import write_atomically
from player.game.notation import COLOURS, parse_pattern, parse_turn, show_turns
from player.game.rules import Turn, is_win
from player.outputs import Kind, check_replaceable
from player.treefile.catalog import load_tree
from player.treefile.tree import Node, Tree, branches
from treebuilder.commands.options import take_back_operands
from treebuilder.foreign import cheat_sheet, dot, olson, paths, selby
from treebuilder.foreign.exports import is_export

EXAMPLES = (
    "wordle-builder export optimal --format paths --out optimal.txt",
    "wordle-builder export optimal --format dot --from salet:BYBBY --depth 3 --out branch.dot",
    "wordle-builder export everyday --format cheat-sheet --out sheet.html",
)
WRITERS = {
    "paths": paths.write,
    "doddle": paths.write_for_doddle,
    "selby": selby.write,
    "olson": olson.write,
}
CHEAT_SHEET = ("cheat-sheet", "cheatsheet")


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "tree", metavar="TREE", help="a tree file or name"
    ).required = False  # see `run`
    parser.add_argument(
        "--format",
        choices=(*WRITERS, "dot", *CHEAT_SHEET),
        required=True,
        help="a cheat sheet is one HTML page to print, with the second guess for each pattern",
    )
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write it there, in UTF-8 (default: print it)"
    )
    parser.add_argument(
        "--from",
        "--branch",
        dest="turns",
        nargs="+",
        action="extend",
        metavar="[GUESS:]PATTERN",
        help="for dot or a cheat sheet: show only what follows these turns",
    )
    parser.add_argument(
        "--depth", type=positive, metavar="N", help="for dot: draw N guesses deep (default: 2)"
    )


def run(arguments: Namespace) -> None:
    names = [arguments.tree] if arguments.tree else take_back_operands(arguments, _is_not_a_row)
    if len(names) != 1:
        raise InputError("give one TREE to export (see --help)")
    tree = load_tree(names[0])
    text = _written(tree, arguments.format, arguments.turns or [], arguments.depth)
    if arguments.out:
        content = text.encode()
        kind = Kind("not an export", lambda old: old == content or is_export(old, tree.alphabet))
        check_replaceable(arguments.out, kind, [Path(tree.source)])
        write_atomically(arguments.out, content)
        say(f"wrote {arguments.out}")
    else:
        print(text, end="")


def _written(tree: Tree, form: str, rows: list[str], depth: int | None) -> str:
    if form == "dot":
        turns, node = _branch(tree, tree.root, rows)
        return tree.alphabet.spelt(dot.write(node, turns, depth or dot.DEFAULT_DEPTH))
    if depth:
        raise InputError("--depth applies only to --format dot")
    if form in CHEAT_SHEET:  # it spells each word itself, as its markup could be taken for words
        turns, node = _branch(tree, tree.played_root, rows)
        return cheat_sheet.write(tree, node, turns, say)
    if rows:
        raise InputError("--from applies only to --format dot or cheat-sheet")
    return tree.alphabet.spelt(WRITERS[form](tree))


def _is_not_a_row(text: str) -> bool:
    return Path(text).exists() or not set(text.rpartition(":")[2]).issubset(COLOURS)


def _branch(tree: Tree, root: Node, rows: list[str]) -> tuple[tuple[Turn, ...], Node]:
    """The node that some rows lead to from the root, and all the turns before it."""
    turns, node = tree.start, root
    for row in rows:
        guess, pattern = (
            parse_turn(row, tree.length, tree.alphabet)
            if ":" in row
            else (node["guess"], parse_pattern(row, tree.length))
        )
        if (guess, pattern) in tree.start and turns == tree.start:
            continue  # the turns before the root may be given or left out
        if guess != node["guess"]:
            where = f"after {show_turns(turns)}" if turns else "first"
            raise InputError(
                tree.alphabet.spelt(f"{tree.name} plays {node['guess']} {where}, not {guess}")
            )
        turns += ((guess, pattern),)
        if pattern not in branches(node):
            why = (
                "the game is won" if is_win(pattern) else "none of its answers gives those colours"
            )
            raise InputError(
                f"{tree.name} has no branch {tree.alphabet.spelt(show_turns(turns))}: {why}"
            )
        node = branches(node)[pattern]
    return turns, node
