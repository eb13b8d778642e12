"""Advice beyond a lookup: the planner, other options, nudges and reviews. Only this package uses numpy."""
