import base64
import hashlib
from argparse import Namespace
from pathlib import Path
from string import Template

import orjson

from player.catalog import DEFAULT_HARD_TREE, DEFAULT_TREE, load_tree
from player.commands.console import Parser, say
from player.files import check_not_an_input, write_atomically
from player.tree import Tree
from player.words.weights import likeliest_first

EXAMPLES = ("wordle-player web --out wordle.html",)
PARTS = Path(__file__).parent.parent / "page"


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--tree",
        action="append",
        metavar="NAME|FILE",
        help="repeatable (default: daily, daily-hard)",
    )
    parser.add_argument(
        "--out", type=Path, default=Path("wordle.html"), metavar="FILE", help="default: wordle.html"
    )


def run(arguments: Namespace) -> None:
    trees = [load_tree(name) for name in arguments.tree or (DEFAULT_TREE, DEFAULT_HARD_TREE)]
    check_not_an_input(arguments.out, (Path(tree.source) for tree in trees))
    write_atomically(arguments.out, page(trees).encode())
    say(f"wrote {arguments.out}: open it in a browser, or send it to your phone")


def page(trees: list[Tree]) -> str:
    html, style, script = (
        (PARTS / name).read_text(encoding="utf-8") for name in ("page.html", "page.css", "page.js")
    )
    orders = [likeliest_first(tree.lists.allowed, tree.lists, tree.weights) for tree in trees]
    distinct = [order for place, order in enumerate(orders) if order not in orders[:place]]
    data = {
        "wordLists": distinct,
        "trees": [
            {
                "name": tree.name,
                "mode": tree.mode,
                "length": tree.length,
                "alphabet": tree.alphabet,
                "limit": tree.max_depth,
                "start": tree.document["from"],
                "wordList": distinct.index(order),
                "root": tree.root,
            }
            for tree, order in zip(trees, orders, strict=True)
        ],
    }
    return Template(html).substitute(
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=orjson.dumps(data).decode().replace("<", "\\u003c"),  # no word can end the element
    )
