"""Whether trees win within six, in plain words. It rests on replaying them, and on nothing that they claim."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from player.game.notation import counted
from player.game.rules import USUAL_ATTEMPTS
from player.treefile.tree import Tree
from treebuilder.inputs.recipe import recipe_of
from treebuilder.verify import verified_replays

WIDTH = 100


class Verdict(NamedTuple):
    name: str
    words: frozenset[str]  # all the tree's answers
    likely: frozenset[str]  # a hard daily tree promises only these; any other tree has none
    late: frozenset[str]  # those that take more than six guesses

    @property
    def promised(self) -> frozenset[str]:
        return self.likely or self.words

    @property
    def holds(self) -> bool:
        return self.late.isdisjoint(self.promised)


def verdict_on(tree: Tree, max_depth: int | None = None) -> Verdict:
    """Verifies the tree first. A word is late if it is so with the tree's detours, or without."""
    replays = verified_replays(tree, max_depth)
    in_time = USUAL_ATTEMPTS - len(tree.start)
    late = (word for depths in replays for word, depth in depths.items() if depth > in_time)
    words = frozenset(replays[0])
    return Verdict(tree.name, words, words & recipe_of(tree).played_for, frozenset(late))


def verdict_lines(verdicts: Sequence[Verdict]) -> list[str]:
    """The trees that win on all their words, by how many those are, and then each of the others."""
    winners: dict[int, list[str]] = {}
    for verdict in verdicts:
        if not verdict.late:
            winners.setdefault(len(verdict.words), []).append(verdict.name)
    lines = (
        ["Every answer was played. These trees win within six on all their words:"]
        if winners
        else []
    )
    for count, names in sorted(winners.items(), reverse=True):
        line = f"  {counted(count, 'word')}: {', '.join(sorted(names))}"
        lines += textwrap.wrap(line, WIDTH, subsequent_indent="    ", break_on_hyphens=False)
    return lines + [_shortfall(verdict) for verdict in verdicts if verdict.late]


def _shortfall(verdict: Verdict) -> str:
    promised = counted(len(verdict.promised), "likely word" if verdict.likely else "word")
    if verdict.holds:
        unlikely = f"{len(verdict.late):,} unlikely {'words take' if len(verdict.late) > 1 else 'word takes'}"
        return f"{verdict.name}: a sure win within six on all {promised}; {unlikely} longer."
    lost = len(verdict.late & verdict.promised)
    return f"{verdict.name}: no sure win. It needs more than six guesses for {lost:,} of its {promised}."
