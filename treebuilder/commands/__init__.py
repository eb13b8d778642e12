"""A module for each `wordle-builder` command, with a `run(arguments)` that may return a status."""
