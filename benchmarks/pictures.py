"""The page's reader of screenshots, on a folder of labelled pictures and on worse copies of them."""

import base64
import statistics
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson

from benchmarks.measure import report
from benchmarks.page import OFFLINE, chromium_path
from player import load_tree
from player.page.bundle import bundle
from player.page.data import page_data
from player.treefile.tree import Tree

if TYPE_CHECKING:
    from playwright.sync_api import Page

Rows = list[dict[str, Any]]
Layer = tuple[str, str, float, float, float, float]  # colour, blend, and its place in parts


class Copy(NamedTuple):
    scale: float = 1
    quality: float | None = None  # as a JPEG; or else it is a PNG
    layers: tuple[Layer, ...] = ()


def _tint(colour: str) -> Layer:
    return (colour, "multiply", 0, 0, 1, 1)


def _cover(colour: str, top: float = 0, bottom: float = 1, margin: float = 0) -> Layer:
    return (colour, "source-over", margin, top, 1 - 2 * margin, bottom - top)


LABELS = "rows.txt"
VERDICTS = ("right and sure", "flagged", "refused", "silently wrong")
COPIES = {
    "as they are": None,
    "as JPEG of quality 60": Copy(1, 0.6),
    "at 150%, as JPEG of quality 80": Copy(1.5, 0.8),
    "at 60%, as JPEG of quality 80": Copy(0.6, 0.8),
    "at 50%, as JPEG of quality 30": Copy(0.5, 0.3),
    "under a night light": Copy(layers=(_tint("#ffdbba"),)),
    "under a strong night light, as JPEG of quality 60": Copy(1, 0.6, (_tint("#ffb273"),)),
    "under a blue tint": Copy(layers=(_tint("#b8d9ff"),)),
    "under 30% of orange": Copy(layers=(_cover("#ff8c004d"),)),
    "under 50% of black": Copy(layers=(_cover("#00000080"),)),
    "under 70% of black": Copy(layers=(_cover("#000000b3"),)),
    "under 60% of white": Copy(layers=(_cover("#ffffff99"),)),
    "with a white sheet over the lower 60%": Copy(layers=(_cover("#fff8"), _cover("#fff", 0.4))),
    "with a dark sheet over the lower 40%": Copy(layers=(_cover("#0008"), _cover("#121213", 0.6))),
    "with a dialog": Copy(layers=(_cover("#0008"), _cover("#fff", 0.25, 0.75, 0.05))),
    "with a toast": Copy(layers=(_cover("#000", 0.05, 0.17, 0.3),)),
}
READ = """
    const { readPicture, PictureError } = modules["picture/read.js"];
    window.read = file => readPicture(file, game).catch(error => {
        if (error instanceof PictureError) return error.message;
        throw error;
    });"""
TIME_TO_READ = """async ([encoded, copy]) => {
    let file = await (await fetch(`data:;base64,${encoded}`)).blob();
    if (copy) {
        const [bitmap, [scale, quality, layers]] = [await createImageBitmap(file), copy];
        const canvas = new OffscreenCanvas(bitmap.width * scale, bitmap.height * scale);
        const pen = Object.assign(canvas.getContext("2d"), {fillStyle: "white", imageSmoothingQuality: "high"});
        pen.fillRect(0, 0, canvas.width, canvas.height);
        pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
        pen.scale(canvas.width, canvas.height);
        for (const [fillStyle, globalCompositeOperation, ...place] of layers) {
            Object.assign(pen, {fillStyle, globalCompositeOperation}).fillRect(...place);
        }
        file = await canvas.convertToBlob(quality ? {type: "image/jpeg", quality} : {});
    }
    const start = performance.now();
    return [await read(file), (performance.now() - start) / 1000];
}"""


def load_reader(tab: "Page", tree: Tree) -> None:
    """Gives a blank tab `read(file)`, which returns the rows, or the message of a refusal."""
    game = 'window.game = modules["game/data.js"].readData(given.data).gameOf(given)'
    tab.evaluate(
        f"given => {{ {bundle('game/data.js')} {game} }}",
        {"data": orjson.dumps(page_data([tree], [])).decode(), "edition": tree.name},
    )
    tab.evaluate(f"() => {{ {bundle('picture/read.js')} {READ} }}")


def verdict(reading: Rows | str, truth: list[str]) -> str:
    """One row that is missing, or wrong and unmarked, makes a whole picture silently wrong."""
    if isinstance(reading, str):
        return "refused" if truth else "right and sure"
    if len(reading) < len(truth):
        return "silently wrong"
    for index, row in enumerate(reading):
        if not row["doubts"] and f"{row['word']}:{row['pattern']}" not in truth[index : index + 1]:
            return "silently wrong"
    return "flagged" if any(row["doubts"] for row in reading) else "right and sure"


def labels_in(folder: Path) -> dict[Path, list[str]]:
    """Each line is a file's name, and then its rows, such as crane:BYBBG. With none, it must be refused."""
    lines = map(str.split, (folder / LABELS).read_text("utf-8").splitlines())
    return {folder / name: rows for name, *rows in filter(None, lines)}


def pictures(options: Namespace) -> None:
    if not (options.pictures and chromium_path()):
        report("Reading screenshots", "not measured", "it needs --pictures, and Chromium on PATH")
        return
    from playwright.sync_api import sync_playwright  # only in the dev extras

    labels = labels_in(options.pictures)
    games = {path: rows for path, rows in labels.items() if rows}
    others = {path: rows for path, rows in labels.items() if not rows}
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium_path(), args=OFFLINE).new_page()
        load_reader(tab, load_tree("daily"))
        for path in list(games)[:1]:  # it pays for drawing the letters, and for compiling
            _, seconds = _timed(tab, path, None)
            report(f"The first reading in a tab, of {path.name}", f"{seconds:.2f} s")
        for name, copy in COPIES.items():
            _measure(tab, f"screenshots {name}", games, copy)
        _measure(tab, "pictures with no played row, which must be refused", others, None)


def _timed(tab: "Page", path: Path, copy: Copy | None) -> Any:
    return tab.evaluate(TIME_TO_READ, [base64.b64encode(path.read_bytes()).decode(), copy])


def _measure(tab: "Page", name: str, labels: dict[Path, list[str]], copy: Copy | None) -> None:
    if not labels:
        return
    counts: Counter[str] = Counter()
    times = []
    for path, truth in labels.items():
        reading, seconds = _timed(tab, path, copy)
        counts[verdict(reading, truth)] += 1
        times.append(seconds)
    report(
        f"Reading {len(labels)} {name}",
        ", ".join(f"{counts[each]} {each}" for each in VERDICTS),
        f"median {statistics.median(times):.2f} s, most {max(times):.2f} s",
    )
