"""Trees for the player's tests. They are grown in plain Python, so that nothing has to be compiled."""

import datetime

from player import load_tree
from player.game.rules import grouped, is_win, why_illegal
from player.game.tiles import make_tiling
from player.treefile.tree import make_node
from player.words.lists import make_lists, shipped_lists
from player.words.weights import Day, shipped_history
from tests.support import ORIGINAL, some_words
from treebuilder.document import make_tree
from treebuilder.inputs.recipe import Recipe, with_history, with_weights

MOST_PROBES = 300  # on a longer list, only words that can win are tried


def saved_tree(recipe, out):
    """After the opener, each guess is the one that makes the most groups."""
    probes = recipe.lists.guesses if len(recipe.lists.guesses) <= MOST_PROBES else ()

    def grow(candidates, turns, opener):
        legal = [word for word in probes if not why_illegal(word, turns, recipe.mode)]
        pool = opener[:1] or [*candidates, *legal]
        guess = max(pool, key=lambda word: len(grouped(word, candidates)))
        branches = {
            pattern: grow(group, [*turns, (guess, pattern)], opener[1:])
            for pattern, group in sorted(grouped(guess, candidates).items())
            if not is_win(pattern)
        }
        return make_node(guess, guess in candidates, branches)

    make_tree(recipe, grow(recipe.answers, recipe.turns, recipe.opener)).save(out)
    return out


def small_tree(answers, guesses=(), out="tree.json", tiles=None, strategy="most-parts", **options):
    """`tiles` holds arguments of `make_tiling`, and `options` fields of a recipe."""
    answers = answers.split() if isinstance(answers, str) else answers
    lists = make_lists(answers, guesses, make_tiling(**tiles or {}))
    return saved_tree(Recipe(strategy, lists, **options), out)


def skewed_tree():
    """A familiar tree in which most words are so light that to lose one is a negligible risk."""
    words = some_words(150, 3, "abcdefghijkl")
    weights = {word: 10**6 if place % 3 == 0 else 1 for place, word in enumerate(words)}
    lists = make_lists(words[::2], words)
    recipe = Recipe("daily", lists, max_depth=5, familiar=True)
    return saved_tree(with_weights(recipe, lists, weights, None), "skewed.json")


def weighted_real_tree():
    """The shipped `optimal`, under a header with a goal and with weights for only its answers."""
    weights = {word: rank * 300 for rank, word in enumerate(ORIGINAL.answers, 1)}
    recipe = Recipe("optimal", ORIGINAL, weights=weights, most_within=3)
    return make_tree(recipe, load_tree("optimal").root)


def tree_with_history(answers_by_date):
    """A daily tree of the real game that knows these dates and answers. It starts after crane."""
    days = [Day(datetime.date.fromisoformat(date), word) for date, word in answers_by_date.items()]
    lists = shipped_lists("all")
    recipe = Recipe("daily", lists, ("moist",), (("crane", "BBBBB"),))
    return saved_tree(with_history(recipe, lists, [*shipped_history(), *days], None), "dated.json")
