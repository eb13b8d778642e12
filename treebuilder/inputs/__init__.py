"""What a tree is built from: its recipe, and people's histories and weights."""
