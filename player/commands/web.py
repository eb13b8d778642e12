from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

import orjson

from player.commands.console import Parser, add_column_option, say
from player.commands.options import words_to_avoid
from player.errors import InputError
from player.files import write_atomically
from player.messages import Catalog
from player.messages.translations import load_catalog, shipped_languages, with_title
from player.outputs import PAGE, Kind, check_replaceable, content_at_risk
from player.page.assemble import ICONS, MANIFEST, SERVICE_WORKER, page, site
from player.page.module import check_module_folder, module
from player.treefile.catalog import choose_tree, history_notice, load_tree

EXAMPLES = (
    "wordle-player web --out wordle.html",
    "wordle-player web --site public",
    "wordle-player web --module wordle-trees",
    "wordle-player web --messages de.json",
)


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--tree",
        action="append",
        metavar="NAME|FILE",
        help="repeatable (default: everyday, daily and their hard modes, or your updated ones)",
    )
    parser.add_argument(
        "--avoid",
        type=Path,
        metavar="FILE",
        help="words to suggest only if nothing else can be the answer",
    )
    add_column_option(parser)
    parser.add_argument(
        "--title", metavar="TEXT", help="the name of the site and the installed app"
    )
    parser.add_argument(
        "--language",
        default="en",
        metavar="|".join([*shipped_languages(), "FILE"]),
        help="of all labels and advice (default: en)",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--out", type=Path, default=Path("wordle.html"), metavar="FILE", help="default: wordle.html"
    )
    where.add_argument(
        "--site",
        type=Path,
        metavar="DIR",
        help="write a site instead, to be hosted, installed to a home screen and used offline",
    )
    where.add_argument(
        "--module",
        type=Path,
        metavar="DIR",
        help="write a JavaScript module instead, with its trees and types, for npm to install",
    )
    where.add_argument(
        "--messages",
        type=Path,
        metavar="FILE",
        help="write the messages instead, to be translated and given to --language",
    )


def run(arguments: Namespace) -> None:
    catalog = load_catalog(arguments.language)
    if arguments.title is not None:
        catalog = with_title(catalog, arguments.title)
    if arguments.messages:
        _write_messages(arguments.messages, catalog)
        return

    if arguments.tree:
        trees = [load_tree(name) for name in arguments.tree]
    else:
        trees = [
            choose_tree(None, hard, familiar)
            for familiar in (True, False)
            for hard in (False, True)
        ]

    avoid = words_to_avoid(arguments, trees[0])

    if folder := arguments.site:
        check_site_folder(folder)
        files = {folder / name: content for name, content in site(trees, avoid, catalog).items()}
        done = f"wrote {folder}: host it over HTTPS, then add it to your phone's home screen"
    elif folder := arguments.module:
        check_module_folder(folder)
        files = {folder / name: content for name, content in module(trees, avoid, catalog).items()}
        done = f"wrote {folder}: give that folder to `npm install`, or import its index.js"
    else:
        inputs = [*(Path(tree.source) for tree in trees), *filter(None, [arguments.avoid])]
        check_replaceable(arguments.out, PAGE, inputs)
        files = {arguments.out: page(trees, avoid, catalog)}
        done = f"wrote {arguments.out}: open it in a browser, or send it to your phone"
    for path, content in files.items():
        write_atomically(path, content)
    say(done)
    if notice := history_notice(trees[0]):
        say(notice)


def _write_messages(path: Path, catalog: Catalog) -> None:
    content = orjson.dumps(catalog, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    check_replaceable(path, Kind("not a copy of these messages", lambda old: old == content))
    write_atomically(path, content)
    say(f'wrote {path}: translate it, set its "language", and give it to --language')


def check_site_folder(folder: Path, more_names: Sequence[str] = ()) -> None:
    """An earlier site is replaced, but no other files that have the names of a site's."""
    front = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise InputError(f"cannot write a site in {folder}: it is not a folder")
    check_replaceable(front, PAGE._replace(misfit="another page"))
    if content_at_risk(front):  # it is ours, and so are the files that go with it
        return
    for name in (MANIFEST, SERVICE_WORKER, *ICONS, *more_names):
        if content_at_risk(folder / name):
            raise InputError(
                f"{folder / name} belongs to no site of ours, and would be overwritten: "
                "move it, or choose a new folder"
            )
