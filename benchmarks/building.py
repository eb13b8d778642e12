"""The heuristic and daily builders, and how they scale."""

import itertools
import random
import shutil
import sys
from argparse import Namespace
from fractions import Fraction
from pathlib import Path

from benchmarks.measure import BUILDER, median_seconds, report, seconds, usage, versus
from player.treefile.catalog import DAILY_TREES, load_tree, shipped_folder
from player.words.lists import shipped_lists
from treebuilder.strategies.registry import HEURISTICS

BUILD = [BUILDER, "build", "--out", "tree.json", "--strategy"]


def heuristics(options: Namespace) -> None:
    entropy = [*BUILD, "entropy"]
    memory = usage(entropy, interval=0.01).megabytes
    report("One entropy tree", f"{median_seconds(entropy, '8,020'):.2f} s, {memory:.0f} MB")
    ours = median_seconds([*BUILD, "minimax", "--opener", "salet"])
    theirs = (
        seconds([options.doddle, "benchmark", "--solver=minimax", "--guess=salet"])
        if options.doddle
        else None
    )
    report("minimax from salet", f"{ours:.2f} s", versus("Doddle", theirs, ours))
    eleven = [
        BUILDER,
        "make",
        shutil.copy(shipped_folder() / "manifest.toml", "."),
        *HEURISTICS,
        "--force",
    ]
    report("Eleven heuristic trees, built and verified", f"{median_seconds(eleven, runs=3):.1f} s")
    cold = seconds(eleven, "compiling", WORDLE_TREES_CACHE=str(Path("empty-cache").absolute()))
    report("The same, compiling first", f"{cold:.0f} s")


def own_strategy(_options: Namespace) -> None:
    """Whole processes, so importing the builder is included."""
    for name, score in (
        ("most groups", "(sizes > 0).sum(axis=1)"),
        ("entropy", "-(sizes * numpy.log2(numpy.maximum(sizes, 1))).sum(axis=1)"),
    ):
        script = f"""import numpy, treebuilder
def strategy(position):
    sizes = position.group_sizes()
    return {score}
print(treebuilder.build_tree(strategy).header.stats.answers)"""
        elapsed = median_seconds([sys.executable, "-c", script], "2315", runs=3)
        report(f"`build_tree` with {name} written in numpy", f"{elapsed:.1f} s")


def pairs(_options: Namespace) -> None:
    """On the lists for which Alex Selby published the best pair."""
    Path("answers.txt").write_text("\n".join(shipped_lists("nyt").answers))
    Path("guesses.txt").write_text("\n".join(shipped_lists("original").guesses))
    lists = ["--answers", "answers.txt", "--guesses", "guesses.txt"]
    elapsed = seconds([BUILDER, "openers", "--pairs", "--top", 5, *lists], "parse+clint  8,302")
    report("The best five pairs of openers", f"{elapsed:.0f} s")


def daily(_options: Namespace) -> None:
    for name in DAILY_TREES:
        tree = load_tree(name)
        flags = [
            f"--{flag}" for flag in ("familiar", "exact") if getattr(tree.header.options, flag)
        ]
        report(
            f"`{name}` from its opener",
            usage([*BUILD, "daily", *flags, "--opener", tree.opener, "--mode", tree.mode], 0.5),
        )
    everything = [
        BUILDER,
        "make",
        shutil.copytree(shipped_folder(), "trees") + "/manifest.toml",
        "--force",
    ]
    report("`make trees FORCE=1`", f"{seconds(everything):.0f} s")


def scaling(_options: Namespace) -> None:
    """Made-up words with the letter frequencies of the real answers, against a fixed number of guesses."""
    chance, answers = random.Random(0), shipped_lists("original").answers
    words: dict[str, None] = {}
    while len(words) < 50_000:
        words["".join(chance.choice(answers)[place] for place in range(5))] = None
    for answer_count, guess_count in ((2315, 23_150), (23_150, 23_150), (50_000, 50_000)):
        Path("answers.txt").write_text("\n".join(list(words)[:answer_count]))
        Path("guesses.txt").write_text("\n".join(list(words)[:guess_count]))
        command = [
            *BUILD,
            "entropy",
            "--answers",
            "answers.txt",
            "--guesses",
            "guesses.txt",
            "--max-depth",
            "none",
        ]
        report(f"entropy, {answer_count:,} answers by {guess_count:,} guesses", usage(command))
    sums = equations()
    Path("equations.txt").write_text("\n".join(sums))
    command = [*BUILD, "entropy", "--answers", "equations.txt"]
    seconds(command)  # wider patterns are compiled separately
    report(f"entropy, {len(sums):,} equations of eight symbols", usage(command))


def equations() -> list[str]:
    """Nerdle's kind: two or three numbers, then = and a whole result."""

    def value(terms: tuple[int, ...], signs: tuple[str, ...]) -> Fraction:
        added = [Fraction(terms[0])]
        for sign, term in zip(signs, terms[1:], strict=True):
            if sign in "+-":
                added.append(Fraction(term if sign == "+" else -term))
            else:
                added[-1] *= term if sign == "*" else Fraction(1, term)
        return sum(added, Fraction())

    shapes = [
        shape
        for count in (2, 3)
        for shape in itertools.product((1, 2, 3), repeat=count)
        if sum(shape) + count <= 7
    ]
    found = []
    for shape in shapes:
        for terms in itertools.product(
            *(range(10 ** (digits - 1), 10**digits) for digits in shape)
        ):
            for signs in itertools.product("+-*/", repeat=len(shape) - 1):
                result = value(terms, signs)
                text = "".join(
                    f"{term}{sign}" for term, sign in zip(terms, (*signs, "="), strict=True)
                ) + str(result)
                if result >= 0 and result.denominator == 1 and len(text) == 8:
                    found.append(text)
    return found
