"""The cores and the memory that a build may use."""

import resource
from pathlib import Path

import pytest

from tests.commands import run_process
from tests.support import (
    some_words,
    write_words,
)
from treebuilder.running.limits import all_cores, free_memory


def fake_root(files):
    for name, content in files.items():
        Path("root", name).parent.mkdir(parents=True, exist_ok=True)
        Path("root", name).write_text(content)
    return Path("root")


@pytest.mark.parametrize(
    "files",
    [
        {
            "proc/self/cgroup": "0::/pod/job",
            "sys/fs/cgroup/pod/job/cpu.max": "max 100000",
            "sys/fs/cgroup/pod/job/memory.max": "max",
            "sys/fs/cgroup/pod/cpu.max": "250000 100000",
            "sys/fs/cgroup/pod/memory.max": "1000",
        },
        {
            "proc/self/cgroup": "4:memory:/job\n2:cpu,cpuacct:/seen/from/the/host",
            "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "250000",
            "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
            "sys/fs/cgroup/memory/job/memory.limit_in_bytes": "1000",
        },
    ],
    ids=["version 2", "version 1"],
)
def test_a_containers_limits_are_heeded(files, monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    assert (all_cores(Path("none")), free_memory(Path("none")) > 0) == (64, True)
    assert (all_cores(fake_root(files)), free_memory(fake_root(files))) == (3, 0)


def test_a_table_too_large_for_memory_is_refused_with_its_size():
    write_words("a.txt", some_words(70_000, 11))

    def allow_8_gigabytes():
        resource.setrlimit(resource.RLIMIT_AS, (8 << 30, 8 << 30))

    options = ["--strategy", "entropy", "--answers", "a.txt", "--out", "t.json"]
    result = run_process("builder", "build", *options, status=2, preexec_fn=allow_8_gigabytes)
    assert "needs 18.3 GB" in result.stderr
