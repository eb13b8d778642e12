"""From the text of someone else's tree to a verified tree of ours."""

import dataclasses
import re

from player.errors import InputError
from player.game.alphabet import Alphabet
from player.game.spelling import MAX_LENGTH, MIN_LENGTH, is_plain_text, language_of
from player.treefile.tree import Tree, height
from player.words.lists import GAMES, Lists, make_lists, shipped_lists
from player.words.validity import usual_length
from treebuilder.document import make_tree
from treebuilder.foreign import olson, paths, selby
from treebuilder.foreign.lines import Line, check_shapes, root_of
from treebuilder.inputs.recipe import Recipe, check_recipe
from treebuilder.verify import verify

NEARLY_ALL = 0.9


def read_lines(text: str, tiled: Alphabet | None = None) -> list[Line]:
    """The lines of play in any of the formats, which is detected."""
    read = (
        olson.read if olson.is_olson(text) else selby.read if selby.is_selby(text) else paths.read
    )
    alphabet = tiled or Alphabet(language_of(text))
    if tiled:  # first, as Selby's format lines up words by their tiles
        text = re.sub(r'[^\s,;|"]+', lambda word: _symbols_if_word(word[0], tiled), text)
    lines = [line._replace(guesses=list(map(alphabet.read, line.guesses))) for line in read(text)]
    if not lines:
        raise InputError("no tree found in the paths, selby or olson format")
    length = usual_length([guess for line in lines[-100:] for guess in line.guesses])
    check_shapes(lines, length)
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"{lines[0].where}: words must have {MIN_LENGTH} to {MAX_LENGTH} letters")
    for line in lines:
        if not is_plain_text("".join(line.guesses)):
            raise InputError(f"{line.where}: a word holds a space, separator or control character")
    return lines


def _symbols_if_word(text: str, alphabet: Alphabet) -> str:
    word = alphabet.read(text)
    return word if word in alphabet.spellings else text


def lists_for(lines: list[Line], is_mid_game: bool) -> Lists:
    """The lists that a tree was evidently made for: shipped ones, or else just its own words.

    A tree with nearly all of a shipped list is held to that list, so that a lost line is noticed.
    """
    answers = {line.guesses[-1] for line in lines}
    played = {guess for line in lines for guess in line.guesses}
    shipped = [shipped_lists(game) for game in GAMES]
    nearest = min(shipped, key=lambda lists: len(answers.symmetric_difference(lists.answers)))
    shared = len(answers.intersection(nearest.answers))
    if is_mid_game:
        nearest = next(
            (lists for lists in shipped if answers.issubset(lists.answers)),
            make_lists(answers, played),
        )
    elif shared < NEARLY_ALL * max(len(nearest.answers), len(answers)):
        return make_lists(answers, nearest.allowed if played.issubset(nearest.allowed) else played)
    return nearest if played.issubset(nearest.guesses) else Lists(nearest.answers, nearest.allowed)


def import_tree(lines: list[Line], recipe: Recipe, must_fit: bool) -> Tree:
    """Unless it `must_fit` the recipe's depth limit, a deeper tree comes in without a promise."""
    check_recipe(recipe)
    check_shapes(lines, recipe.lists.length)
    unlimited = dataclasses.replace(recipe, max_depth=None)
    root = root_of(lines, recipe if must_fit else unlimited)
    tree = make_tree(
        recipe if height(root) <= recipe.depth_after(recipe.turns) else unlimited, root
    )
    verify(tree)
    return tree
