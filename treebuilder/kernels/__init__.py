"""The compiled inner loops: the only code that imports numba."""
