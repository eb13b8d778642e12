"""The exact search: the least total of a set of equally likely candidates, within a depth limit.

Start at solve.py, which is the recurrence. It passes over a guess only by one of these rules:

    groups.py      n candidates total at least 2n − 1, and a subset splits no better than its set
    bounds.py      a guess that makes k groups totals at least 3n − k, or one less if it can win;
                   so a set totals at least 2n unless one of its own words tells all apart
    counting.py    a guess that tells nothing is useless, and the last but one must tell all apart
    ceiling.py     letter counts alone cap k
    finishing.py   a set cannot be finished in time if a family within it cannot, and each guess
                   takes only so many words out of a family
    dominance.py   a guess that tests no more than another is no better
    memo.py        what was shown of a set stays true, and a guess fewer never lowers its total

It assumes one thing: that no two sets share a 128-bit key in the memo. A certificate does not.

panels.py works out patterns, families.py picks the families to test, pools.py applies the mode,
state.py names the data, and questions.py is the way in from Python.
"""
