"""The scoring loops."""
