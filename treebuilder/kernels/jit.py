"""The old place of machine/jit.py, until its importers have moved."""

from treebuilder.kernels.machine.jit import helper, inlined, int64, kernel

__all__ = ["helper", "inlined", "int64", "kernel"]
