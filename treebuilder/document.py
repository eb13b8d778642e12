"""From a grown root to a whole tree file: the header that says how it was made and what it promises."""

from collections import Counter
from typing import Any

from player.treefile.shape import GOAL_VERSION
from player.treefile.tree import BEST_FOUND, FORMAT, OPTIMAL, VERSION, Detours, Node, Tree, games
from player.words.lists import describe_list
from player.words.weights import Weights
from treebuilder.inputs.recipe import RECORDED_OPTIONS, Recipe
from treebuilder.strategies.registry import CUSTOM_PREFIX, is_heuristic
from treebuilder.verify import statistics


def make_tree(
    recipe: Recipe,
    root: Node,
    changed: int = 0,
    slack: int | None = None,
    detours: Detours | None = None,
) -> Tree:
    """A tree with its header.

    `changed` counts a heuristic's choices that gave way to the depth limit. `slack` is how far the
    total, weighted if the recipe is, may lie above the optimum, if a search has bounded that. It is
    0 only for a proven tree: with `most_within`, one that is also proven to find the most.
    """
    depths = {game[-1][0]: len(game) for game in games(root)}
    stats = statistics(depths, recipe.weights, recipe.most_within, len(recipe.turns))
    allowed = recipe.depth_after(recipe.turns)
    options = {name: value for name in RECORDED_OPTIONS if (value := getattr(recipe, name))}
    if not is_heuristic(recipe.strategy):
        del options["candidates"], options["ties"]
    lists = {
        "answers": recipe.lists.answers,
        "guesses": recipe.lists.guesses,
        "likely": recipe.likely,
        "frequent": recipe.frequent,
    }
    document = {
        "format": FORMAT,
        "version": GOAL_VERSION if recipe.weights or recipe.most_within else VERSION,
        "strategy": recipe.strategy,
        "options": {"opener": list(recipe.opener), **options},
        "mode": recipe.mode,
        "length": recipe.lists.length,
        "alphabet": recipe.lists.alphabet,
        "from": [{"guess": guess, "pattern": pattern} for guess, pattern in recipe.turns],
        "promise": {
            "max_depth": recipe.max_depth,
            "over": sorted(word for word in depths if depths[word] > allowed),
        },
        "optimality": _optimality(stats, slack),
        "stats": stats | {"changed": changed},
        "lists": {role: describe_list(words) for role, words in lists.items() if words},
        **({"weights": _packed(recipe.weights)} if recipe.weights else {}),
        **({"detours": detours} if detours else {}),
        "root": root,
    }
    return Tree(document, recipe.strategy.removeprefix(CUSTOM_PREFIX), recipe.lists.tiled)


def _optimality(stats: dict[str, Any], slack: int | None) -> dict[str, Any]:
    """
    >>> _optimality({"total": 5, "weighted_total": 90}, slack=2)
    {'status': 'best found', 'lower_bound': None, 'weighted_lower_bound': 88}
    """
    claim: dict[str, Any] = {"status": OPTIMAL if slack == 0 else BEST_FOUND, "lower_bound": None}
    if slack is None:
        return claim
    if "weighted_total" in stats:
        return claim | {"weighted_lower_bound": stats["weighted_total"] - slack}
    return claim | {"lower_bound": stats["total"] - slack}


def _packed(weights: Weights) -> dict[str, Any]:
    """Most words share one weight, which is stored once.

    >>> _packed({"cigar": 9, "aahed": 1, "aalii": 1})
    {'default': 1, 'words': {'cigar': 9}}
    """
    default = Counter(sorted(weights.values())).most_common(1)[0][0]
    return {
        "default": default,
        "words": {word: weights[word] for word in sorted(weights) if weights[word] != default},
    }
