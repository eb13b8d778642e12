"""Where work runs, and how it reports its progress."""
