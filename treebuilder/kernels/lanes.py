"""The old place of machine/lanes.py, until its importers have moved."""

from treebuilder.kernels.machine.lanes import LANES

__all__ = ["LANES"]
