"""One page to print: the opener, and the guess that follows each of its patterns.

The page has no script, so its layout is worked out here. Every row has a set height, and no font
can push one onto a second page.
"""

import html
import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from player.errors import Report, TreeError
from player.game.figures import percent
from player.game.notation import counted
from player.game.rules import Turn
from player.treefile.tree import Node, Tree, branches, games

# In millimetres. A4 is the narrower paper and Letter the shorter: this leaves both half an inch all round.
PAGE_WIDTH, PAGE_HEIGHT = 184, 253
TITLE_HEIGHT, OPENING_HEIGHT, KEY_HEIGHT = 13, 18, 20
TABLE_HEIGHT = PAGE_HEIGHT - TITLE_HEIGHT - OPENING_HEIGHT - KEY_HEIGHT
SMALLEST_TYPE, LARGEST_TYPE = 2.2, 4.2  # about 6 and 12 points

# In ems.
ROW_HEIGHT, TILE_WIDTH, SPACE = 1.45, 1.1, 0.6
CHANCE_WIDTH, COUNT_WIDTH, GUTTER = 3.7, 2.9, 1.0
SQUARE = 2.2  # a tile of the opening, with its gap

SURE = "✓"

# A tile has its letter, its shape and its darkness, so that it can do without its colour.
STYLE = f"""
@page {{ margin: 10mm; }}
* {{ box-sizing: border-box; margin: 0; padding: 0; }}
html {{ background: #fff; color: #000; -webkit-print-color-adjust: exact; print-color-adjust: exact; }}
body {{ width: {PAGE_WIDTH}mm; margin: 0 auto; font: 2.8mm/3.7mm Arial, Helvetica, sans-serif; }}
@media screen {{ body {{ margin-block: 10mm; }} }}
header {{ height: {TITLE_HEIGHT}mm; }}
h1 {{ font-size: 5mm; line-height: 7mm; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }}
#opening {{ height: {OPENING_HEIGHT}mm; display: flex; flex-wrap: wrap; align-content: center; }}
#opening > p {{ display: flex; margin-right: 1em; font-weight: bold; }}
#opening span {{ width: 2em; height: 2em; margin: 0.1em; line-height: 1.8; text-align: center; }}
#opening .blank {{ border: 0.1em solid; }}
main {{ display: flex; align-items: start; }}
table {{ table-layout: fixed; border-spacing: 0; margin-right: auto; font-size: inherit; }}
th, td {{ line-height: 1.1; white-space: nowrap; }}
tr {{ height: {ROW_HEIGHT}em; }}
tbody tr:nth-child(5n) td, th {{ border-bottom: 0.15mm solid #999; }}
th {{ font-size: 0.85em; text-align: left; }}
th:nth-child(n + 3), td:nth-child(n + 3) {{ font-size: 0.85em; text-align: right; }}
.pattern, .guess {{ font-family: Menlo, Consolas, "DejaVu Sans Mono", monospace; }}
.guess {{ font-weight: bold; }}
.pattern {{ unicode-bidi: isolate-override; }}
.pattern span {{ margin: 0 0.05em; padding: 0 0.3em; font-size: 0.84em; }}
.B {{ color: #666; box-shadow: inset 0 0 0 0.07em #aaa; }}
.Y {{ background: #f2cb45; border-radius: 1em; box-shadow: inset 0 0 0 0.07em #6b5500; }}
.G {{ background: #1f6b2d; color: #fff; font-weight: bold; }}
footer {{ padding-top: 3mm; }}
"""


class Reply(NamedTuple):
    """What to play once the openers have shown some colours."""

    patterns: tuple[str, ...]
    guess: str  # as people spell it
    is_sure: bool
    words_left: int
    chance: float


def write(tree: Tree, top: Node, turns: tuple[Turn, ...], report: Report) -> str:
    """The sheet for the node that these turns lead to. `report` hears of any patterns that do not fit."""
    openers = _openers(tree, top, turns)
    replies = _replies(tree, top, openers)
    tables, shown = _tables(tree, replies)
    notes = [_key(tree)] if replies else []
    if any(len(reply.patterns) < len(openers) for reply in replies):
        notes.append(
            "Look after each opener: if a row ends there, play its word instead of the next."
        )
    if left_out := replies[shown:]:
        chance = percent(sum(reply.chance for reply in left_out))
        note = f"{counted(len(left_out), 'pattern')} of {len(replies):,}, with a chance of {chance} in all"
        report(f"left out to fit one page: {note}")
        notes.append(f"<b>Left out to fit one page: {note}.</b>")
    name = html.escape(
        tree.name.encode(errors="replace").decode()
    )  # a file's name may be any bytes
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Cheat sheet: {name}</title>
<style>{STYLE}</style>
<header>
<h1>Cheat sheet: <bdi>{name}</bdi></h1>
<p>{_summary(tree, top, turns, openers)}</p>
</header>
{_opening(tree, turns, openers)}
{tables}
<footer>{"".join(f"<p>{note}</p>" for note in notes)}</footer>
</html>
"""


def _openers(tree: Tree, top: Node, turns: tuple[Turn, ...]) -> list[str]:
    """The top's guess and any fixed ones after it, which would otherwise fill every row."""
    openers, level = [top["guess"]], [top]
    for word in tree.header.options.opener[len(turns) - len(tree.start) + 1 :]:
        following = (child for node in level for child in branches(node).values())
        level = [child for child in following if child["guess"] == word and branches(child)]
        if not level:
            break
        openers.append(word)
    return openers


def _replies(tree: Tree, top: Node, openers: Sequence[str]) -> list[Reply]:
    """Likeliest first. A reply has fewer patterns than there are openers if the tree drops the rest."""
    whole = _weight(tree, _answers(top))

    def after(node: Node, patterns: tuple[str, ...]) -> Iterator[Reply]:
        depth = len(patterns)
        if depth == 0 or (
            depth < len(openers) and node["guess"] == openers[depth] and branches(node)
        ):
            for pattern, child in branches(node).items():
                yield from after(child, (*patterns, pattern))
        else:
            answers, guess = _answers(node), tree.alphabet.spelt(node["guess"])
            yield Reply(
                patterns, guess, not branches(node), len(answers), _weight(tree, answers) / whole
            )

    return sorted(after(top, ()), key=lambda reply: (-reply.chance, reply.patterns))


def _answers(node: Node) -> list[str]:
    return [game[-1][0] for game in games(node)]


def _weight(tree: Tree, answers: Sequence[str]) -> int:
    if tree.weights is None:
        return len(answers)
    if not all(answer in tree.weights for answer in answers):
        raise TreeError(f"{tree.source}: damaged tree: it ends on a word that is not an answer")
    return sum(tree.weights[answer] for answer in answers)


def _summary(tree: Tree, top: Node, turns: tuple[Turn, ...], openers: Sequence[str]) -> str:
    first = _word(tree.alphabet.spelt(openers[0]), _direction(tree))
    words = f"<b>{first}</b>" if len(openers) == 1 else f"these {len(openers)} words"
    play = f"After {counted(len(turns), 'turn')}, play" if turns else "Open with"
    then = "then look up the colours, likeliest first" if branches(top) else "which is the answer"
    answers = counted(len(_answers(top)), "possible answer")
    return f"{tree.mode.capitalize()} mode, {answers}. {play} {words}, {then}."


def _key(tree: Tree) -> str:
    grey, yellow, green = (_pattern(colour, "ltr") for colour in "BYG")
    order = ", read from the right" if _direction(tree) == "rtl" else ""
    chances = "go by the tree's weights" if tree.weights else "count all answers alike"
    return (
        f"{grey} grey, {yellow} yellow, {green} green{order}. <b>Left</b> counts the answers that "
        f"still fit, and {SURE} marks a word that is surely the answer. Chances {chances}."
    )


def _opening(tree: Tree, turns: tuple[Turn, ...], openers: Sequence[str]) -> str:
    """The rows of the game so far, and then the openers with no colours yet."""
    rows: list[tuple[str, str | None]] = [*turns, *((word, None) for word in openers)]
    width = tree.length * SQUARE + 1
    size = max(
        min(LARGEST_TYPE, PAGE_WIDTH / (across * width), OPENING_HEIGHT / (down * SQUARE))
        for across in range(1, len(rows) + 1)
        for down in [math.ceil(len(rows) / across)]
    )
    drawn = "\n".join(_word_row(tree, word, pattern) for word, pattern in rows)
    # A little smaller, lest a browser's rounding wrap a row.
    return f'<div id="opening" style="font-size: {0.98 * size:.2f}mm">\n{drawn}\n</div>'


def _word_row(tree: Tree, word: str, pattern: str | None) -> str:
    label = html.escape(f"{tree.alphabet.spelt(word)} {pattern or ''}".strip())
    tiles = "".join(
        f'<span class="{colour}">{html.escape(tile)}</span>'
        for tile, colour in zip(
            tree.alphabet.written(word), pattern or ["blank"] * tree.length, strict=True
        )
    )
    return f'<p role="img" aria-label="{label}" dir="{_direction(tree)}">{tiles}</p>'


def _tables(tree: Tree, replies: Sequence[Reply]) -> tuple[str, int]:
    """The page's columns, and how many of the replies they hold."""
    if not replies:
        return "", 0
    widths = (
        max(len(reply.patterns) for reply in replies) * (tree.length * TILE_WIDTH + SPACE),
        max(_text_width(reply.guess) for reply in replies),
        CHANCE_WIDTH,
        COUNT_WIDTH,
    )
    size, columns, rows = _fit(len(replies), sum(widths) + GUTTER)
    shown, direction = replies[: columns * rows], _direction(tree)
    head = (
        f'<table style="width: {sum(widths):.2f}em">'
        + "".join(f'<col style="width: {width:.2f}em">' for width in widths)
        + "\n<thead><tr><th>Colours</th><th>Play</th><th>Chance</th><th>Left</th></tr></thead>\n"
    )
    lines = [_table_row(reply, direction) for reply in shown]
    tables = "".join(
        f"{head}<tbody>\n{''.join(lines[start : start + rows])}</tbody></table>\n"
        for start in range(0, len(lines), rows)
    )
    return f'<main style="font-size: {size:.2f}mm">\n{tables}</main>', len(shown)


def _fit(count: int, width: float) -> tuple[float, int, int]:
    """The largest type at which rows of so many ems all fit, with its columns and the rows in each.

    If that would be too small to read, the smallest type, and as many rows as it has room for.

    >>> _fit(20, 16), _fit(5000, 16)
    ((4.2, 1, 20), (2.21, 5, 62))
    """
    smallest = min(SMALLEST_TYPE, PAGE_WIDTH / width)  # many openers can make one row that wide
    most_columns = max(1, int(PAGE_WIDTH / (width * smallest)))
    most_rows = int(TABLE_HEIGHT / (ROW_HEIGHT * smallest)) - 1  # one is for the headings

    def layout(columns: int) -> tuple[float, int, int]:
        rows = min(most_rows, math.ceil(count / columns))
        size = min(PAGE_WIDTH / (columns * width), TABLE_HEIGHT / ((rows + 1) * ROW_HEIGHT))
        return min(LARGEST_TYPE, round(size, 2)), columns, rows

    fewest_columns = min(most_columns, math.ceil(count / most_rows))
    return max(map(layout, range(fewest_columns, most_columns + 1)), key=lambda found: found[0])


def _table_row(reply: Reply, direction: str) -> str:
    patterns = " ".join(_pattern(pattern, direction) for pattern in reply.patterns)
    left = f"{SURE} 1" if reply.is_sure else f"{reply.words_left:,}"
    return (
        f'<tr><td title="{" ".join(reply.patterns)}">{patterns}</td>'
        f'<td class="guess">{_word(reply.guess, direction)}</td>'
        f"<td>{html.escape(percent(reply.chance))}</td><td>{left}</td></tr>\n"
    )


def _word(spelling: str, direction: str) -> str:
    return f'<bdi dir="{direction}">{html.escape(spelling)}</bdi>'


def _pattern(pattern: str, direction: str) -> str:
    """Inline tiles, as a browser's search would not run across boxes."""
    tiles = "".join(f'<span class="{colour}">{colour}</span>' for colour in pattern)
    return f'<span class="pattern" dir="{direction}">{tiles}</span>'


def _direction(tree: Tree) -> str:
    kinds = map(unicodedata.bidirectional, tree.alphabet.letters)
    return "ltr" if {"R", "AL"}.isdisjoint(kinds) else "rtl"


def _text_width(word: str) -> float:
    """In ems, erring wide: beyond Latin, Greek and Cyrillic, a monospaced font has few letters."""
    spacing = (letter for letter in word if unicodedata.category(letter) != "Mn")
    return sum(0.62 if letter < "\u0530" else 1.2 for letter in spacing)
