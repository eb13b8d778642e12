"""The puzzle that a recipe describes, made once in each process."""

import contextlib
import functools
from pathlib import Path

from player.errors import InputError
from player.game.rules import fitting, why_illegal
from treebuilder.inputs.recipe import Recipe
from treebuilder.puzzle.puzzle import Puzzle, padded, table_type

GIGABYTE = 1 << 30


@functools.lru_cache(maxsize=1)
def puzzle_for(recipe: Recipe) -> Puzzle:
    """Only the words that still matter after the turns already played."""
    lists, turns = recipe.lists, recipe.turns
    candidates = fitting(lists.guesses, turns) if recipe.candidates == "all" else recipe.answers
    left_out = recipe.avoided.union(candidates)
    probes = [word for word in lists.guesses if word not in left_out]
    if turns:
        probes = [word for word in probes if not why_illegal(word, turns, recipe.mode)]
    tiers = [-weight for weight in search_weights(recipe, candidates)]
    _check_memory(table_bytes(lists.length, len(candidates), len(candidates) + len(probes)))
    return Puzzle(
        candidates, probes, recipe.mode, turns, tiers, set(candidates).difference(recipe.answers)
    )


def search_weights(recipe: Recipe, words: list[str]) -> list[int]:
    """An avoided word counts as 0 here, which numbers it after all others."""
    weights = recipe.weights
    return (
        [0 if word in recipe.avoided else weights[word] for word in words]
        if weights
        else [1] * len(words)
    )


def table_bytes(length: int, candidates: int, guesses: int) -> int:
    return candidates * padded(guesses) * table_type(length, candidates).itemsize


def _check_memory(needed: int) -> None:
    if needed > GIGABYTE // 4 and needed > (free := _free_memory()):
        raise InputError(
            f"the pattern table needs {needed / GIGABYTE:.1f} GB of memory, and {free / GIGABYTE:.1f} GB is free; "
            "use fewer answers or guesses"
        )


def _free_memory() -> int:
    """What the machine has free, or less if a container or `ulimit -v` allows less."""
    import psutil  # only large tables need it

    limits = [psutil.virtual_memory().available]
    with contextlib.suppress(OSError, ValueError):
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()))
    if (
        hasattr(psutil, "RLIMIT_AS")
        and (allowed := psutil.Process().rlimit(psutil.RLIMIT_AS)[0]) > 0
    ):
        limits.append(max(0, allowed - psutil.Process().memory_info().vms))
    return int(min(limits))
