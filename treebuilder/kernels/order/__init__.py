"""What to try first, and when. For an exact search, any choice here gives the same cost."""
