"""The tree file in all its versions, and finding one by name. docs/format.md describes it."""
