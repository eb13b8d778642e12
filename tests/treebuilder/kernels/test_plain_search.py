"""The plain search of docs/search.md, and each change to it there, against the kernels."""

import math
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from player.game.rules import MODES
from tests import reference
from tests.support import ROOT, blocks
from tests.treebuilder.kernels.searchers import searcher_of
from treebuilder.kernels.state import IMPOSSIBLE
from treebuilder.search.searcher import inside

PAGE = ROOT / "docs/search.md"
(PLAIN,), CHANGES = blocks(PAGE, "python"), blocks(PAGE, "diff")


def changed(source, change):
    """A change only adds lines, after one place that it quotes."""
    for hunk in change.split("@@\n"):
        quoted = "".join(re.findall(r"(?m)^ (.*\n)", hunk))
        assert source.count(quoted) == 1
        source = source.replace(quoted, re.sub(r"(?m)^[ +]", "", hunk))
    return source


def run(source, lists, mode, depth, cutoff):
    """The result, and how many groups it searched."""
    exec(source, names := {})
    names |= {"feedback": reference.pattern_of}
    steps, search = [], names["least"]
    names["least"] = lambda *question: steps.append(1) or search(*question)
    return search(list(lists.answers), list(lists.guesses), mode, depth, cutoff), len(steps)


def test_the_plain_search_is_short():
    assert len([line for line in PLAIN.splitlines() if line]) <= 30


def test_each_rule_keeps_every_total_and_saves_work():
    sources = [PLAIN, *(changed(PLAIN, change) for change in CHANGES), PLAIN]
    for change in CHANGES:
        sources[-1] = changed(sources[-1], change)
    steps = [0] * len(sources)

    @settings(max_examples=settings().max_examples // 2)
    @given(
        st.one_of(reference.family_lists(), reference.small_lists(9, 6)),
        st.sampled_from(MODES),
        st.integers(2, 4),
    )
    def check(lists, mode, depth):
        searcher = searcher_of(lists, mode)
        total = searcher.cost(searcher.puzzle.start, inside(depth))
        total = math.inf if total == IMPOSSIBLE else total
        for cutoff in {math.inf, total - 1}:
            for place, source in enumerate(sources):
                result, taken = run(source, lists, mode, depth, cutoff)
                assert result == min(total, cutoff)
                steps[place] += taken

    check()
    assert len(CHANGES) == 6
    assert max(steps[1:]) < steps[0]
