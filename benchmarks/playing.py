"""How long a player waits."""

import datetime
import random
import statistics
import sys
import time
from argparse import Namespace
from pathlib import Path

from benchmarks.measure import BUILDER, PLAYER, report, seconds
from player import Walk, load_tree
from player.record.entries import Entry, journal_bytes, line_for
from player.treefile.tree import games

GAMES = (
    "crane moist dumpy jumpy",
    "adieu story north worth",
    "stare cloud plank blank",
    "audio tears heart",
)


def lookup(_options: Namespace) -> None:
    bare = [sys.executable, "-c", "import orjson, argparse"]
    pairs = [(seconds([PLAYER, "hint"]), seconds(bare)) for _ in range(41)]
    hint, start = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    report(
        "A cold `hint`",
        f"{hint:.0f} ms",
        f"importing orjson and argparse: {start:.0f} ms; the ratio is {hint / start:.2f}",
    )
    for name in ("optimal-nyt", "daily"):
        report(f"A turn through the API, `{name}`", f"{_microseconds_a_turn(name):.2f} µs")


def _microseconds_a_turn(name: str) -> float:
    """Asking for the guess and giving its pattern, over 1,000 games."""
    tree = load_tree(name)
    played = [
        [pattern for _, pattern in game[:-1]]
        for game in random.Random(0).sample(list(games(tree.root)), 1000)
    ]
    times = []
    for _ in range(21):
        walks = [Walk(tree) for _ in played]
        started = time.perf_counter()
        for walk, patterns in zip(walks, played, strict=True):
            for pattern in patterns:
                _ = walk.guess
                walk.play(pattern)
        times.append(time.perf_counter() - started)
    return 1e6 * statistics.median(times) / sum(map(len, played))


def journal(_options: Namespace) -> None:
    words = GAMES[0].split()
    days = (datetime.date(2020, 1, 1) + datetime.timedelta(day) for day in range(3653))
    game = Entry("", 4, words=words, patterns=["BYBBG"] * 4, answer=words[-1], hints=4, skill=80)
    Path("journal.jsonl").write_bytes(
        journal_bytes(line_for(game._replace(date=str(day))) for day in days)
    )
    times = [seconds([PLAYER, "stats", "journal.jsonl"]) for _ in range(9)]
    report("`stats`, for ten years of games", f"{statistics.median(times):.2f} s")


def review(_options: Namespace) -> None:
    for program in (PLAYER, BUILDER):
        times = [seconds([program, "review", *game.split()]) for game in GAMES]
        report(
            f"`{program.name} review`, {len(GAMES)} games",
            f"{min(times):.1f} to {max(times):.1f} s",
        )
