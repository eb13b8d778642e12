"""The search, and every rule by which it passes over a guess. docs/search.md has them in plain Python.

Start at solve.py, which is the recurrence; questions.py is the way in from Python. Each other file
opens with one rule and its reason. They take it that ../scoring/ counts what it says, and they
hold whatever ../order/ chooses, unless the effort is a beam.
"""
