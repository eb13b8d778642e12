"""The games in which every word can be the answer."""

import random
import re
import subprocess
import sys
import threading
import time
from argparse import Namespace
from pathlib import Path

from benchmarks.measure import BUILDER, cpu_seconds, report, seconds, versus
from benchmarks.searching import OPTIMAL
from player import load_tree
from player.words.lists import DATA, shipped_lists
from treebuilder.inputs.recipe import Recipe
from treebuilder.search.checkpoint import open_checkpoint
from treebuilder.search.openers import ranked

REFUTED, CUTOFF = 30, 61_065  # the total of tarns, the runner-up
CONFIRMED_BEST, CONFIRMED_REFUTED = 10, 50
SEVEN_SAMPLE, SEVEN_SECONDS = 1000, 3600
SELBY_IMPOSSIBLE = "1000000000"


def all_words(options: Namespace) -> None:
    """On one core, by CPU time, and beside --older."""
    sample = random.Random(1).sample(shipped_lists("all").guesses, REFUTED)
    refute = ["openers", *sample, "--words", "all", "--below", CUTOFF, "--jobs", 1]
    each, theirs = cpu_seconds([BUILDER, *refute], "proven: none", 1) / len(sample), None
    if options.older:
        seconds([options.older, *OPTIMAL[1:], "--opener", "salet"])  # it may need to compile
        theirs = cpu_seconds([options.older, *refute], "proven: none", 1) / len(sample)
    report(
        f"Refute a random opener against {CUTOFF:,}, mean of {len(sample)}",
        f"{each:.2f} s",
        versus("older build", theirs, each),
    )


def thump(options: Namespace) -> None:
    """Hard mode within seven, with the original 12,972 guesses as answers. Selby's optimum is 58,715."""
    game = ["--answers", DATA / "original-guesses.txt", "--opener", "thump", "--max-depth", 7]
    for name, program in (("", BUILDER), (", older build", options.older)):
        if program:
            build = [program, *OPTIMAL[1:], *game, "--mode", "hard", "--jobs", 1]
            took = seconds([*build, "--time-limit", 120], "worst 7")
            tree = load_tree("tree.json").header
            result = f"{tree.stats.total:,}, {tree.status}"
            report(f"thump with --time-limit 120{name}", result, f"{took:.0f} s")


def seven(options: Namespace) -> None:
    """Selby's solver must agree, on a sample, that only whomp fits seven guesses in hard mode."""
    if not options.selby:
        report("Openers that do not fit seven in hard mode", "not checked", "needs SELBY")
        return
    others = [word for word in shipped_lists("all").guesses if word != "whomp"]
    Path("sample.txt").write_text("\n".join(random.Random(1).sample(others, SEVEN_SAMPLE)) + "\n")
    words, started = DATA / "nyt-guesses.txt", time.perf_counter()
    command = [options.selby, "-H", "-d", "-g7", "-s", "-a", words, "-h", words, "-t", "sample.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as solver:
        timer = threading.Timer(SEVEN_SECONDS, solver.kill)
        timer.start()
        verdicts = re.findall(r"First guess (\w+) +>?= +(\d+)", solver.communicate()[0])
        timer.cancel()
    if fitting := [word for word, score in verdicts if score != SELBY_IMPOSSIBLE]:
        sys.exit(f"Selby's solver does not refute {fitting}")
    report(
        "Openers that do not fit seven in hard mode",
        f"Selby confirms {len(verdicts):,} of {SEVEN_SAMPLE:,}",
        f"{time.perf_counter() - started:.0f} s",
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
