"""Checking that no tree has a smaller total than a given one, weighted if that one is.

A claim says that a position costs at least so much. It holds if every guess there does, given the
claims about that guess's groups. Groups are smaller than their position, so no claim can lean on
itself. The rules that the comments cite by number are proved in docs/certificates.md.
"""

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any, BinaryIO

import numpy as np

from player.errors import InputError, NoSolutionError
from player.game.notation import counted
from player.treefile.tree import Node, Tree
from treebuilder.certificate import reader
from treebuilder.certificate.game import CheckerGame, CheckerPosition, Rules, game_for, pattern_of

# Where the opener ends, by the patterns that it showed: the position, and the tree's total from it.
Goals = dict[tuple[str, ...], tuple[CheckerPosition, int]]
# Calls a function on each of so many items, in any order, perhaps in other processes.
Run = Callable[[Callable[[Any], Any], Iterable[Any], int], Iterable[Any]]


class NotShownError(NoSolutionError):
    """The tree is not optimal, or this certificate does not show that it is."""


def in_turn(function: Callable[[Any], Any], items: Iterable[Any], count: int) -> Iterable[Any]:
    return map(function, items)


def check(tree: Tree, file: BinaryIO, run: Run = in_turn) -> tuple[str, ...]:
    """The opener for which the tree is shown optimal: no words, if it is so over all openers."""
    rules = rules_of(tree)
    header, parts = reader.read(file, tree)
    count = sum(1 for _ in parts)  # damage anywhere is found now, not after minutes of work
    # It may show more than the tree says of itself, by fixing fewer words, but never less.
    opener = tree.header.options.opener[: header[-1].count(" ")]
    if why := reader.mismatch(header, reader.header_for(tree, opener)):
        raise NotShownError(why)

    game = game_for(rules)
    goals = goals_of(game, tree.root, opener)
    unrefuted = {patterns: set(rivals(game, *goal)) for patterns, goal in goals.items()}
    tasks = ((goals.get(part.patterns), part) for part in reader.read(file, tree)[1])
    for patterns, refuted in run(functools.partial(check_part, rules), tasks, count):
        unrefuted[patterns].difference_update(refuted)
    for patterns, guesses in unrefuted.items():
        if guesses:
            where = f" after {' '.join(patterns)}" if patterns else ""
            raise NotShownError(f"nothing rules out the guess {game.words[min(guesses)]}{where}")
    return opener


def rules_of(tree: Tree) -> Rules:
    answers, guesses, _ = tree.lists
    weights = tuple(tree.weights[word] for word in answers) if tree.weights else ()
    return Rules(answers, guesses, tree.mode, tree.max_depth, tree.start, weights)


def goals_of(game: CheckerGame, root: Node, opener: tuple[str, ...]) -> Goals:
    """Play the whole tree. It is optimal if no goal can be met for less (rule 7)."""
    goals: Goals = {}

    def play(
        node: Node, position: CheckerPosition, patterns: tuple[str, ...], opening: bool
    ) -> int:
        pool, left = game.pool(position.required, position.forbidden), game.left - len(patterns)
        guess, size = game.numbers.get(node.get("guess", ""), -1), len(position.candidates)
        if left < 1 or guess not in pool:
            raise NotShownError(f"the tree breaks its own rules after {' '.join(patterns)!r}")
        word = opener[len(patterns)] if opening and len(patterns) < len(opener) else ""
        is_fixed = game.numbers.get(word, -1) in pool
        if is_fixed and word != node["guess"]:
            raise NotShownError(f"the tree plays {node['guess']} where its opener has {word}")
        total = game.weight(position.candidates)
        for group in game.groups(position, guess):
            pattern = pattern_of(node["guess"], game.words[group[0]])
            after = game.after(position, game.facts[guess], group)
            branch = node.get("next", {}).get(pattern, {})
            total += play(branch, after, (*patterns, pattern), is_fixed)
        if opening and not is_fixed:
            # Rule 3 does not hold within an opener, whose words are played even when useless.
            goals[patterns] = position._replace(left=int(min(left, size))), total
        return total

    play(root, game.start, (), True)
    return goals


def check_part(
    rules: Rules, task: tuple[tuple[CheckerPosition, int] | None, reader.Part]
) -> tuple[tuple[str, ...], list[int]]:
    """A part's goal, and the guesses that it shows to be no better there than the tree's."""
    game, (goal, part) = game_for(rules), task
    if goal is None:
        raise NotShownError(f"the opener does not end at {' '.join(part.patterns)[:80]!r}")
    named = {word for claim in part.claims for word in claim[1:3]}.union(part.refuted)
    if unknown := named.difference(game.numbers):
        raise InputError(f"damaged certificate: {min(unknown)!r} is not in the lists")

    positions, bounds, size = [goal[0]], {}, 0
    groups = functools.lru_cache(20)(lambda parent, guess: game.groups(positions[parent], guess))
    for parent, word, answer, bound in part.claims:
        guess, member = game.numbers[word], game.numbers[answer]
        group = next((group for group in groups(parent, guess) if member in group), None)
        if not group:
            raise NotShownError(f"a claim names no position: {word} leaves no group with {answer}")
        positions.append(game.after(positions[parent], game.facts[guess], group))
        bounds[positions[-1]] = bound
        if (size := size + reader.items(positions[-1])) > reader.MOST_ITEMS_IN_A_PART:
            raise InputError("damaged certificate: a part holds too many candidates and facts")

    refuted = [game.numbers[word] for word in part.refuted]
    require(game, bounds, *goal, refuted)
    for position, bound in bounds.items():
        require(game, bounds, position, bound, rivals(game, position, bound))
    return part.patterns, refuted


def rivals(game: CheckerGame, position: CheckerPosition, bound: float) -> list[int]:
    """The guesses that counting alone does not show to cost at least the bound."""
    if bound <= 2 * game.weight(position.candidates):
        pool = np.array(position.candidates)  # no other word costs less than that (rule 5)
    else:
        pool = game.pool(position.required, position.forbidden)
    return list(pool[game.floors(position, pool) < bound].tolist())


def require(
    game: CheckerGame,
    bounds: Mapping[CheckerPosition, float],
    at: CheckerPosition,
    bound: float,
    guesses: list[int],
) -> None:
    """Each of the guesses must cost at least the bound (rule 6)."""
    whole = game.weight(at.candidates)
    for guess in guesses:
        cost: float = whole  # a Python integer, and so exact, unless it is infinite
        for group in game.groups(at, guess):
            least = game.free_bound(group, at.left - 1)
            if len(group) > 2:  # the free bound is exact for smaller ones
                least = max(least, bounds.get(game.after(at, game.facts[guess], group), 0))
            cost += least
        if not cost >= bound:  # unlike `<`, this also refuses what is not a number
            raise NotShownError(
                f"guessing {game.words[guess]} with {counted(len(at.candidates), 'candidate')}, such as "
                f"{game.words[at.candidates[0]]}, is shown to cost {cost:,.0f}, not {bound:,.0f}"
            )
