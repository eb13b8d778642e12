"""What the beam needs beyond the proof's data. Candidates are numbered heaviest first."""

from typing import NamedTuple

from treebuilder.kernels.proof.state import Search
from treebuilder.kernels.state import Array

TOO_DEEP = 2  # in signals[STOP]: the search ran out of levels


class Effort(NamedTuple):
    """How far the search looks at sets too large to be searched exactly."""

    exact_size: int  # sets up to this size try every guess
    beam: int  # larger sets try this many guesses,
    reach: int  # or up to this many in looking for one that loses no word


class Space(NamedTuple):
    """Working space. "Zeroed" means that each user leaves it so."""

    guarded: Array  # [level] -> the guarded words (see stakes.py)
    row_starts: Array  # where each candidate's row starts in a panel, lightest first,
    row_weights: Array  # and its weight
    is_shown: Array  # [pattern] -> 1 if some candidate shows it; zeroed
    heaviest: Array  # [pattern] -> the weight of the heaviest candidate that shows it; zeroed
    is_candidate: Array  # [word]; zeroed
    excess: Array  # [guess] -> by how many words the families that it leaves are too large


class Beam(NamedTuple):
    search: Search
    effort: Effort
    table: (
        Array  # [panel, candidate, lane] -> pattern, for guesses that a narrowed pool has dropped
    )
    weights: Array  # [goal, candidate]: for LOSS these are the stakes
    unit_weights: Array  # bytes of 1 if all weights are 1, else empty: bytes count faster
    protected_stake: int
    is_playable: Array  # [word] -> whether it is in the pool: see `may_guess` for the others
    space: Space
