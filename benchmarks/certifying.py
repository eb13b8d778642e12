"""Writing and checking the certificates that salet is the best of all openers."""

from argparse import Namespace
from pathlib import Path

from benchmarks.measure import BUILDER, report, usage


def certificates(options: Namespace) -> None:
    for tree in ("optimal", "optimal-hard"):
        path = Path(f"{tree}.cert.gz")
        writing = usage([BUILDER, "certify", tree, "--all-openers", "--out", path])
        report(f"Certify {tree} over all openers", writing, f"{path.stat().st_size / 1e6:.1f} MB")
        report("Check that certificate", usage([BUILDER, "verify", tree, "--certificate", path]))
