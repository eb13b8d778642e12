"""A Dask cluster on loopback."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from player.errors import WordleError
from tests.support import (
    ROOT,
    builder,
    write_words,
)
from treebuilder.running.cluster import cluster


def test_a_cancelled_task_is_given_a_cause():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}
    with (
        distributed.LocalCluster(n_workers=0, processes=False, **local) as scheduler,
        pytest.raises(WordleError, match="the cluster failed: its scheduler has gone"),
        cluster(scheduler.scheduler_address) as (submit, _),
    ):
        task = submit(int)
        task.cancel()
        task.result()


@pytest.mark.parametrize(
    ("change", "message"), [("# changed", "has another version"), ("import gone", "lacks this")]
)
def test_a_dask_worker_with_other_code_is_refused_by_name(change, message):
    distributed = pytest.importorskip("distributed")
    for package in ("player", "treebuilder"):
        shutil.copytree(ROOT / package, Path("other", package))
    with Path("other/treebuilder/__init__.py").open("a") as file:
        print(change, file=file)
    local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}
    with distributed.LocalCluster(n_workers=0, processes=False, **local) as cluster:
        line = [sys.executable, "-m", "dask", "worker", cluster.scheduler_address, "--name", "odd"]
        line += [
            "--host",
            "127.0.0.1",
            "--no-dashboard",
            "--dashboard-address",
            "127.0.0.1:0",
            "--no-nanny",
        ]
        worker = subprocess.Popen(line, cwd="other", stderr=subprocess.DEVNULL)
        try:
            ranking = ["openers", "--answers", write_words("a.txt", "cigar rebut"), "cigar"]
            result = builder(*ranking, "--scheduler", cluster.scheduler_address, status=2)
        finally:
            worker.kill()
            worker.wait()
    assert re.search(f"worker odd at tcp://127.0.0.1:\\d+ {message}", result.stderr)
