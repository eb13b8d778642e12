"""A review, laid out for a terminal."""

import itertools
import shutil
import textwrap
from collections.abc import Iterator
from typing import Any

from player.advice.constants import EVEN_LUCK
from player.advice.recap import Recap
from player.commands.sentences import WIDEST_TEXT
from player.game.luck import TOP_SCORE
from player.messages import message

INDENT = "   "


def review_text(game: Recap, details: bool) -> str:
    """The lesson, the scores, the games side by side, and each row."""
    result, lesson, *comparisons, mode, _ = game["headline"]
    blocks = [_wrapped(f"{result} {lesson}"), list(_scores(game))]
    if comparisons:
        blocks.append(_wrapped(" ".join(comparisons)))
    if game["hints"]:
        blocks.append(list(_side_by_side(game)))
    blocks.append([line for turn in game["turns"] for line in _turn(turn, details)])
    notes = [message("review.groups")] if any(turn["picture"] for turn in game["turns"]) else []
    if not details:
        mode += " For the arithmetic: `review --details`."
    blocks.append(_wrapped(" ".join([*notes, mode])))
    return "\n\n".join(map("\n".join, blocks))


def _wrapped(text: str, first: str = "") -> list[str]:
    width = min(shutil.get_terminal_size().columns, WIDEST_TEXT)
    rest = " " * len(first)
    return textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def _scores(game: Recap) -> Iterator[str]:
    for name, score, meaning in (
        ("review.skill", game["skill"], "review.skillMeans"),
        ("review.luck", game["luck"], "review.luckMeans"),
    ):
        label = f"{INDENT}{message(name).upper():5} {score:2}{INDENT}"
        yield from _wrapped(message(meaning, top=TOP_SCORE, even=EVEN_LUCK), label)


def _side_by_side(game: Recap) -> Iterator[str]:
    grids = {message("review.you"): game["rows"], message("review.theHints"): game["hints"]}
    if game["hints_after_opener"] not in grids.values():
        title = message("review.afterOpener", opener=game["turns"][0]["guess"])
        grids[title] = game["hints_after_opener"]
    columns = [[title, *map(" ".join, rows or ())] for title, rows in grids.items()]
    width = max(len(cell) for column in columns[:-1] for cell in column)
    for cells in itertools.zip_longest(*columns, fillvalue=""):
        yield "".join(INDENT + cell.ljust(width + 1) for cell in cells).rstrip()


def _turn(turn: dict[str, Any], details: bool) -> Iterator[str]:
    scores = message("summary.row", skill=turn["skill"], luck=turn["luck"])
    yield f"{turn['turn']}. {turn['guess']}: {scores}"
    yield from _wrapped(turn["verdict"], INDENT)
    for groups in turn["picture"] or ():
        dots = " ".join("●" * size for size in groups["sizes"])
        yield from _wrapped(dots, f"{INDENT}  {groups['guess']}  ")
    for sentence in turn["arithmetic"] if details else ():
        yield from _wrapped(sentence, f"{INDENT}- ")
