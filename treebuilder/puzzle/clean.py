"""Taking slurs and obscenities out of a grown tree, without changing its total.

A daily tree never picks such a word. The other strategies know nothing of words' meanings, and their
totals are published. So where one has picked such a word, a clean guess that gives the same total
takes its place. If none is found, the tree stays as it is, and gains a *detour*: the best clean
subtree for that position, which the player takes instead.
"""

import functools
from collections.abc import Callable, Iterator

import numpy as np

from player.advice.limits import plays_needlessly
from player.treefile.tree import Detours, Node, branches, height, with_detours
from player.words.vocabulary import familiarity
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.puzzle.cost import TreeCost, tree_cost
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
        cost = functools.partial(tree_cost, self.recipe, position.turns)
        target = cost(node)
        others: dict[TreeCost, list[Node]] = {}
        for guess, floor in self._clean_guesses(position, self.puzzle.numbers[node["guess"]]):
            if others and floor > max(target, min(others)):
                continue  # it can neither keep the total nor make the best detour
            if other := self._clean_subtree(position, guess):
                fits = len(position.turns) + height(other) <= self.last_turn
                if fits and cost(other) == target:
                    return other, {}
                others.setdefault(cost(other), []).append(other)
        if not others:
            return node, {}
        return node, {"": min(others[min(others)], key=lambda other: familiarity()[other["guess"]])}

    def _clean_guesses(self, position: Position, offender: int) -> Iterator[tuple[int, TreeCost]]:
        """Those that are most like the offending one, each with a lower bound on its cost."""
        puzzle, size = self.puzzle, len(position.candidates)
        pool = puzzle.pool(position)
        merit = most_parts(puzzle, position, pool) + np.isin(pool, position.candidates)
        unlikeness = np.abs(merit - merit[pool == offender])
        ranks = [familiarity()[puzzle.words[guess]] for guess in pool.tolist()]
        ordered = np.lexsort((ranks, unlikeness)).tolist()
        clean = [place for place in ordered if puzzle.words[pool[place]] not in self.offensive]
        for place in clean[: min(MOST_TRIES, 1 + WORDS_REGROWN // size)]:
            # An answer takes three guesses or more, but for one in each group, and the guess itself.
            fewest_guesses = 3 * size - int(merit[place])
            yield int(pool[place]), TreeCost(0, 0, fewest_guesses * self.recipe.least_weight)

    def _clean_subtree(self, position: Position, guess: int) -> Node | None:
        """None if the guess leads to no clean subtree that finishes in time."""
        if not self.puzzle.splits(position, guess):
            return None
        try:
            grown = node_for(self.puzzle, position, guess, self.regrow)
            other = with_detours(*self.cleaned(position, grown))
        except NoTreeError:
            return None
        is_in_time = height(other) <= self.recipe.depth_after(position.turns)
        return other if is_in_time and not _offends_below(other, self.offensive) else None
