"""The game in which every word can be the answer."""

import random
from argparse import Namespace

from benchmarks.measure import BUILDER, cpu_seconds, report, seconds, versus
from benchmarks.searching import OPTIMAL
from player import load_tree
from player.words.lists import DATA, shipped_lists

REFUTED = 30


def all_words(options: Namespace) -> None:
    """Where every word can be the answer: on one core, by CPU time, and beside --older."""
    words, best = shipped_lists("all").guesses, load_tree("optimal-all").header.stats.total
    sample = random.Random(1).sample(words, REFUTED)
    refute = ["openers", *sample, "--words", "all", "--below", best, "--jobs", 1]
    each, theirs = cpu_seconds([BUILDER, *refute], "proven: none", 1) / len(sample), None
    if options.older:
        seconds([options.older, *OPTIMAL[1:], "--opener", "salet"])  # it may need to compile
        theirs = cpu_seconds([options.older, *refute], "proven: none", 1) / len(sample)
    report(
        f"Refute a random opener against {best:,}, mean of {len(sample)}",
        f"{each:.1f} s",
        f"all {len(words):,}: {each * len(words) / 3600:.0f} core-hours; "
        + versus("older build", theirs, each),
    )
    thump = ["--answers", DATA / "original-guesses.txt", "--opener", "thump", "--max-depth", 7]
    seconds([*OPTIMAL, *thump, "--mode", "hard", "--time-limit", 120, "--jobs", 1], "worst 7")
    tree = load_tree("tree.json").header
    report(
        "thump, hard mode, 12,972 answers, in 120 s",
        f"{tree.stats.total:,}, {tree.status}",
        "Selby: 58,715",
    )
