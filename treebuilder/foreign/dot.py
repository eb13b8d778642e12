"""A drawing for Graphviz: `dot -Tsvg tree.dot > tree.svg`."""

import itertools

from player.game.notation import show_turns
from player.game.rules import Turn
from player.treefile.tree import Node, branches, can_win, remaining

DEFAULT_DEPTH = 2


def write(top: Node, turns: tuple[Turn, ...], depth: int) -> str:
    """A branch, under a title of the turns that lead to it.

    A guess that can win is filled, and one whose branches are left out is dashed.
    """
    lines = [
        "digraph tree {",
        "  rankdir=LR;",
        '  node [shape=box, fontname="monospace", fillcolor=palegreen];',
        '  edge [fontname="monospace"];',
    ]
    if turns:
        title = _escaped(show_turns(turns))
        lines.append(f'  label="after {title}"; labelloc=t; fontname="monospace";')
    numbers = itertools.count()

    def draw(node: Node, levels: int) -> int:
        number = next(numbers)
        count = f"\\n{remaining(node):,} left" if branches(node) else ""
        styles = ["filled"] * can_win(node) + ["dashed"] * (levels == 1 and bool(branches(node)))
        lines.append(
            f'  n{number} [label="{_escaped(node["guess"])}{count}", style="{",".join(styles)}"];'
        )
        if levels > 1:
            for pattern, child in branches(node).items():
                lines.append(f'  n{number} -> n{draw(child, levels - 1)} [label="{pattern}"];')
        return number

    draw(top, depth)
    return "\n".join([*lines, "}\n"])


def _escaped(word: str) -> str:
    return word.replace("\\", "\\\\").replace("&", "&amp;")  # no word holds a quote
