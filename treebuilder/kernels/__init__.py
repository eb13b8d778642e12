"""The hot loops, compiled by numba. Each room imports only from those above it.

state.py     what kernels share with their callers: goals, efforts and constants
machine/     compiling, vectors, sorting: nothing here knows Wordle
table.py     the pattern table
scores.py    the heuristics' scores
proof/       the search, for every goal and effort. The word "optimal" rests on it
"""
