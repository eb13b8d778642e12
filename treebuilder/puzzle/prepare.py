"""The puzzle that a recipe describes, made once in each process."""

import functools

from player.game.rules import fitting, why_illegal
from treebuilder.inputs.recipe import Recipe
from treebuilder.puzzle.puzzle import Puzzle
from treebuilder.running.sharing import table_memory


@functools.lru_cache(maxsize=1)
def puzzle_for(recipe: Recipe) -> Puzzle:
    """Only the words that still matter after the turns already played."""
    lists, turns = recipe.lists, recipe.turns
    candidates = fitting(lists.guesses, turns) if recipe.candidates == "all" else recipe.answers
    left_out = recipe.avoided.union(candidates)
    probes = [word for word in lists.guesses if word not in left_out]
    if turns:
        probes = [word for word in probes if not why_illegal(word, turns, recipe.mode)]
    # Heaviest first, and among equals the familiar ones; but the avoided ones last.
    weights = zip(candidates, search_weights(recipe, candidates), strict=True)
    tiers = [
        0 if word in recipe.avoided else -2 * weight + (word in recipe.unfamiliar)
        for word, weight in weights
    ]
    decoys = set(candidates).difference(recipe.answers)
    memory = functools.partial(table_memory, recipe)
    return Puzzle(candidates, probes, recipe.mode, turns, tiers, decoys, memory)


def search_weights(recipe: Recipe, words: list[str]) -> list[int]:
    """An avoided word counts as the lightest here, since it is numbered last."""
    weights = recipe.weights or dict.fromkeys(words, 1)
    return [recipe.least_weight if word in recipe.avoided else weights[word] for word in words]


def search_stakes(recipe: Recipe, words: list[str]) -> list[int]:
    """What it costs to lose each word, again with an avoided word as the lightest."""
    stakes = recipe.stakes or dict.fromkeys(words, 1)
    lightest = min(stakes.values())
    return [lightest if word in recipe.avoided else stakes[word] for word in words]
