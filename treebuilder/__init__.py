"""The builder. The names listed here are its whole public Python API: see docs/api.md."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from treebuilder.api import PositionView, build_tree, compare_trees, rank_openers

__all__ = ["PositionView", "build_tree", "compare_trees", "rank_openers"]


def __getattr__(name: str) -> object:
    """Load numpy and numba only once a name is used, as every command imports this file."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from treebuilder import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
