import logging
import time
from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser
from player.commands.tables import print_rows
from player.errors import InputError
from player.tree import read_tree, summary
from treebuilder.commands.manifest import is_current, read_manifest, record_built, tree_path
from treebuilder.commands.options import (
    add_work_options,
)
from treebuilder.running.logs import start_logging
from treebuilder.verify import verify

EXAMPLES = (
    "echo 'mine = \"--strategy minimax --opener raise\"' > manifest.toml",
    "wordle-builder make manifest.toml",
)


log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "manifest", type=Path, metavar="MANIFEST", help='lines of NAME = "build options"'
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these trees")
    parser.add_argument("--force", action="store_true", help="rebuild even what is up to date")
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    manifest = arguments.manifest
    recipes = read_manifest(manifest)
    if unknown := [name for name in arguments.names if name not in recipes]:
        raise InputError(f"{manifest} has no tree named {unknown[0]!r}")
    rows = []
    for name in arguments.names or recipes:
        recipe, path = recipes[name], tree_path(manifest, name)
        if arguments.force or not is_current(manifest, name, recipe):
            from treebuilder.build import build  # checking alone needs no numba

            started = time.perf_counter()
            build(recipe, arguments.jobs).save(path)
            record_built(manifest, name, recipe)
            log.info("built %s in %.1f s", name, time.perf_counter() - started)
        tree = read_tree(path)
        # Only a weighted tree in a harder mode may fall back on the exceptions that it records.
        verify(tree, None if recipe.weights and recipe.mode != "normal" else recipe.max_depth)
        rows.append(summary(tree))
    print_rows(rows)
