"""The hot loops, compiled by numba. Each part imports only from those above it.

state.py       what kernels share with their callers: goals, efforts and constants
machine/       compiling, vectors, sorting and hashing: nothing here knows Wordle
tuning.py      where each of the search's speed-ups sets in
workspace.py   the search's data
table.py       the pattern table
heuristics.py  the heuristic strategies' scores
goals.py       what a goal and its weights mean for a set
scoring/       the search's loops, which count quickly what proof/ defines
order/         the search's order of work, which changes only how long a proof takes
proof/         the search and its rules. The word "optimal" rests on it
"""
