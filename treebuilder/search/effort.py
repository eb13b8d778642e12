"""How hard a search tries, and for how long."""

from typing import NamedTuple

from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.beam.state import Effort

EXACT = Effort(exact_size=1 << 30, beam=0, reach=0)
REPAIR = Effort(exact_size=60, beam=1, reach=80)  # only asked whether a set can be finished in time
DAILY_BEAM = 8
FALLBACK_BEAM = 4  # for what a time limit leaves unsolved


def beam_effort(beam: int) -> Effort:
    """A wider beam also looks further for the guarantee."""
    return Effort(exact_size=12, beam=beam, reach=40 + 10 * beam)


def effort_for(recipe: Recipe) -> Effort:
    beam = recipe.beam or (DAILY_BEAM if recipe.weights else None)
    return beam_effort(beam) if beam else EXACT


class Plan(NamedTuple):
    effort: Effort
    deadline: float | None = None  # by time.time()


class OutOfTimeError(Exception):
    """A search was stopped before it finished."""
