"""Exact, beam and weighted search, driven from Python."""
