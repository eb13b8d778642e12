"""Several fixed openers: what they cost, and which pairs are worth that search.

An opening goes by a name such as FIRST+SECOND, so that it is ranked and checkpointed like a single opener.
"""

import dataclasses
import heapq
from collections.abc import Sequence

import numpy as np

from player.game.rules import why_illegal
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import IMPOSSIBLE, Array
from treebuilder.puzzle.measures import measure
from treebuilder.puzzle.prepare import puzzle_for, search_weights
from treebuilder.puzzle.puzzle import Position
from treebuilder.running.logs import progress
from treebuilder.running.workers import Workers
from treebuilder.search.openers import Cost, Verdict, verdict_on
from treebuilder.search.searcher import Searcher
from treebuilder.search.shortlist import likely_start, shortlist

FIRST_WORDS = 100  # the best single openers, from which the hunt for pairs starts


def words_of(name: str, length: int) -> tuple[str, ...]:
    """A word may itself hold a plus sign, so a name is cut by length.

    >>> words_of("parse+clint", 5), words_of("1+2=3", 5)
    (('parse', 'clint'), ('1+2=3',))
    """
    return tuple(name[start : start + length] for start in range(0, len(name), length + 1))


def judge_opening(searcher: Searcher, name: str, cutoff: Cost) -> Verdict:
    """The verdict on one word or several. As in `build`, they are played while the mode allows."""
    puzzle = searcher.puzzle
    start, words = searcher.in_mind(puzzle.start), words_of(name, puzzle.length)
    return _verdict_from(searcher, start, words, cutoff)


def _verdict_from(
    searcher: Searcher, position: Position, words: tuple[str, ...], cutoff: Cost
) -> Verdict:
    puzzle, goal = searcher.puzzle, searcher.goal_at(position)
    word = None if why_illegal(words[0], position.turns, puzzle.mode) else words[0]
    if word is None or len(words) == 1 or goal.depth == 0:
        return verdict_on(searcher, position, word, cutoff)
    guess, missed = puzzle.numbers[word], Verdict(Cost(cutoff.loss, IMPOSSIBLE), False)
    wins_late = goal.within == 0 and guess in position.candidates
    loss = int(searcher.stakes[guess]) if wins_late else 0
    total = int(searcher.weights[position.candidates].sum())
    for after in puzzle.split(position, guess).values():
        # Each group gets what is left of the cutoff's loss. Good pairs differ so little in their
        # totals that a cutoff on those would save nothing.
        cost, is_exact = _verdict_from(
            searcher, after, words[1:], Cost(cutoff.loss - loss, IMPOSSIBLE)
        )
        if not is_exact:
            return missed
        loss, total = loss + cost.loss, total + cost.total
    return Verdict(Cost(loss, total), True) if loss <= cutoff.loss else missed


def promising_pairs(workers: Workers, count: int, holding: Sequence[str] = ()) -> list[str]:
    """The `count` pairs with the least estimated totals that were found, best first.

    Estimating every pair would take many minutes. So only the best single openers are tried with
    every partner; then the partners in the best pairs are tried likewise, and so on until those
    pairs hold no word that is untried. With `holding`, just these words are tried.
    """
    best: list[tuple[float, str]] = []
    tried: set[str] = set()
    waiting = set(holding or shortlist(workers.recipe, FIRST_WORDS))
    while waiting:
        with progress("trying partners", len(waiting)) as advance:
            for _, found in workers.run(
                _best_partners, ((word, count) for word in sorted(waiting))
            ):
                best = heapq.nsmallest(count, {*best, *found})
                advance(1)
        tried |= waiting
        length = workers.recipe.lists.length
        leading = {word for _, name in best for word in words_of(name, length)}
        waiting = set() if holding else leading - tried
    return [name for _, name in best]


def _best_partners(recipe: Recipe, task: tuple[str, int]) -> list[tuple[float, str]]:
    """The best pairs that hold a word, each with its estimated total and in its better order."""
    word, count = task
    puzzle = puzzle_for(recipe)
    number, pool = puzzle.numbers[word], puzzle.pool(puzzle.start)
    candidates = likely_start(recipe).candidates
    estimates = np.zeros(len(pool))
    patterns = puzzle.column(candidates, number)
    for pattern in np.unique(patterns):
        group = dataclasses.replace(puzzle.start, candidates=candidates[patterns == pattern])
        estimates += measure(puzzle, group, pool, _usual_totals(len(group.candidates)))[0]
    # So far a word of the pair counts as found third. It is really found first or second.
    can_win = np.isin(pool, candidates)
    estimates -= 2 * (can_win | can_win[number]) + (can_win & can_win[number])
    estimates[[number, *(puzzle.numbers[w] for w in recipe.unplayable if w in puzzle.numbers)]] = (
        np.inf
    )

    def name(partner: int) -> str:
        """Either order makes the same groups, so the word that is likelier to win goes first."""
        return "+".join(sorted([word, puzzle.words[partner]], key=order))

    def order(word: str) -> tuple[int, str]:
        is_candidate = puzzle.numbers[word] < len(puzzle.start.candidates)
        return -(search_weights(recipe, [word])[0] if is_candidate else 0), word

    leaders = np.argsort(estimates, kind="stable")[:count].tolist()
    return [
        (float(estimates[other]), name(other)) for other in leaders if estimates[other] < np.inf
    ]


def _usual_totals(largest: int) -> Array:
    """[size] -> about what a group of that size totals, as fitted to groups of the real answers.

    Sixty-fourths add up without rounding, so a pair gets one estimate from either of its words.

    >>> _usual_totals(4).tolist()
    [0.0, 1.0, 3.0, 5.15625, 7.375]
    """
    sizes = np.arange(largest + 1)
    perfect = np.maximum(2 * sizes - 1, 0)  # one is found by the next guess, and the rest after it
    totals = perfect + 0.16 * np.maximum(sizes - 2, 0) ** 1.2
    return np.asarray(np.round(totals * 64) / 64)
