"""The one tree builder: a rule for choosing a guess goes in, and a tree comes out."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from player.game.rules import Turn, why_illegal
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Detours, Node, make_node
from treebuilder.inputs.recipe import NoTreeError, Recipe
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.puzzle.puzzle import Position, Puzzle
from treebuilder.running.logs import progress
from treebuilder.running.workers import Workers

Setting = TypeVar("Setting")  # how hard to try, which is only handed on to the task


class Grown(NamedTuple):
    root: Node
    changed: int = 0  # a heuristic's choices that gave way to the depth limit
    slack: int = 0  # how far a search's total may lie above the optimum
    detours: Detours | None = None  # see clean.py


class TooDeepError(NoTreeError):
    """The chosen guesses lead deeper than a tree file can go. Other guesses might not."""


Task = Callable[[Recipe, tuple[Position, Setting]], Grown]
Chooser = Callable[[Position], int]
Subtrees = Mapping[tuple[Turn, ...], Node]


def grow(puzzle: Puzzle, position: Position, choose: Chooser) -> Node:
    """The tree from a position. A last candidate is guessed without asking `choose`."""
    if len(position.turns) >= MAX_DEPTH:
        raise TooDeepError(False, "; the strategy goes deeper than a tree file can")
    if len(position.candidates) == 1:
        return make_node(puzzle.words[position.candidates[0]], True, {})
    return node_for(puzzle, position, choose(position), lambda after: grow(puzzle, after, choose))


def node_for(
    puzzle: Puzzle, position: Position, guess: int, subtree: Callable[[Position], Node]
) -> Node:
    """The node that plays a guess, with the `subtree` of each position that can follow."""
    branches = {pattern: subtree(after) for pattern, after in puzzle.split(position, guess).items()}
    return make_node(puzzle.words[guess], guess in puzzle.answers(position), branches)


def opening_guess(puzzle: Puzzle, position: Position, opener: tuple[str, ...]) -> int | None:
    """The next word of a fixed opening, played whatever is known, until the mode forbids one."""
    played = tuple(guess for guess, _ in position.turns[len(puzzle.start.turns) :])
    if len(played) >= len(opener):
        return None
    word = opener[len(played)]
    return None if why_illegal(word, position.turns, puzzle.mode) else puzzle.numbers[word]


def after_opening(
    puzzle: Puzzle, position: Position, opener: tuple[str, ...]
) -> Iterator[Position]:
    """The positions at which a fixed opening ends. Each is one piece of work for a process."""
    guess = opening_guess(puzzle, position, opener)
    if guess is None:
        yield position
    else:
        for following in puzzle.split(position, guess).values():
            yield from after_opening(puzzle, following, opener)


def grow_after_opening(
    workers: Workers, opener: tuple[str, ...], task: Task[Setting], setting: Setting
) -> Grown:
    """A whole tree, its subtrees grown by the workers, largest first."""
    puzzle = puzzle_for(workers.recipe)
    positions = sorted(
        after_opening(puzzle, puzzle.start, opener), key=lambda at: -len(at.candidates)
    )
    parts = {}
    with progress("growing the tree", sum(len(at.candidates) for at in positions)) as advance:
        for (position, _), part in workers.run(task, ((at, setting) for at in positions)):
            parts[position.turns] = part
            advance(len(position.candidates))
    root = join(puzzle, opener, {turns: part.root for turns, part in parts.items()}, puzzle.start)
    return Grown(
        root,
        sum(part.changed for part in parts.values()),
        sum(part.slack for part in parts.values()),
    )


def join(puzzle: Puzzle, opener: tuple[str, ...], grown: Subtrees, position: Position) -> Node:
    """The whole tree, from a fixed opening and the subtrees grown after it."""
    guess = opening_guess(puzzle, position, opener)
    if guess is None:
        return grown[position.turns]
    return node_for(puzzle, position, guess, lambda after: join(puzzle, opener, grown, after))
