"""The hot loops, compiled by numba. Each room imports only from those above it.

state.py     the constants that kernels share with their callers
machine/     compiling, vectors, sorting: nothing here knows Wordle
table.py     the pattern table
scores.py    the heuristics' scores
proof/       the exact search, on which the word "optimal" rests
beam/        the search that tries only a few guesses, and that can weigh words
"""
