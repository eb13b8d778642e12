"""Charts of one section of a comparison, laid out to stay readable with many trees."""

import io
import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from player.errors import InputError
from player.files import write_atomically
from player.game.rules import USUAL_ATTEMPTS
from player.outputs import Kind, check_replaceable
from treebuilder.reports.compare import Row
from treebuilder.reports.figures import percentage

try:
    from matplotlib.figure import Figure
    from matplotlib.font_manager import FontProperties, findfont, get_font
except ImportError as error:
    raise InputError('charts need matplotlib: pip install ".[plots]" in a clone') from error

COLOURS = ("#08306b", "#08519c", "#3787c0", "#9ecae1", "#fee08b", "#fc8d59", "#b2182b")
LABELS = (*map(str, range(1, USUAL_ATTEMPTS + 1)), f"{USUAL_ATTEMPTS + 1}+")
LEAST_LABELLED = 4  # percent: a narrower bar has no room for its number
PANELS_IN_A_ROW = 4
LONGEST_NAME = 28
# Our charts go from the PNG header straight to a resolution of 100 dpi, or 0x0f61 dots a metre.
# Other pictures seldom do: even matplotlib, left to itself, puts its name in between.
CHART = Kind("another picture", re.compile(rb"(?s)\x89PNG.{33}pHYs\x00\x00\x0f\x61").match)


def draw_charts(rows: Sequence[Row], title: str, folder: Path, suffix: str = "") -> list[Path]:
    paths = [folder / f"{name}{suffix}.png" for name in ("distribution", "cumulative")]
    for path in paths:
        check_replaceable(path, CHART)
    for path, draw in zip(paths, (_distribution, _cumulative), strict=True):
        image = io.BytesIO()
        draw(rows, title).savefig(image, format="png", dpi=100, metadata={"Software": None})
        write_atomically(path, image.getvalue())
    return paths


def _shares(row: Row) -> list[float]:
    """The percentage of answers under each label; those not found count as late."""
    counts = [*row["distribution"], *[0] * USUAL_ATTEMPTS]
    counts = [*counts[:USUAL_ATTEMPTS], sum(counts[USUAL_ATTEMPTS:]) + (row["not_found"] or 0)]
    return [100 * count / sum(counts) for count in counts]


def _plain(text: str) -> str:
    return text.replace("$", r"\$")


def _name(row: Row) -> str:
    """Short enough for a panel. A person's may have symbols that the font lacks, which are spelt out."""
    font = get_font(findfont(FontProperties()))
    name = "".join(
        symbol if font.get_char_index(ord(symbol)) else f"‹{ord(symbol):X}›"
        for symbol in row["tree"]
    )
    half = LONGEST_NAME // 2
    return _plain(name if len(name) <= LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}")


def _distribution(rows: Sequence[Row], title: str) -> Figure:
    """A stacked bar for each tree."""
    figure = Figure((9, 1.6 + 0.3 * len(rows)), layout="constrained")
    axes = figure.subplots()
    starts = [0.0] * len(rows)
    for step, shares in enumerate(zip(*map(_shares, rows), strict=True)):
        bars = axes.barh(
            range(len(rows)), shares, left=starts, color=COLOURS[step], label=LABELS[step]
        )
        numbers = [f"{share:.0f}" if share >= LEAST_LABELLED else "" for share in shares]
        axes.bar_label(
            bars,
            numbers,
            label_type="center",
            fontsize=8,
            color="black" if 3 <= step <= 5 else "white",
        )
        starts = [start + share for start, share in zip(starts, shares, strict=True)]
    axes.set_yticks(range(len(rows)), list(map(_name, rows)))
    axes.set(
        xlim=(0, 100), ylim=(len(rows) - 0.5, -0.5), xlabel="% of answers", title=_plain(title)
    )
    figure.legend(title="guesses", loc="outside lower center", ncols=len(LABELS), frameon=False)
    return figure


def _cumulative(rows: Sequence[Row], title: str) -> Figure:
    """A panel for each tree, with all the others behind it in grey."""
    across = min(PANELS_IN_A_ROW, len(rows))
    down = -(-len(rows) // across)
    figure = Figure((max(6, 2.3 * across), 1 + 1.7 * down), layout="constrained")
    panels = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    steps = range(1, USUAL_ATTEMPTS + 1)
    curves = [list(itertools.accumulate(_shares(row)))[:USUAL_ATTEMPTS] for row in rows]
    for panel, row, curve in zip(panels, rows, curves, strict=False):
        for other in curves:
            panel.plot(steps, other, color="0.85", linewidth=0.8)
        panel.plot(steps, curve, color=COLOURS[1], marker="o", markersize=3)
        in_four, in_six = (percentage(round(curve[at], 9), 100, 1) for at in (3, 5))
        panel.text(
            USUAL_ATTEMPTS,
            4,
            f"in 4: {in_four:.1f}%\nin 6: {in_six:.1f}%",
            ha="right",
            fontsize=8,
        )
        panel.set_title(_name(row), fontsize=9)
        panel.set_xticks(steps)
    for panel in panels[len(rows) :]:
        panel.remove()
    figure.suptitle(_plain(title))
    figure.supxlabel("guesses")
    figure.supylabel("% solved")
    return figure
