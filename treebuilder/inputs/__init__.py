"""What a tree is built from: its recipe, a manifest, and the past answers."""
