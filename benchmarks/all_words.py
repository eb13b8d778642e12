"""The game in which every word can be the answer."""

import random
from argparse import Namespace

from benchmarks.measure import BUILDER, cpu_seconds, report, seconds, versus
from benchmarks.searching import OPTIMAL
from player import load_tree
from player.words.lists import DATA, shipped_lists
from treebuilder.inputs.recipe import Recipe
from treebuilder.search.checkpoint import open_checkpoint
from treebuilder.search.openers import ranked

REFUTED, CUTOFF = 30, 61_065  # the total of tarns, the runner-up
CONFIRMED_BEST, CONFIRMED_REFUTED = 10, 50


def all_words(options: Namespace) -> None:
    """Where every word can be the answer: on one core, by CPU time, and beside --older."""
    words = shipped_lists("all").guesses
    sample = random.Random(1).sample(words, REFUTED)
    refute = ["openers", *sample, "--words", "all", "--below", CUTOFF, "--jobs", 1]
    each, theirs = cpu_seconds([BUILDER, *refute], "proven: none", 1) / len(sample), None
    if options.older:
        seconds([options.older, *OPTIMAL[1:], "--opener", "salet"])  # it may need to compile
        theirs = cpu_seconds([options.older, *refute], "proven: none", 1) / len(sample)
    report(
        f"Refute a random opener against {CUTOFF:,}, mean of {len(sample)}",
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


def confirm(options: Namespace) -> None:
    """Check the verdicts of `make proof-all` from outside. Any disagreement ends the run."""
    lants = ["--answers", DATA / "original-guesses.txt", "--opener", "lants"]
    took = cpu_seconds([*OPTIMAL, *lants], "total 52,896")
    report("lants, 12,972 answers", f"52,896, in {took:.0f} CPU s", "Selby: 52,896")
    if not (options.older and options.checkpoint):
        report("The verdicts of make proof-all", "not checked", "needs OLDER and CHECKPOINT")
        return

    verdicts = open_checkpoint(options.checkpoint, Recipe("optimal", shipped_lists("all")))
    best = ranked(verdicts)[:CONFIRMED_BEST]
    older = [options.older, "openers", "--words", "all", "--format", "csv"]
    for word, (_, total) in best:
        took = cpu_seconds([*older, word, "--below", total + 1], f",{word},{total},")
        report(word, f"{total:,}", f"older build: the same, in {took:.0f} CPU s")

    refuted = sorted(word for word, verdict in verdicts.items() if not verdict.is_exact)
    sample = random.Random(1).sample(refuted, CONFIRMED_REFUTED)
    cutoff = min(verdicts[word].cost.total for word in sample)
    took = cpu_seconds([*older, *sample, "--below", cutoff], "proven: none", 1)
    report(
        f"{len(sample)} of the {len(refuted):,} refuted openers",
        f"none is under {cutoff:,}",
        f"older build: the same, in {took:.0f} CPU s",
    )
