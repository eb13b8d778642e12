"""A module for each `wordle-player` command, and what they share."""
