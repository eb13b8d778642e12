import re
import textwrap
from argparse import Namespace

from player.catalog import choose_tree
from player.commands.console import Parser, say
from player.commands.options import add_tree_options
from player.commands.screen import ask, bold, show, show_board
from player.errors import WordleError
from player.game.notation import COLOURS, parse_pattern, parse_word
from player.walk import Walk, risk
from player.words.checks import check_guess

EXAMPLES = ("wordle-player assist --hard",)
HELP = """Type the colours that the game showed: B grey, Y yellow, G green.
Played another word? Type it first, as in `crane BYBBG`.
Also: undo, restart, words, help, quit."""
SHARE_HEADER = re.compile(r"[^\d\s]+ ([\d,. ]+ )?\S*\s*[\dX]+/\S+?(?P<hard>\*?)")
LIKELIEST_SHOWN, MOST_WORDS_SHOWN = 6, 200


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser)


def run(arguments: Namespace) -> None:
    walk = Walk(
        choose_tree(arguments.tree, arguments.hard), lookup_only=arguments.lookup_only, report=say
    )
    show(HELP)
    _show_position(walk)
    own = None  # a word of the player's own, while it waits for its colours
    while not walk.solved:
        line = ask(f"colours for {own}> " if own else "> ")
        if line is None or line.lower() in ("quit", "exit"):
            return
        try:
            own = _obey(walk, line, own)
        except WordleError as error:
            show(f"Not taken: {error}.")


def _obey(walk: Walk, line: str, own: str | None) -> str | None:
    """Returns the word whose colours are still wanted, if any."""
    command = line.lower()
    if command in ("help", "?"):
        show(HELP)
    elif command == "words":
        show(textwrap.fill(_listing(walk.candidates(), MOST_WORDS_SHOWN), break_on_hyphens=False))
    elif command in ("undo", "restart"):
        if command == "restart":
            walk.restart()
        elif not own:
            walk.undo()
        _show_position(walk)
        return None
    elif header := SHARE_HEADER.fullmatch(line):
        if header["hard"] and walk.tree.mode == "normal":
            show("The star means hard mode: for that, start with --hard.")
    elif line:
        guess, colours = _read_turn(walk, line, own)
        if not colours:
            return guess
        walk.play(colours, guess)
        try:
            _show_position(walk)
        except WordleError:  # the builder failed
            walk.undo()
            raise
        return None
    return own


def _read_turn(walk: Walk, line: str, own: str | None) -> tuple[str, str]:
    """A guess and its colours, from a line that may leave out either."""
    tree = walk.tree
    word, *rest = re.split(r"\s*[:\s]\s*", line, maxsplit=1)
    is_word = len(word) == tree.length and bool(rest or set(word) - set(COLOURS))
    if not is_word or (not rest and _is_mistyped_pattern(walk, word)):
        if rest and not set(word) <= {*COLOURS, "\ufe0f"}:
            parse_word(word, tree.length, tree.alphabet)  # to say what is wrong with it
        return own or walk.guess, parse_pattern(line, tree.length)
    guess = parse_word(word, tree.length, tree.alphabet)
    check_guess(tree.lists, tree.mode, walk.turns, guess)
    return guess, "".join(rest)


def _is_mistyped_pattern(walk: Walk, text: str) -> bool:
    mostly_colours = 2 * sum(symbol in COLOURS for symbol in text) > len(text)
    return mostly_colours and text.lower() not in walk.tree.lists.allowed


def _show_position(walk: Walk) -> None:
    guess, words = walk.guess, walk.candidates()
    show("")
    show_board(walk.turns, walk.tree.alphabet)
    if walk.solved:
        show(f"Solved in {len(walk.turns)}.")
        return
    show(f"Guess {len(walk.turns) + 1}:", bold(guess))
    show(
        f"{len(words):,} {'words remain' if len(words) > 1 else 'word remains'}: {_listing(words, LIKELIEST_SHOWN)}"
    )
    if walk.guaranteed:
        show(
            f"The win is guaranteed{_caveat(walk, words)}, by guess {walk.worst_case} at the latest."
        )
    else:
        show(f"{risk(walk).capitalize()}.")


def _caveat(walk: Walk, words: list[str]) -> str:
    lists = walk.tree.lists
    return (
        ""
        if len(lists.answers) == len(lists.allowed) or words[0] not in lists.answers
        else " if the answer is on the tree's list"
    )


def _listing(words: list[str], most: int) -> str:
    return " ".join(words[:most]) + (" ..." if len(words) > most else "")
