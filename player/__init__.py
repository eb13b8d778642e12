"""The player. The names listed here are the project's whole public Python API: see docs/api.md."""

from typing import Any

from player.boards import Boards
from player.treefile.catalog import load_tree
from player.errors import InputError, NoSolutionError, OffTreeError, TreeError, WordleError
from player.game.notation import checked_feedback as feedback
from player.referee import Game
from player.treefile.tree import Tree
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
    "read_shares",
]


def read_shares(text: str) -> list[dict[str, Any]]:
    """Every share text in a message or a whole chat, as plain data."""
    from player.chats.shares import find_shares  # a cold hint does without its patterns

    shares = find_shares(text)
    return [share._asdict() | {"date": share.date and str(share.date)} for share in shares]
