from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from player.commands.console import Parser, printable, say
from player.commands.tables import print_rows
from player.errors import InputError, NoSolutionError, WordleError
from player.game.notation import counted, show_turns
from player.treefile.catalog import load_tree, shipped_folder
from player.treefile.tree import Tree, summary
from treebuilder.certificate.scope import check_covered
from treebuilder.commands.options import TREES_HELP, add_format, add_work_options, depth_limit
from treebuilder.inputs.manifest import read_entries
from treebuilder.reports.verdict import Verdict, verdict_lines, verdict_on
from treebuilder.running.compiler import require_numba
from treebuilder.verify import VerifyError, verify

EXAMPLES = ("wordle-builder verify", "wordle-builder verify optimal daily")


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "trees",
        nargs="*",
        metavar="TREE",
        help=f"{TREES_HELP} (default: the shipped ones, which must win within six)",
    )
    parser.add_argument(
        "--max-depth", type=depth_limit, metavar="N", help="also fail if any word takes more"
    )
    parser.add_argument(
        "--certificate",
        type=Path,
        metavar="FILE",
        help="also fail unless this file, written by `certify`, shows that the tree is optimal",
    )
    add_format(parser)
    add_work_options(parser)


def run(arguments: Namespace) -> int:
    if arguments.certificate:
        return _verify_optimal(arguments)
    rows, verdicts, status = [], [], 0
    for name in arguments.trees or _shipped_files():
        try:
            tree = load_tree(name)
            verdicts.append(verdict_on(tree, arguments.max_depth))
            rows.append(_row(tree))
            if not (arguments.trees or verdicts[-1].holds):
                raise VerifyError(f"{tree.source}: it breaks the promise of a win within six")
        except WordleError as error:
            say(f"wordle-builder: {error}")
            status = max(status, error.status)
    if arguments.trees or arguments.format != "table":
        print_rows(rows, arguments.format)
    if arguments.format == "table":
        print_verdict(verdicts, after_table=bool(arguments.trees))
    return status


def print_verdict(verdicts: Sequence[Verdict], after_table: bool) -> None:
    if verdicts:
        print("\n" * after_table + printable("\n".join(verdict_lines(verdicts))))


def _shipped_files() -> list[Path]:
    """By the manifest, so that a missing file is noticed."""
    folder = shipped_folder()
    return [folder / f"{name}.json" for name in read_entries(folder / "manifest.toml")]


def optimal_for(tree: Tree, opener: tuple[str, ...]) -> str:
    words = ",".join(map(tree.alphabet.spelt, opener))
    scope = f"for the opener {words}" if opener else "over all openers"
    return f"optimal under its weights {scope}" if tree.weights else f"optimal {scope}"


def _row(tree: Tree) -> dict[str, object]:
    return summary(tree) | {"distribution": tree.header.stats.distribution}


def _verify_optimal(arguments: Namespace) -> int:
    if len(arguments.trees) != 1:
        raise InputError("a certificate is for one tree: give that one, and no other")
    tree, path = load_tree(arguments.trees[0]), arguments.certificate
    check_covered(tree)
    with path.open("rb") as file:
        if not file.seekable():
            raise InputError(f"{path}: a certificate is read twice, so it cannot be a pipe")
        verify(tree, arguments.max_depth)

        # Only a certificate needs numba and workers, which are slow to load.
        require_numba()
        from treebuilder.certificate.checker import check
        from treebuilder.certificate.spread import spread
        from treebuilder.running.logs import start_logging

        start_logging(arguments.quiet, arguments.verbose)
        try:
            opener = check(tree, file, spread("checking", tree, arguments.jobs))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        except NoSolutionError as error:
            why = tree.alphabet.spelt(str(error))
            raise NoSolutionError(
                f"{path} does not show that {tree.source} is optimal: {why}"
            ) from None
    if arguments.format == "table":
        print(_what_was_shown(tree, opener))
    else:
        print_rows([_row(tree) | {"shown": optimal_for(tree, opener)}], arguments.format)
    return 0


def _what_was_shown(tree: Tree, opener: tuple[str, ...]) -> str:
    rivals = "no tree that opens so" if opener else "no tree"
    game = [
        f"{counted(len(tree.lists.answers), 'answer')} and {counted(len(tree.lists.guesses), 'guess')}",
        f"{tree.mode} mode",
        f"within {counted(tree.max_depth, 'guess')}" if tree.max_depth else "no depth limit",
        f"after {tree.alphabet.spelt(show_turns(tree.start))}" if tree.start else "",
    ]
    stats = tree.header.stats
    less = (
        f"has a weighted total under {stats.weighted_total:,}"
        if tree.weights
        else f"totals less than {stats.total:,}"
    )
    return (
        f"{tree.name} is {optimal_for(tree, opener)}: {rivals} {less}\n"
        f"the game: {', '.join(filter(None, game))}"
    )
