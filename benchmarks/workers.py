"""What worker processes cost in memory, for each way of starting them."""

import multiprocessing
from argparse import Namespace

from benchmarks.building import BUILD
from benchmarks.measure import report, usage


def start_methods(_options: Namespace) -> None:
    build = [*BUILD, "entropy", "--words", "all", "--max-depth", "none", "--jobs", 6]
    megabytes = {
        method: usage(["env", f"WORDLE_TREES_START_METHOD={method}", *build]).megabytes
        for method in multiprocessing.get_all_start_methods()
    }
    for method, peak in megabytes.items():
        beside = f"{peak / megabytes['fork']:.2f} times fork's"
        report(f"Six workers by {method}, on all words", f"{peak:,.0f} MB", beside)
