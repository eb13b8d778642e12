"""What a grown tree costs, by the goal of its recipe."""

from typing import NamedTuple

from player.game.rules import Turn
from player.treefile.tree import Node, games
from treebuilder.inputs.recipe import Recipe


class TreeCost(NamedTuple):
    """Compared as a tuple. With no weights, each answer weighs 1."""

    likely_loss: int  # in hard mode, the stakes of the likely words that are found late
    loss: int  # the weight of the answers that are found late
    total: int  # the guesses for each answer, times its weight


def tree_cost(recipe: Recipe, turns: tuple[Turn, ...], node: Node) -> TreeCost:
    """Of a subtree that follows these turns."""
    guesses = {game[-1][0]: len(game) for game in games(node)}
    within = recipe.within_after(turns)
    lost = [word for word, count in guesses.items() if count > within]
    stakes = recipe.stakes or {}
    return TreeCost(
        sum(stakes[word] for word in recipe.played_for.intersection(lost)),
        recipe.weight_of(lost),
        sum(recipe.weight_of([word]) * count for word, count in guesses.items()),
    )
