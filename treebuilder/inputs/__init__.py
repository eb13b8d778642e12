"""What a tree is built from: its recipe, a manifest, and people's histories and weights."""
