"""The rules of the game, and how people write its words and colours."""
