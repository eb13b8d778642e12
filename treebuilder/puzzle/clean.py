"""Taking slurs and obscenities out of a grown tree, without changing its total.

A daily tree never picks such a word. The other strategies know nothing of words' meanings, and their
totals are published. So where one has picked such a word, a clean guess that gives the same total
takes its place. If none is found, the tree stays as it is, and gains a *detour*: the best clean
subtree for that position, which the player takes instead.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator

import numpy as np

from player.advice.limits import plays_needlessly
from player.tree import Detours, Node, branches, height, with_detours
from player.words.vocabulary import familiarity
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.puzzle.cost import tree_cost
from treebuilder.puzzle.grow import Grown, Setting, Task, node_for
from treebuilder.puzzle.measures import most_parts
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.workers import Workers

# Each guess that is tried costs a whole subtree, so a large set tries fewer.
MOST_TRIES, WORDS_REGROWN = 200, 10_000


def without_offence(grown: Grown, workers: Workers, task: Task[Setting], setting: Setting) -> Grown:
    """`task` grows the strategy's subtree for a position, as it did for this tree."""
    recipe = workers.recipe
    if recipe.is_daily or recipe.time_limit or not _offends_below(grown.root, recipe.offensive):
        return grown
    root, detours = workers.run_one(_clean_tree, (grown.root, task, setting))
    return grown._replace(root=root, detours=detours)


def _offends_below(node: Node, offensive: frozenset[str]) -> bool:
    children = branches(node).values()
    return plays_needlessly(node, offensive) or any(
        _offends_below(each, offensive) for each in children
    )


def _clean_tree(recipe: Recipe, item: tuple[Node, Task[Setting], Setting]) -> tuple[Node, Detours]:
    root, task, setting = item
    cleaner = _Cleaner(
        recipe, lambda position: task(recipe, (position, setting)).root, height(root)
    )
    return cleaner.cleaned(cleaner.puzzle.start, root)


class _Cleaner:
    def __init__(self, recipe: Recipe, regrow: Callable[[Position], Node], worst: int) -> None:
        self.puzzle, self.offensive, self.regrow = puzzle_for(recipe), recipe.offensive, regrow
        self.last_turn = len(recipe.turns) + worst  # the tree's worst case must stay, too
        self.recipe = recipe

    def cleaned(self, position: Position, node: Node) -> tuple[Node, Detours]:
        """A subtree with the same total, and the detours that it still needs."""
        if not _offends_below(node, self.offensive):
            return node, {}
        if plays_needlessly(node, self.offensive):
            return self._replaced(position, node)
        following = self.puzzle.split(position, self.puzzle.numbers[node["guess"]])
        children: dict[str, Node] = {}
        detours: Detours = {}
        for pattern, child in branches(node).items():
            children[pattern], below = self.cleaned(following[pattern], child)
            detours |= {f"{pattern} {path}".strip(): other for path, other in below.items()}
        return node | {"next": children}, detours

    def _replaced(self, position: Position, node: Node) -> tuple[Node, Detours]:
        others, cost = [], functools.partial(tree_cost, self.recipe, position.turns)
        for other in self._clean_subtrees(position, self.puzzle.numbers[node["guess"]]):
            fits = len(position.turns) + height(other) <= self.last_turn
            if fits and cost(other) == cost(node):
                return other, {}
            others.append(other)
        others.sort(key=lambda other: (cost(other), familiarity()[other["guess"]]))
        return node, {"": others[0]} if others else {}

    def _clean_subtrees(self, position: Position, offender: int) -> Iterator[Node]:
        """Each that finishes in time, from the guesses that are most like the offending one."""
        puzzle, depth = self.puzzle, self.recipe.depth_after(position.turns)
        pool = puzzle.pool(position)
        merit = most_parts(puzzle, position, pool) + np.isin(pool, position.candidates)
        unlikeness = np.abs(merit - merit[pool == offender])
        ranks = [familiarity()[puzzle.words[guess]] for guess in pool.tolist()]
        ordered = pool[np.lexsort((ranks, unlikeness))].tolist()
        clean = [guess for guess in ordered if puzzle.words[guess] not in self.offensive]
        for guess in clean[: min(MOST_TRIES, 1 + WORDS_REGROWN // len(position.candidates))]:
            with contextlib.suppress(NoTreeError):
                if puzzle.splits(position, guess):
                    grown = node_for(puzzle, position, guess, self.regrow)
                    other = with_detours(*self.cleaned(position, grown))
                    if height(other) <= depth and not _offends_below(other, self.offensive):
                        yield other
