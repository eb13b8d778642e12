"""Advice beyond a lookup: the planner, other options, nudges and reviews. Only this room uses numpy."""
