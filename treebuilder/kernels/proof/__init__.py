"""The exact search: the least total of a set of equally likely candidates, within a depth limit.

Start at solve.py, which is the recurrence. It passes over a guess only by one of these rules:

    groups.py      n candidates total at least 2n − 1, and a subset splits no better than its set
    bounds.py      a guess that makes k groups totals at least 3n − k, or one less if it can win
    ceiling.py     letter counts alone cap k
    finishing.py   a set cannot be finished in time if a family within it cannot
    dominance.py   a guess that tests no more than another is no better
    memo.py        what was shown of a set stays true, and a guess fewer never lowers its total

counting.py and tiles.py find k quickly, families.py picks the families to test, pools.py applies the
mode, state.py names the data, and questions.py is the way in from Python.
"""
