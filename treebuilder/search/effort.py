"""How hard a search tries, and for how long."""

import time
from typing import NamedTuple

from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import Effort

EXACT = Effort(exact_size=1 << 30, beam=0, reach=0)
REPAIR = Effort(exact_size=60, beam=1, reach=80)  # only asked whether a set can be finished in time
DAILY_BEAM = 8
HARD_BEAM = 32  # hard mode searches only the likely words, and so can afford more
DRAFT_SIZES = (12, 200, 2000)  # see Budget


def beam_effort(beam: int) -> Effort:
    """A wider beam also looks further for the guarantee.

    >>> beam_effort(3)
    Effort(exact_size=12, beam=3, reach=70)
    """
    return Effort(exact_size=12, beam=beam, reach=40 + 10 * beam)


def effort_for(recipe: Recipe) -> Effort:
    usual = HARD_BEAM if recipe.played_for else DAILY_BEAM
    beam = recipe.beam or (usual if recipe.is_daily and not recipe.exact else None)
    return beam_effort(beam) if beam else EXACT


class Budget(NamedTuple):
    effort: Effort
    deadline: float | None = None  # by time.time()
    # Makes a draft of an exact tree: larger sets play their first guess that finishes in time.
    draft_size: int | None = None

    def is_over(self) -> bool:
        return self.deadline is not None and time.time() >= self.deadline


class OutOfTimeError(Exception):
    """A search was stopped before it finished."""
