"""Writing a certificate: sharing the guesses to refute among parts, and each part's text."""

import functools
import gzip
import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from player.game.notation import counted, show_turns
from player.treefile.tree import Tree
from treebuilder.certificate import reader
from treebuilder.certificate.checker import (
    NotShownError,
    Run,
    goals_of,
    in_turn,
    rivals,
    rules_of,
)
from treebuilder.certificate.game import CheckerGame, CheckerPosition, Rules, game_for
from treebuilder.certificate.prover import Claim, Prover, TooLargeError

LARGE_GOAL = 300  # candidates; the guesses of a smaller goal share too many claims to be parted
GUESSES_IN_A_TASK = 100
LIKELIEST_RIVALS = 10
FULL_ENOUGH = 0.25  # a part takes no further guess once it is this full

log = logging.getLogger(__name__)


class Task(NamedTuple):
    number: int
    turns: tuple[tuple[str, str], ...]  # those of the opener
    position: CheckerPosition
    total: int  # the tree's, from here
    guesses: list[int]


def certificate_for(tree: Tree, opener: tuple[str, ...], run: Run = in_turn) -> bytes:
    """Proof that no tree with this opener, or with any if it has no words, totals less.

    The bytes do not depend on how the work is run.
    """
    rules = rules_of(tree)
    game = game_for(rules)
    tasks: list[Task] = []
    # Small goals first, where a tree that is not optimal is soonest found out.
    for patterns, (position, total) in sorted(
        goals_of(game, tree.root, opener).items(), key=lambda goal: len(goal[1][0].candidates)
    ):
        turns = tuple(zip(opener, patterns, strict=False))
        for guesses in _shared_out(game, position, rivals(game, position, total)):
            tasks.append(Task(len(tasks), turns, position, total, guesses))
    done = sorted(run(functools.partial(_prove, rules, tree.alphabet.spellings), tasks, len(tasks)))
    first = reader.WEIGHTED_START if rules.weights else reader.PLAIN_START
    header = _packed([first, *reader.header_for(tree, opener)])
    return b"".join([header, *(parts for _, parts in done), _packed(["end"])])


def _shared_out(
    game: CheckerGame, position: CheckerPosition, guesses: list[int]
) -> list[list[int]]:
    """The likeliest to beat the tree come first. Then words with the same letters go together,
    since they leave many of the same groups."""
    pool = game.pool(position.required, position.forbidden)
    if not guesses:
        return []
    floors = game.floors(position, pool)[pool.searchsorted(guesses)]
    guesses = [guess for _, guess in sorted(zip(floors.tolist(), guesses, strict=True))]
    if len(position.candidates) < LARGE_GOAL:
        return [guesses]
    rest = sorted(guesses[LIKELIEST_RIVALS:], key=lambda guess: sorted(set(game.words[guess])))
    starts = range(0, len(rest), GUESSES_IN_A_TASK)
    return [guesses[:LIKELIEST_RIVALS], *(rest[at : at + GUESSES_IN_A_TASK] for at in starts)]


def _prove(rules: Rules, spellings: Mapping[str, str], task: Task) -> tuple[int, bytes]:
    game = game_for(rules)
    words = [spellings.get(word, word) for word in game.words]
    where = f"after {show_turns(task.turns)}" if task.turns else "as the opener"
    log.debug("ruling out %s %s", counted(len(task.guesses), "guess"), where)
    parts, prover, refuted = [], Prover(game), []
    for guess in task.guesses:
        try:
            cost = prover.refute(task.position, None, guess, task.total)
        except TooLargeError:
            raise TooLargeError(
                f"this proof is too large for a certificate: ruling out {game.words[guess]} "
                f"{where} needs more claims than a part may hold"
            ) from None
        if cost < task.total:
            total = "weighted total" if game.is_weighted else "total"
            raise NotShownError(
                f"not optimal: {game.words[guess]} {where} finds the "
                f"{counted(len(task.position.candidates), 'answer')} there in a {total} of {cost:,.0f}, "
                f"and the tree takes {task.total:,}"
            )
        refuted.append(guess)
        if prover.fullness > FULL_ENOUGH or guess == task.guesses[-1]:
            parts.append(_packed(_lines(game, words, task, refuted, prover.claims.values())))
            prover, refuted = Prover(game), []
    return task.number, b"".join(parts)


def _lines(
    game: CheckerGame, words: list[str], task: Task, refuted: list[int], claims: Iterable[Claim]
) -> Iterator[str]:
    yield " ".join(["part", *(pattern for _, pattern in task.turns)])
    yield from (f"refute {words[guess]}" for guess in refuted)
    numbers: dict[Claim | None, int] = {None: 0}
    for claim in claims:
        candidates = claim.position.candidates
        if claim.bound > game.free_bound(candidates, claim.position.left):
            numbers[claim] = len(numbers)
            guess, answer = words[claim.guess], words[candidates[0]]
            yield f"claim {numbers[claim.parent]} {guess} {answer} {claim.bound:.0f}"


def _packed(lines: Iterable[str]) -> bytes:
    """Gzip files can be joined end to end, so each task compresses its own lines."""
    return gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0)
