import argparse
import contextlib
import os
import tempfile
from pathlib import Path

from benchmarks import (
    all_words,
    building,
    certifying,
    chats,
    everyday,
    habits,
    measure,
    module,
    page,
    pictures,
    planning,
    playing,
    searching,
    speedups,
    workers,
)
from player.files import cache_folder

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        building.heuristics,
        building.own_strategy,
        building.pairs,
        playing.lookup,
        searching.search,
        searching.proof,
        searching.records,
        searching.older,
        all_words.all_words,
        all_words.thump,
        all_words.seven,
        all_words.confirm,
        speedups.speedups,
        searching.time_limit,
        certifying.certificates,
        searching.interrupt,
        building.daily,
        everyday.everyday,
        everyday.model,
        planning.detours,
        planning.planner,
        planning.everyday_planner,
        planning.boards,
        page.page_hints,
        page.page_boards,
        page.page_games,
        module.module,
        pictures.pictures,
        playing.review,
        playing.journal,
        habits.habit_claims,
        chats.chats,
        building.scaling,
        workers.start_methods,
    )
}


def existing(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a file")
    return Path(text).absolute()


def labelled_folder(text: str) -> Path:
    return existing(str(Path(text, pictures.LABELS))).parent


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Prints a Markdown table."
    )
    parser.add_argument(
        "only", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)} (default: all)"
    )
    parser.add_argument("--selby", type=existing, help="Alex Selby's compiled solver")
    parser.add_argument("--doddle", type=existing, help="the doddle command of a Doddle install")
    parser.add_argument("--older", type=existing, help="the wordle-builder of an older build")
    parser.add_argument("--checkpoint", type=existing, help="the checkpoint of make proof-all")
    parser.add_argument("--likely", type=existing, help="WordleBot's 3,158 likely answers")
    parser.add_argument("--days", type=existing, help="the game's real answers, with their dates")
    parser.add_argument(
        "--pictures",
        type=labelled_folder,
        metavar="DIR",
        help=f"screenshots, with their rows in {pictures.LABELS}",
    )
    parser.add_argument(
        "--every",
        type=int,
        default=10,
        help="detours, page_hints: time every N-th position (default: 10)",
    )
    options = parser.parse_args()
    if unknown := set(options.only).difference(BENCHMARKS):
        parser.error(f"no benchmark is named {unknown.pop()}")

    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        # Compiled code is the only thing kept from earlier runs.
        kernels = cache_folder("kernels")
        os.environ["WORDLE_TREES_CACHE"] = measure.ENVIRONMENT["WORDLE_TREES_CACHE"] = scratch
        if kernels:
            Path("kernels").symlink_to(kernels)
        for strategy in ("optimal", "hybrid"):
            measure.seconds([*building.BUILD, strategy, "--opener", "salet"])
        measure.report("Work", "wordle-trees", "Beside it")
        measure.report("---", "---", "---")
        for name in options.only or BENCHMARKS:
            BENCHMARKS[name](options)


if __name__ == "__main__":
    main()
