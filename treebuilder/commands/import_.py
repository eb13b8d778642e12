from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, say
from player.errors import InputError, WordleError
from player.readers.textfile import read_text
from player.words.lists import name_of
from treebuilder.commands.build import save
from treebuilder.commands.options import (
    add_destination,
    add_game_options,
    destination,
    recipe_from,
    take_back_operands,
)
from treebuilder.foreign.importing import import_tree, lists_for, read_lines

EXAMPLES = (
    "wordle-builder export optimal --format selby > theirs.tree",
    "wordle-builder import theirs.tree --out ours.json",
)


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE").required = False  # see `run`
    add_destination(parser)
    add_game_options(parser)


def run(arguments: Namespace) -> None:
    if not arguments.file:
        files = take_back_operands(arguments, lambda text: ":" not in text or Path(text).exists())
        if len(files) != 1:
            raise InputError("give one FILE to import (see --help)")
        arguments.file = Path(files[0])
    out = destination(arguments)
    text = read_text(arguments.file)
    recipe = (
        recipe_from(arguments, "imported")
        if arguments.words or arguments.answers or arguments.like
        else None
    )
    try:
        lines = read_lines(text, recipe.lists.tiled if recipe else None)
        recipe = recipe or recipe_from(
            arguments, "imported", lists_for(lines, bool(arguments.turns))
        )
        tree = import_tree(lines, recipe, must_fit=hasattr(arguments, "max_depth"))
    except WordleError as error:
        raise type(error)(f"{arguments.file}: {error}") from None
    answers, guesses = name_of(tree.lists.answers), name_of(tree.lists.guesses)
    say(f"{save(tree, out)}; {tree.mode} mode; lists: {answers}, {guesses}")
