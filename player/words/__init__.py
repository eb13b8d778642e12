"""Word lists: the shipped ones, people's own, and how likely each word is."""
