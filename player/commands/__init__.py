"""A module for each `wordle-player` command, with a `run(arguments)` that may return a status."""
