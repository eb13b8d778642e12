"""How kind a guess's colours were. The player's review and the builder's both measure it so."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from player.game.figures import nearest
from player.game.rules import Turn, grouped, is_win

TOP_SCORE = 99  # of luck, and of skill


class Outcome(NamedTuple):
    left: int  # how many candidates remain; none after a win
    luck: int  # the percentage of answers that would have left more, ties counting half


def outcome(
    turn: Turn, candidates: Iterable[str], weights: Mapping[str, int] | None = None
) -> Outcome:
    """Without weights, every candidate is as likely as any other.

    >>> outcome(("cat", "BGG"), ["bat", "cat", "cot", "hat"])
    Outcome(left=2, luck=25)
    """
    guess, pattern = turn
    groups = grouped(guess, candidates)
    left = 0 if is_win(pattern) else len(groups[pattern])
    worse = whole = 0.0
    for shown, group in groups.items():
        weight = sum(weights[word] for word in group) if weights else len(group)
        would_leave = 0 if is_win(shown) else len(group)
        worse += weight * (1 if would_leave > left else 0.5 if would_leave == left else 0)
        whole += weight
    return Outcome(left, min(TOP_SCORE, nearest(100 * worse / whole)))
