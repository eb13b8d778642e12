"""Kills, full disks, rival builds and unwritable folders, with real processes."""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from player.files import cache_folder
from tests.commands import run_process
from tests.support import ROOT, builder, built, command, player, some_words, wait_until, write_words
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.running.limits import all_cores, free_memory

LONG_BUILD = [
    "build",
    "--strategy",
    "optimal",
    "--opener",
    "fuzzy",
    "--mode",
    "hard",
    "--words",
    "all",
]
SMALL_BUILD = ["--strategy", "letter-count", "--max-depth", "none", "--from", "crane:BBBBB"]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def start_searching():
    """Starts a build that would take hours over an existing file, and waits until it is searching."""
    Path("t.json").write_text("precious")
    started = []

    def start(jobs):
        line = command("builder", *LONG_BUILD, "--out", "t.json", "--jobs", jobs, "--verbose")
        process = psutil.Popen(line, stderr=subprocess.PIPE, text=True)
        started.append(process)
        next(line for line in process.stderr if "growing" in line)
        time.sleep(0.5)
        started.extend(process.children(recursive=True))
        return process, started[1:]

    yield start
    try:
        wait_until(lambda: all(map(is_gone, started)), 20)
    finally:
        for process in started:
            is_gone(process) or process.kill()
    assert Path("t.json").read_text() == "precious"
    assert sorted(path.name for path in Path().iterdir()) == ["cache", "t.json"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_the_search_and_its_workers(start_searching, jobs):
    process, _ = start_searching(jobs)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=20)[1]
    assert process.returncode == 130


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_a_killed_parent(start_searching, how):
    process, workers = start_searching(2)
    assert len(workers) >= 2
    process.send_signal(how)
    process.wait(20)


def test_a_killed_worker_is_reported(start_searching):
    process, workers = start_searching(2)
    workers[-1].kill()
    assert "a worker process was killed" in process.communicate(timeout=20)[1]
    assert process.returncode == 2


def test_a_full_disk_keeps_the_old_tree():
    Path("t.json").write_text("precious")

    def allow_only_tiny_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    result = run_process(
        "builder",
        "build",
        *SMALL_BUILD,
        "--out",
        "t.json",
        status=2,
        preexec_fn=allow_only_tiny_files,
    )
    assert "cannot write t.json" in result.stderr
    assert Path("t.json").read_text() == "precious"
    assert sorted(path.name for path in Path().iterdir()) == ["cache", "t.json"]


def test_two_builds_at_once_leave_one_whole_tree():
    lines = [
        command("builder", "build", *SMALL_BUILD, "--opener", word, "--out", "t.json")
        for word in ("moist", "sloth")
    ]
    assert [process.wait() for process in list(map(subprocess.Popen, lines))] == [0, 0]
    builder("verify", "t.json")


def test_no_command_overwrites_its_own_input():
    write_words("a.json", "cigar rebut")
    Path("m.toml").write_text('a = "--strategy entropy"\nb = "--strategy entropy --answers a.json"')
    builder("build", "--strategy", "entropy", "--answers", "a.json", "--out", "a.json", status=2)
    builder("make", "m.toml", status=2)
    assert Path("a.json").read_text() == "cigar\nrebut"
    built("--strategy", "entropy", "--answers", "a.json")
    player("web", "--tree", "tree.json", "--out", "tree.json", status=2)
    builder("verify", "tree.json")


def small_build_in_a_process(*options, **settings):
    """Only a new process looks for its compiled code on disk."""
    return run_process("builder", "build", *SMALL_BUILD, *options, **settings).stderr


def test_damaged_compiled_code_is_compiled_again(monkeypatch):
    monkeypatch.setenv("WORDLE_TREES_CACHE", "own")
    small_build_in_a_process("--jobs", 1, "--out", "first.json")
    entry = next(Path("own/kernels").glob("*/add_placings-" + "?" * 16))
    entry.write_bytes(entry.read_bytes()[:-100] + bytes(100))
    assert "compiling" in small_build_in_a_process("--jobs", 1, "--out", "second.json")
    assert "compiling" not in small_build_in_a_process("--out", "third.json")
    assert len({Path(f"{name}.json").read_bytes() for name in ("first", "second", "third")}) == 1


def test_an_unwritable_home_falls_back_to_a_private_temporary_folder(monkeypatch, tmp_path):
    """A home beneath a plain file cannot be written even by root."""
    small_build_in_a_process("--jobs", 1, "--out", "t.json")
    private = tmp_path / f"wordle-trees-{os.getuid()}"
    Path("cache").rename(private)
    private.chmod(0o700)
    for name in ("WORDLE_TREES_CACHE", "WORDLE_TREES_DATA", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / write_words("file", "") / "home"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", None)
    assert cache_folder("things") == private / "things"
    assert "compiling" not in small_build_in_a_process("--jobs", 1, "--out", "t.json")
    assert "cannot write" in builder("build", *SMALL_BUILD, "--save", "mine", status=2).stderr


@pytest.mark.parametrize("level", ["shared", "shared/kernels", "shared/kernels/v1"])
def test_a_cache_that_others_can_fill_is_not_used(level, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("WORDLE_TREES_CACHE", str(tmp_path / "shared"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert cache_folder("kernels/v1") == tmp_path / "shared/kernels/v1"
    Path(level).chmod(0o777)
    assert cache_folder("kernels/v1") == tmp_path / f"wordle-trees-{os.getuid()}/kernels/v1"
    assert f"{level}: another user can write there" in caplog.text


def test_a_cache_that_another_user_owns_is_not_used(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("os.getuid", lambda: tmp_path.stat().st_uid + 1)
    assert cache_folder("kernels") is None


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


def first_cell(recipe, _):
    return int(puzzle_for(recipe).table[0, 0, 0])


def test_spawned_workers_see_the_parents_table():
    """Only a table that is shared can show a change made after the workers have started."""
    script = """
import multiprocessing
from player.words.lists import make_lists
from tests.treebuilder.running.test_faults import first_cell, puzzle_for
from treebuilder.inputs.recipe import Recipe
from treebuilder.running.workers import local_workers
multiprocessing.set_start_method("spawn")
recipe = Recipe("entropy", make_lists(["cigar", "rebut"]))
table = puzzle_for(recipe).table
with local_workers(recipe, 2) as workers:
    for table[0, 0, 0] in (77, 78):
        print(*(cell for _, cell in workers.run(first_cell, range(4))))
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert output.split() == ["77"] * 4 + ["78"] * 4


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


def test_a_table_too_large_for_memory_is_refused_with_its_size():
    write_words("a.txt", some_words(70_000, 11))

    def allow_8_gigabytes():
        resource.setrlimit(resource.RLIMIT_AS, (8 << 30, 8 << 30))

    options = ["--strategy", "entropy", "--answers", "a.txt", "--out", "t.json"]
    result = run_process("builder", "build", *options, status=2, preexec_fn=allow_8_gigabytes)
    assert "needs 18.3 GB" in result.stderr
