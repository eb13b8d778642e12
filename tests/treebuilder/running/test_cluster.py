"""A Dask cluster on loopback."""

import pytest

from player.errors import WordleError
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
