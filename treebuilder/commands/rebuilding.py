"""Building a shipped daily tree again from a longer history, for `update` and `site`."""

import dataclasses
import logging
from pathlib import Path

from player.errors import WordleError
from player.treefile.tree import Tree, read_tree
from player.words.weights import PAST_ANSWERS_UNTIL, shipped_history
from treebuilder.commands.build import overrun, save
from treebuilder.inputs.past import PastAnswers
from treebuilder.inputs.recipe import Recipe, for_new_weights, lost_promise, recipe_of, with_history
from treebuilder.verify import verify

log = logging.getLogger(__name__)


def updated_recipe(shipped: Tree, past: PastAnswers, opener: str) -> Recipe:
    recipe = for_new_weights(shipped, opener)
    days = [*shipped_history(), *past.days]
    until = max([PAST_ANSWERS_UNTIL, *past.dated])
    return with_history(recipe, shipped.given_lists, days, until)


def rebuild(recipe: Recipe, path: Path, jobs: int | None, is_favourite: bool = False) -> None:
    """Build, verify and save a tree, unless the file already holds it.

    A past answer is a likely word for good, so a rare one may cost an opener its promise in hard
    mode. Then another opener is found, unless this one is the user's favourite.
    """
    may_change_opener = bool(recipe.played_for) and not is_favourite
    if _is_built(path, recipe, may_change_opener):
        log.info("%s is up to date", path.stem)
        return

    from treebuilder.build import build  # loading numba is slow

    log.info("building %s", path.stem)
    tree = build(recipe, jobs)
    if may_change_opener and lost_promise(tree):
        log.info("%s cannot save every likely word: looking for another opener", tree.opener)
        tree = build(dataclasses.replace(recipe, opener=()), jobs)
    log.info("%s", save(tree, path))
    if tree.header.over:  # not named, as some may be answers
        level = logging.WARNING if lost_promise(tree) else logging.INFO
        log.log(level, "%s %s", path.stem, overrun(tree))


def _is_built(path: Path, recipe: Recipe, may_change_opener: bool) -> bool:
    """Whether the file holds a sound tree made from this recipe."""
    try:
        tree = read_tree(path)
        made = recipe_of(tree)
        fields = ("history", "weights", "mode", "familiar")
        is_same = all(getattr(made, field) == getattr(recipe, field) for field in fields)
        if may_change_opener:
            opens_well = made.opener in (recipe.opener, ()) and not lost_promise(tree)
        else:
            opens_well = made.opener == recipe.opener
        return is_same and opens_well and bool(verify(tree))
    except WordleError:
        return False
