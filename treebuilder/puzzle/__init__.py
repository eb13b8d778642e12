"""A game as numbers: its words, its positions, and the one way that a tree is grown."""
