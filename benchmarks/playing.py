"""How long a player waits."""

import random
import shutil
import statistics
import sys
import time
from argparse import Namespace

from benchmarks.measure import BUILDER, PLAYER, median_seconds, report, seconds
from player import Walk, load_tree
from player.files import cache_folder
from player.game.rules import grouped
from player.tree import games
from player.words.lists import shipped_lists

FAVOURITES = ("adieu", "audio", "crane", "stare", "raise")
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


def detours(options: Namespace) -> None:
    """Every so many of the positions, in order of size, so that the sample has their spread."""
    words = shipped_lists("all").answers
    positions = sorted(
        (len(group), f"{opener}:{pattern}")
        for opener in FAVOURITES
        for pattern, group in grouped(opener, words).items()
        if pattern != "GGGGG"
    )
    if folder := cache_folder("positions"):
        shutil.rmtree(folder)
    sample = positions[::-1][:: options.every]
    times = sorted(seconds([PLAYER, "hint", turn], "building") for _, turn in sample)
    quick = sum(time <= 3 for time in times) / len(times)
    spread = f"median {statistics.median(times):.1f} s, slowest {times[-1]:.0f} s"
    report(
        f"A hint after one's own opener, {len(sample)} of {len(positions)} positions",
        f"{quick:.1%} within 3 s",
        spread,
    )


def review(_options: Namespace) -> None:
    times = [median_seconds([BUILDER, "review", *game.split()], runs=1) for game in GAMES]
    report(f"`review`, {len(GAMES)} games", f"{min(times):.1f} to {max(times):.1f} s")
