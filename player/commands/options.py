"""The flags that several commands share."""

from player.commands.console import Parser

TREE_HELP = "a shipped or saved tree, or a tree file (default: daily, or your update of it)"


def add_tree_options(parser: Parser, several: bool = False, may_stop: bool = True) -> None:
    action, more = ("append", "; repeat it to set trees side by side") if several else ("store", "")
    parser.add_argument("--tree", action=action, metavar="NAME|FILE", help=TREE_HELP + more)
    parser.add_argument("--hard", action="store_true", help="hard mode (default tree: daily-hard)")
    if may_stop:
        parser.add_argument(
            "--lookup-only", action="store_true", help="stop when the game leaves the tree"
        )


def add_nudge_option(parser: Parser) -> None:
    parser.add_argument(
        "--nudge",
        type=int,
        choices=(1, 2, 3),
        help="describe the hint without giving it away: 1 is vague, 3 nearly the word",
    )
