"""The code that differs from processor to processor, compiled for each that this one can stand in for."""

import subprocess
import sys
from pathlib import Path

import llvmlite.binding as llvm
import pytest

PROGRAM = """
import numpy as np
from treebuilder.kernels.machine.jit import kernel
from treebuilder.kernels.machine.lanes import load, store
from treebuilder.kernels.machine.lookup import BLOCK, look_up, new_table, set_entry
from treebuilder.kernels.machine.sorting import count_changes

@kernel
def read_back(table, entries, indices, blocks, parts):
    for index, entry in enumerate(entries):
        set_entry(table, index, (entry[0], entry[1], entry[2], entry[3]))
    for part, vector in enumerate(look_up(table, load(indices, 0), blocks)):
        store(parts[part], 0, vector)

@kernel
def count_back(rows, changes):
    store(changes, 0, count_changes(rows, len(rows) // 64))

chance = np.random.default_rng(0)
for low, high in ((0, 256), (0, 16), (120, 140), (255, 256)):
    entries, indices = chance.integers(0, 300, (256, 4)), chance.integers(low, high, 64, np.uint8)
    blocks, parts = sum({1 << int(index // BLOCK) for index in indices}), np.zeros((4, 64), np.uint8)
    read_back(new_table(0), entries, indices, blocks, parts)
    assert (parts.T == np.minimum(entries, 255)[indices]).all()
for cell, patterns in ((np.uint8, 243), (np.uint16, 729)):
    rows, changes = chance.integers(0, patterns, (80, 64), cell), np.zeros(64, np.uint32)
    expected = [len(set(lane)) - 1 for lane in rows.T]
    count_back(rows.ravel(), changes)
    assert changes.tolist() == expected
"""


@pytest.mark.parametrize("feature", ["", "avx2"], ids=["plain", "avx2"])
def test_look_ups_and_sorting(monkeypatch, feature):
    if feature and not llvm.get_host_cpu_features().get(feature):
        pytest.skip(f"this processor lacks {feature}")
    monkeypatch.setenv("NUMBA_CPU_NAME", "generic")
    monkeypatch.setenv("NUMBA_CPU_FEATURES", feature and f"+{feature}")
    Path("program.py").write_text(PROGRAM)
    subprocess.run([sys.executable, "program.py"], check=True)
