"""The player. The names listed here are the project's whole public Python API: see docs/api.md."""

from player.boards import Boards
from player.catalog import load_tree
from player.errors import InputError, NoSolutionError, OffTreeError, TreeError, WordleError
from player.game.notation import checked_feedback as feedback
from player.referee import Game
from player.tree import Tree
from player.walk import Walk

__all__ = [
    "Boards",
    "Game",
    "InputError",
    "NoSolutionError",
    "OffTreeError",
    "Tree",
    "TreeError",
    "Walk",
    "WordleError",
    "feedback",
    "load_tree",
]
