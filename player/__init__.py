"""The player. The names listed here are the project's whole public Python API: see docs/api.md."""

from typing import TYPE_CHECKING, Any

from player.boards import Boards
from player.errors import InputError, NoSolutionError, OffTreeError, TreeError, WordleError
from player.game.notation import checked_feedback as feedback
from player.referee import Game
from player.treefile.catalog import load_tree
from player.treefile.tree import Tree
from player.walk import Walk

if TYPE_CHECKING:
    import datetime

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


def read_shares(
    text: str, *, player: str | None = None, sent: "datetime.date | None" = None
) -> list[dict[str, Any]]:
    """Every result in a chat, as plain data. With `player` or `sent`, the text is one message."""
    from player.chats.chat import shares_as_data  # a cold hint does without its patterns

    return shares_as_data(text, player, sent)
