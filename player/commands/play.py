from argparse import Namespace

from player.catalog import choose_tree, load_tree
from player.commands.console import Parser, positive, say
from player.commands.options import add_tree_options
from player.commands.screen import ask, bold, show, show_board, show_keyboard
from player.errors import InputError, WordleError
from player.game.rules import USUAL_ATTEMPTS
from player.referee import Game
from player.tree import Tree
from player.walk import Walk, play_out

EXAMPLES = ("wordle-player play --seed 7 --hard", "wordle-player play --adversarial")
HELP = """Guess the {}-letter word. [A] is in its place, (A) is elsewhere.
Type ? for a hint, /quit to give up."""


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser)
    answer = parser.add_mutually_exclusive_group()
    answer.add_argument("--answer", metavar="WORD", help="the answer (default: a random one)")
    answer.add_argument("--seed", help="draw the same answer as others who use this seed")
    answer.add_argument(
        "--adversarial", action="store_true", help="put the answer off for as long as possible"
    )
    parser.add_argument(
        "--attempts", type=positive, metavar="N", help="default: 6; no limit if adversarial"
    )


def run(arguments: Namespace) -> None:
    tree = load_tree(arguments.tree) if arguments.tree else choose_tree(None, arguments.hard)
    if arguments.hard and tree.mode == "normal":
        # Keeping only the opener makes each later hint come from the builder, in hard mode.
        tree = Tree(tree.document | {"mode": "hard", "root": tree.root | {"next": {}}}, tree.source)
    if tree.start:
        raise InputError(
            f"{tree.name} starts in mid-game, so it cannot be played from the beginning"
        )
    game = Game(
        arguments.answer,
        seed=arguments.seed,
        adversarial=arguments.adversarial,
        hard=tree.mode != "normal",
        attempts=arguments.attempts or (None if arguments.adversarial else USUAL_ATTEMPTS),
        tree=tree,
    )
    show(HELP.format(tree.length))
    while not game.over:
        line = ask(f"{len(game.turns) + 1}{f'/{game.attempts}' if game.attempts else ''}> ")
        if line is None:
            return
        if _is_command(line, "quit", tree):
            break
        try:
            _obey(game, tree, line, arguments.lookup_only)
        except WordleError as error:
            show(f"{error}. That cost no turn.")
    _show_ending(game, tree, arguments.lookup_only)


def _is_command(line: str, name: str, tree: Tree) -> bool:
    """The slash is needed only where the command could be a guess."""
    return line.lower() == f"/{name}" or (line.lower() == name and len(name) != tree.length)


def _obey(game: Game, tree: Tree, line: str, lookup_only: bool) -> None:
    if line == "?" or _is_command(line, "hint", tree):
        walk = Walk(tree, lookup_only=lookup_only, report=say)
        for guess, pattern in game.turns:
            walk.play(pattern, guess)
        show("Hint:", bold(walk.guess), f"(possible answers: {walk.remaining:,})")
    elif line:
        game.guess(line)
        show("")
        show_board(game.turns, tree.alphabet)
        show("")
        if not game.over:
            show_keyboard(game.keyboard(), tree.alphabet)


def _show_ending(game: Game, tree: Tree, lookup_only: bool) -> None:
    show(f"You won in {len(game.turns)}." if game.won else f"The answer was {game.answer}.")
    show(f"\n{game.share()}\n")
    line = play_out(tree, game.answer, lookup_only, say)
    show(f"The {tree.name} tree takes {len(line)}:")
    show_board(line, tree.alphabet)
