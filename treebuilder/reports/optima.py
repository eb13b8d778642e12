"""The shipped trees that no tree from any other opener can beat."""

from collections.abc import Iterator

from player.treefile.catalog import shipped_folder
from player.treefile.tree import Tree, read_tree
from treebuilder.inputs.manifest import read_entries


def shipped_optima() -> Iterator[Tree]:
    """A tree's own header speaks only for its pinned opener; the manifest records the wider proof."""
    for name, entry in read_entries(shipped_folder() / "manifest.toml").items():
        if entry.least_total:
            tree = read_tree(shipped_folder() / f"{name}.json")
            if tree.header.stats.total == entry.least_total:
                yield tree
