"""Which trees a certificate can speak for. Nothing here needs numba, so a refusal is quick."""

from player.errors import NoSolutionError
from player.game.notation import counted
from player.treefile.tree import Tree
from treebuilder.inputs.recipe import recipe_of


def check_covered(tree: Tree) -> None:
    """Refuse a tree that was built for another goal, of which either verdict would mislead."""
    options, over = tree.header.options, tree.header.over
    if options.most_within:
        goal = f"its goal is most within {options.most_within}"
        covered = "the least total, plain or weighted"
    elif over:
        goal = f"it has {counted(len(over), 'word')} over its depth limit"
        covered = "trees that find every answer within the limit"
    elif options.familiar:
        goal = "it keeps to familiar words"
        covered = "trees that may play every allowed guess"
    elif recipe_of(tree).avoided:
        goal = "it is a daily tree, which avoids slurs and obscenities"
        covered = "trees that may play every allowed guess"
    else:
        return
    raise NoSolutionError(f"{tree.source}: {goal}, and certificates cover only {covered}")
