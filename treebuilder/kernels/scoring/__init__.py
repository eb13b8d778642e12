"""Fast loops that count groups and merits. Tests hold them to a plain count."""
