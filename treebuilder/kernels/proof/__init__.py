"""The search: the least cost of a set of candidates, for a Goal and with an Effort (see ../state.py).

Start at solve.py, which is the recurrence. An exact search passes over a guess only by these rules:

    groups.py      only one candidate is found by the next guess, and a subset splits no better
                   than its set
    bounds.py      only one in each group is found by the guess after that
    caps.py        no guess has more merit in a group than in a wider set, which many groups share
    ranking.py     a guess that tells nothing is useless, and the last but one must tell all apart
    ceiling.py     letter counts alone cap the number of groups
    finishing.py   a set cannot be finished in time if a family within it cannot, and each guess
                   takes only so many words out of a family
    knots.py       with three guesses left, one must not leave together words that none tells apart
    stakes.py      where the loss comes first, a guess that loses more than it must is no use
    dominance.py   a guess that tests no more than another is no better
    memo.py        what was shown of a set stays true, and a guess fewer never lowers its total

It assumes one thing: that no two sets share a 128-bit key in the memo. A certificate does not.

counting.py, marking.py and weighing.py score the guesses, screening.py applies the caps, panels.py
works out patterns, families.py picks the families to test, shares.py divides a cutoff among groups,
pools.py applies the mode, and terms.py looks up weights. beam.py and crowding.py serve only a search
that is not exact. state.py names the data, and questions.py is the way in.
"""
