"""The games that people have played: a journal of one's own, and the figures of any."""
