import logging
from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser
from player.game.figures import percent
from player.game.notation import counted, listing
from player.treefile.tree import OPTIMAL, Tree, summary
from treebuilder.commands.options import (
    add_destination,
    add_tree_options,
    add_work_options,
    destination,
    tree_recipe,
)
from treebuilder.inputs.recipe import check_recipe, lost_promise, recipe_of
from treebuilder.reports.figures import percentage
from treebuilder.running.logs import start_logging

EXAMPLES = (
    "wordle-builder build --strategy entropy --opener salet --out entropy.json",
    "wordle-builder build --strategy optimal --mode hard --opener crane --save crane",
    "wordle-builder build --strategy optimal --from crane:BBBBB --out position.json",
)
MOST_WORDS_NAMED = 12

log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
    add_destination(parser)
    add_tree_options(parser)
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    recipe = tree_recipe(arguments)
    check_recipe(recipe)
    out = destination(arguments)

    from treebuilder.build import build  # loading numba is slow, so bad input is refused first

    tree = build(recipe, arguments.jobs)
    log.info("%s", save(tree, out))
    if lost := lost_promise(tree):
        named = tree.alphabet.spelt(listing(lost, MOST_WORDS_NAMED))
        log.warning("no guarantee was found: the tree %s: %s", overrun(tree), named)
    elif tree.header.over:
        log.info("the tree %s", overrun(tree))


def save(tree: Tree, path: Path) -> str:
    """Write a tree, and return a line that says so."""
    verb = "replaced" if path.is_file() else "wrote"
    tree.save(path)
    return f"{verb} {path}: {_describe(tree)}"


def overrun(tree: Tree) -> str:
    """How much of a daily tree goes over its limit."""
    over = tree.header.over
    share = sum((tree.weights or {})[word] for word in over) / (tree.header.stats.weight or 1)
    limit, words = counted(tree.attempts, "guess"), counted(len(over), "word")
    figures = f"takes more than {limit} on {words}, {percent(share)} of the weight"
    if not recipe_of(tree).played_for:
        return figures
    if lost := lost_promise(tree):
        return f"{figures}, including {counted(len(lost), 'likely word')}"
    return f"is a sure win on every likely word, and {figures}"


def _describe(tree: Tree) -> str:
    facts = summary(tree)
    weighted_total = tree.strategy != "daily" and tree.header.stats.weighted_total
    parts = [
        f"opens {tree.opener}",
        f"total {facts['total']:,} over {counted(facts['answers'], 'answer')}",
        f"weighted total {weighted_total:,}" if weighted_total else "",
        f"expected {facts['expected']:.4f}" if facts["expected"] else f"mean {facts['mean']:.4f}",
        _wins(tree),
        f"worst {facts['worst']}",
        f"{counted(facts['changed'], 'choice')} changed to fit" if facts["changed"] else "",
        facts["status"],
        "" if tree.header.status == OPTIMAL else _bound(tree),
    ]
    return ", ".join(filter(None, parts))


def _bound(tree: Tree) -> str:
    header = tree.header
    if header.weighted_lower_bound and header.stats.weight:
        rounded_down = 10_000 * header.weighted_lower_bound // header.stats.weight / 10_000
        return f"lower bound {rounded_down:.4f} expected"
    return f"lower bound {header.lower_bound:,}" if header.lower_bound else ""


def _wins(tree: Tree) -> str:
    stats, within = tree.header.stats, tree.header.options.most_within
    if stats.within is None:
        return ""
    if stats.weight:
        return f"{percentage(stats.within, stats.weight):.2f}% of the weight within {within}"
    return f"{stats.within:,} within {within}"
