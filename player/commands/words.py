from argparse import Namespace
from pathlib import Path
from typing import Any

from player.advice.grids import showing
from player.chats.pasted import take_grids
from player.commands.console import Parser, print_json
from player.commands.reading import add_list_options, reading_from, suggest_tiling
from player.commands.tiling import add_tiling_options, tiling_from
from player.errors import NoSolutionError
from player.game.rules import fitting
from player.readers.wordfile import read_words
from player.treefile.catalog import load_tree
from player.words.checks import no_word_fits
from player.words.clues import Clues, matching, read_clues
from player.words.lists import GAMES, Lists, Words, make_lists, shipped_lists
from player.words.weights import likeliest_first

EXAMPLES = (
    "wordle-player words w_rd_",
    "wordle-player words s____ --require ee --exclude tar",
    "wordle-player words --words nyt bacon:YBBGB",
)


def add_arguments(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--words", choices=GAMES, help="a shipped list (default: all)")
    source.add_argument("--answers", type=Path, metavar="FILE", help="a list of your own")
    source.add_argument("--tree", metavar="NAME|FILE", help="a tree's answers")
    add_list_options(parser)
    add_tiling_options(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object for each word")
    letters: dict[str, Any] = {"action": "append", "default": [], "metavar": "LETTERS"}
    parser.add_argument("--require", **letters, help="letters that the word has, anywhere")
    parser.add_argument(
        "--exclude", **letters, help="letters that it lacks, except where a template places them"
    )
    parser.add_argument(
        "clues",
        nargs="*",
        metavar="CLUE",
        help="a template, where _ ? or . is any letter; a GUESS:PATTERN; or a share text",
    )


def run(arguments: Namespace) -> None:
    tiling = tiling_from(arguments)
    tree = load_tree(arguments.tree) if arguments.tree else None
    reading = reading_from(arguments)
    if arguments.answers:
        lists = make_lists(read_words(arguments.answers, reading.of("answers"), tiling), (), tiling)
        suggest_tiling(arguments.answers, lists, tiling)
    else:
        lists = tree.lists if tree else shipped_lists(arguments.words or "all")
    reading.check_all_used()
    required, excluded = " ".join(arguments.require), " ".join(arguments.exclude)
    grid, texts = take_grids(arguments.clues, lists)
    clues = read_clues(texts, required, excluded, lists)
    if words := _search(lists.answers, clues, grid, lists):
        if not arguments.answers:  # a list of one's own keeps its alphabetical order
            words = likeliest_first(words, lists, tree.weights if tree else None)
        _print(list(map(lists.alphabet.spelt, words)), arguments.json)
    elif lists.allowed != lists.answers and (others := _search(lists.allowed, clues, grid, lists)):
        raise NoSolutionError(
            f"no answer on this list fits, but other allowed words do, such as {lists.alphabet.spelt(others[0])}"
        )
    elif grid and matching(lists.allowed, clues):
        raise NoSolutionError(
            f"no word{' that fits' * bool(texts)} can give the grid {' '.join(grid)}"
        )
    elif fitting(lists.allowed, clues.turns):
        raise NoSolutionError("no word fits")
    else:
        raise NoSolutionError(no_word_fits(lists, clues.turns))


def _print(words: list[str], as_json: bool) -> None:
    if as_json:
        for word in words:
            print_json({"word": word})
    else:
        print("\n".join(words))


def _search(words: Words, clues: Clues, grid: list[str], lists: Lists) -> list[str]:
    found = matching(words, clues)
    return showing(found, grid, lists.allowed) if grid else found
