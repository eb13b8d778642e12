"""A module for each `wordle-builder` command, and what they share."""
