"""Word lists: the shipped ones, which words people know, and how likely each word is."""
