"""How many cores and how much memory this process may use, in a container or not.

loky's `cpu_count` is no substitute: it reads only the top control group, and nothing of memory.
"""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path

from player.errors import InputError

GIGABYTE = 1 << 30
ROOT = Path("/")


def all_cores(root: Path = ROOT) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = [
        *_cgroup_numbers(root, "", "cpu.max"),
        *_cgroup_numbers(root, "cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us"),
    ]
    return min([cores or 1, *(math.ceil(quota / period) for quota, period in quotas)])


def check_memory(needed: int) -> None:
    if needed > GIGABYTE // 8 and needed > (free := free_memory()):
        raise InputError(
            f"the pattern table needs {_size(needed)} of memory, and {_size(free)} is free; "
            "use fewer answers or guesses"
        )


def _size(memory: int) -> str:
    """
    >>> _size(3 * GIGABYTE // 2), _size(40 << 20)
    ('1.5 GB', '40 MB')
    """
    return f"{memory / GIGABYTE:.1f} GB" if memory >= GIGABYTE else f"{memory >> 20} MB"


def free_memory(root: Path = ROOT) -> int:
    """What the machine has free, or less if a container or `ulimit -v` allows less."""
    import psutil  # only large tables need it

    used = psutil.Process().memory_info()
    caps = [
        *_cgroup_numbers(root, "", "memory.max"),
        *_cgroup_numbers(root, "memory", "memory.limit_in_bytes"),
    ]
    limits = [psutil.virtual_memory().available, *(cap - used.rss for (cap,) in caps)]
    if hasattr(psutil, "RLIMIT_AS") and (cap := psutil.Process().rlimit(psutil.RLIMIT_AS)[0]) > 0:
        limits.append(cap - used.vms)
    return max(0, int(min(limits)))


def _cgroup_numbers(root: Path, controller: str, *files: str) -> Iterator[list[int]]:
    """The limits in these files, for this process's control group and each one above it.

    Version 1 has a tree of groups for each controller. Version 2 has one tree, named "".
    """
    own = Path()
    with contextlib.suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if controller in controllers.split(","):
                own = Path(path.lstrip("/"))
    for group in (own, *own.parents):
        folder = root / "sys/fs/cgroup" / controller / group
        with contextlib.suppress(OSError, ValueError):  # "max" and -1 both mean no limit
            numbers = [int(cell) for file in files for cell in (folder / file).read_text().split()]
            if min(numbers) > 0:
                yield numbers
