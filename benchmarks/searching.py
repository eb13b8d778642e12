"""The exact search, beside Alex Selby's solver and beside an older build of this one."""

import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from benchmarks.measure import (
    BUILDER,
    ENVIRONMENT,
    Command,
    cpu_seconds,
    median_seconds,
    report,
    seconds,
    usage,
    versus,
)
from player.commands.console import INTERRUPTED
from player.words.lists import DATA, shipped_lists
from treebuilder.scripts.records import RECORDS, WEIGHTS_FILE, weights_text

OPTIMAL = [BUILDER, "build", "--out", "tree.json", "--strategy", "optimal"]


def search(options: Namespace) -> None:
    def race(work: str, ours: Command, theirs: Command, total: int, status: int = 0) -> None:
        """Ours runs before and after the peer, so that a drift in the machine's speed cancels."""
        before = median_seconds(ours, f"{total:,}", status, runs=7)
        peer = seconds([options.selby, *theirs], f"= {total}") if options.selby else None
        mean = (before + median_seconds(ours, f"{total:,}", status, runs=7)) / 2
        report(work, f"{mean:.2f} s", versus("Selby", peer, mean))

    original = ["-a", DATA / "original-guesses.txt", "-h", DATA / "original-answers.txt"]
    one_core = [*OPTIMAL, "--jobs", 1]
    race(
        "salet, original lists, one core",
        [*one_core, "--opener", "salet"],
        [*original, "-w", "salet"],
        7920,
    )

    Path("openers.txt").write_text(
        "\n".join(random.Random(1).sample(shipped_lists("original").guesses, 60)) + "\n"
    )
    refute = [BUILDER, "openers", "--list", "openers.txt", "--below", 7920, "--jobs", 1]
    race(
        "Refute 60 random openers against 7,920, one core",
        refute,
        [*original, "-s", "-b", 7920, "-t", "openers.txt"],
        7920,
        1,
    )

    if not options.likely:
        report("tarse, 3,158 answers", "skipped: no list given")
        return
    guesses = DATA / "nyt-guesses.txt"
    ours = [*one_core, "--opener", "tarse", "--answers", options.likely, "--guesses", guesses]
    theirs = ["-a", guesses, "-h", options.likely, "-w", "tarse"]
    race("tarse, 3,158 answers, one core", ours, theirs, 11219)
    race("The same in hard mode", [*ours, "--mode", "hard"], [*theirs, "-H"], 11627)


def proof(_options: Namespace) -> None:
    """Two cores and one take turns, so that a drift in the machine's speed falls on both."""
    rounds = [
        [seconds([*OPTIMAL, "--jobs", jobs], "opens salet, total 7,920") for jobs in (2, 1)]
        for _ in range(3)
    ]
    two, one = map(statistics.median, zip(*rounds, strict=True))
    report(
        "Best of all 12,972 openers, with proof, two cores",
        f"{two:.0f} s",
        f"one core: {one:.0f} s, {one / two:.2f} times as long",
    )


def records(_options: Namespace) -> None:
    """Each must end with its winner first."""
    Path(WEIGHTS_FILE).write_text(weights_text())
    for record in RECORDS:
        command = [BUILDER, *record.command(), "--format", "csv"]
        report(record.question, usage(command, 1.0, f"\n1,{record.winner},"))
    four = seconds([*OPTIMAL, "--max-depth", 4], "proven: no tree", 1)
    report("No tree fits four", f"{four:.1f} s")


def older(options: Namespace) -> None:
    """Whole processes on one core, by CPU time, in turn with the `wordle-builder` given as --older."""
    build = [*OPTIMAL[1:], "--jobs", 1]
    sample = random.Random(1).sample(shipped_lists("nyt").guesses, 30)
    exact = ["openers", *sample, "--words", "nyt", "--jobs", 1, "--format", "csv"]
    programs = [BUILDER, options.older] if options.older else [BUILDER]

    def compare(work: str, times: Callable[[object], float], rounds: int) -> None:
        turns = [[times(program) for program in programs] for _ in range(rounds)]
        ours, *theirs = map(statistics.median, zip(*turns, strict=True))
        report(work, f"{ours:.1f} s", versus("older build", theirs[0] if theirs else None, ours))

    def first_search(program: object) -> float:
        empty = f"WORDLE_TREES_CACHE={tempfile.mkdtemp(dir=Path.cwd())}"
        return cpu_seconds(["env", empty, program, *build, "--opener", "salet"], "compiling")

    def timer(arguments: Command, expect: str) -> Callable[[object], float]:
        return lambda program: cpu_seconds([program, *arguments], expect)

    compare("The first search, compiling included", first_search, rounds=1)
    for program in programs:
        seconds([program, *build, "--opener", "salet"])  # it may need to compile
    compare("Best of all openers", timer(build, "total 7,920"), rounds=3)
    compare("The same in hard mode", timer([*build, "--hard"], "total 8,122"), rounds=3)
    compare("Exact totals of 30 random openers, nyt lists", timer(exact, "1,drone,8001,"), rounds=3)
    for work, arguments, total in (
        ("Best of all openers, nyt lists", ["--words", "nyt"], 7883),
        ("fuzzy, nyt lists", ["--words", "nyt", "--opener", "fuzzy"], 9140),
        ("lants, every word an answer", ["--words", "all", "--opener", "lants"], 61190),
    ):
        compare(work, timer([*build, *arguments], f"total {total:,}"), rounds=1)


def time_limit(_options: Namespace) -> None:
    Path("family.txt").write_text("\n".join(f"ab{chr(0x4E00 + n)}" for n in range(60)), "utf-8")
    for work, arguments in (
        ("every word an answer", ["--words", "all"]),
        ("one family of 60", ["--answers", "family.txt", "--max-depth", 100]),
    ):
        command = map(str, [*OPTIMAL, *arguments, "--time-limit", 2])
        started = time.perf_counter()
        result = subprocess.run(list(command), capture_output=True, text=True, env=ENVIRONMENT)
        took = time.perf_counter() - started
        report(f"--time-limit 2, {work}", f"{took:.1f} s", result.stderr.splitlines()[-1])


def interrupt(_options: Namespace) -> None:
    """From Ctrl-C until the builder and all its workers have ended, and so closed their output."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    searches = (["--mode", "hard"], ["--words", "all", "--opener", "fuzzy"])
    times = []
    for search_options in searches:
        for jobs in (1, 2):
            command = map(str, [*OPTIMAL, *search_options, "--jobs", jobs])
            process = subprocess.Popen(list(command), stderr=subprocess.PIPE, env=ENVIRONMENT)
            time.sleep(4)
            started = time.perf_counter()
            process.send_signal(signal.SIGINT)
            process.communicate()
            times.append(time.perf_counter() - started)
            if process.returncode != INTERRUPTED:
                sys.exit(f"{process.args!r} was not interrupted")
    report(f"Ctrl-C, the slowest of {len(times)} searches", f"{max(times):.2f} s")
