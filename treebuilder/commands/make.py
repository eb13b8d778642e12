import contextlib
import logging
import time
from argparse import Namespace
from pathlib import Path
from typing import NoReturn

from player.commands.console import Parser
from player.commands.tables import print_rows
from player.errors import InputError
from player.outputs import check_not_an_input
from player.treefile.tree import read_tree, summary
from treebuilder.commands.lockfile import check_outputs, is_current, record_built, tree_path
from treebuilder.commands.options import (
    add_tree_options,
    add_work_options,
    input_files,
    tree_recipe,
)
from treebuilder.commands.verify import print_verdict
from treebuilder.inputs.manifest import BACKSLASH_HINT, Entry, read_entries, split_options
from treebuilder.inputs.recipe import RECORDED_OPTIONS, Recipe, recipe_of
from treebuilder.reports.verdict import verdict_on
from treebuilder.running.logs import start_logging
from treebuilder.verify import VerifyError

EXAMPLES = (
    "echo 'mine = \"--strategy minimax --opener raise\"' > manifest.toml",
    "wordle-builder make manifest.toml",
)


log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "manifest", type=Path, metavar="MANIFEST", help='lines of NAME = "build options"'
    )
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="only these trees; one marked on_request is built only if named",
    )
    parser.add_argument("--force", action="store_true", help="rebuild even what is up to date")
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    manifest = arguments.manifest
    entries = read_entries(manifest)
    recipes = _recipes(manifest, entries)
    if unknown := [name for name in arguments.names if name not in recipes]:
        raise InputError(f"{manifest} has no tree named {unknown[0]!r}")
    check_outputs(manifest, arguments.names or recipes)
    if not entries:
        log.warning("%s lists no trees", manifest)
    rows, verdicts = [], []
    for name in arguments.names or recipes:
        entry, recipe, path = entries[name], recipes[name], tree_path(manifest, name)
        if entry.on_request and not arguments.names:
            _check_kept_tree(manifest, name, recipe)
        elif arguments.force or not is_current(manifest, name, recipe):
            from treebuilder.build import build  # checking alone needs no numba

            started = time.perf_counter()
            build(recipe, arguments.jobs).save(path)
            record_built(manifest, name, recipe)
            log.info("built %s in %.1f s", name, max(0.1, time.perf_counter() - started))
        tree = read_tree(path)
        # Only a daily tree in a harder mode may fall back on the exceptions that it records.
        may_go_over = recipe.is_daily and recipe.mode != "normal"
        verdicts.append(verdict_on(tree, None if may_go_over else recipe.max_depth))
        if entry.least_total not in (None, total := tree.header.stats.total):
            raise VerifyError(
                f"{path} totals {total:,}, but {manifest} gives a least_total of {entry.least_total:,}"
            )
        rows.append(summary(tree))
    print_rows(rows)
    print_verdict(verdicts, after_table=True)


class _EntryParser(Parser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def _recipes(manifest: Path, entries: dict[str, Entry]) -> dict[str, Recipe]:
    """The files that an entry names are found beside the manifest."""
    parser = _EntryParser(add_help=False)
    add_tree_options(parser)
    recipes, inputs = {}, [manifest]
    for name, entry in entries.items():
        try:
            arguments = parser.parse_args(split_options(entry.options))
            with contextlib.chdir(manifest.parent):
                recipes[name] = tree_recipe(arguments)
                inputs += input_files(arguments)
        except ValueError as error:
            # In double quotes, the \n of lists\new.txt has become a line break.
            hint = "" if entry.options.isprintable() else BACKSLASH_HINT
            raise InputError(f"{manifest}, {name}: {error}{hint}") from error
    for name in recipes:
        check_not_an_input(tree_path(manifest, name), inputs)
    return recipes


def _check_kept_tree(manifest: Path, name: str, recipe: Recipe) -> None:
    """A tree that is not rebuilt must at least be the one that its entry describes."""
    path, remedy = tree_path(manifest, name), f"`wordle-builder make {manifest} {name}` builds it"
    if not path.exists():
        raise InputError(f"{path} is missing, and is built only on request: {remedy}")
    recorded = recipe_of(read_tree(path))
    for field in (
        "strategy",
        "lists",
        "opener",
        "turns",
        "mode",
        "max_depth",
        "weights",
        *RECORDED_OPTIONS,
    ):
        if getattr(recorded, field) != getattr(recipe, field):
            raise VerifyError(f"{path} differs from its entry in its {field}: {remedy}")
