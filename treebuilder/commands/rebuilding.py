"""Building a shipped daily tree again from a longer history, for `update` and `site`."""

import logging
from pathlib import Path

from player.errors import WordleError
from player.treefile.tree import Tree, read_tree
from player.words.weights import PAST_ANSWERS_UNTIL, shipped_history
from treebuilder.commands.build import overrun, save
from treebuilder.inputs.past import PastAnswers
from treebuilder.inputs.recipe import Recipe, for_new_weights, recipe_of, with_history
from treebuilder.verify import verify

log = logging.getLogger(__name__)


def updated_recipe(shipped: Tree, past: PastAnswers, opener: str) -> Recipe:
    recipe = for_new_weights(shipped, opener)
    days = [*shipped_history(), *past.days]
    until = max([PAST_ANSWERS_UNTIL, *past.dated])
    return with_history(recipe, shipped.given_lists, days, until)


def rebuild(recipe: Recipe, path: Path, jobs: int | None) -> None:
    """Build, verify and save a tree, unless the file already holds it."""
    if _is_built(path, recipe):
        log.info("%s is up to date", path.stem)
        return

    from treebuilder.build import build  # loading numba is slow

    log.info("building %s", path.stem)
    tree = build(recipe, jobs)
    log.info("%s", save(tree, path))
    if tree.header.over:  # not named, as some may be answers
        log.warning("%s %s", path.stem, overrun(tree))


def _is_built(path: Path, recipe: Recipe) -> bool:
    """Whether the file holds a sound tree made from this recipe."""
    try:
        tree = read_tree(path)
        made = recipe_of(tree)
        fields = ("opener", "history", "weights", "mode", "familiar")
        is_same = all(getattr(made, field) == getattr(recipe, field) for field in fields)
        return is_same and bool(verify(tree))
    except WordleError:
        return False
