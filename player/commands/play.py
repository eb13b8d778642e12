import contextlib
import datetime
from argparse import Namespace

from player.advice.nudges import LEVELS
from player.commands.console import Parser, positive, say
from player.commands.favourite import (
    add_favourite_options,
    favourite_opener,
    recall_mode,
    settings_notice,
)
from player.commands.options import add_tree_options, chosen_tree, walk_for
from player.commands.prompt import Actions, Dialogue, converse
from player.commands.screen import (
    bold,
    show,
    show_board,
    show_keyboard,
    show_review,
    show_wrapped,
)
from player.commands.sentences import reason
from player.commands.typed import read_number
from player.errors import InputError, OffTreeError, WordleError
from player.game.rules import USUAL_ATTEMPTS
from player.record import journal
from player.record.entries import Entry
from player.referee import Game
from player.treefile.shape import MAX_DEPTH
from player.walk import Walk, play_out, with_rules

EXAMPLES = (
    "wordle-player play --seed 7 --hard",
    "wordle-player play --adversarial",
    "wordle-player play --boards 4",
)
DODGED = (
    "The answer dodged your guesses, so the bad luck was by design. The hints met a fixed word."
)
INTRODUCTION = """Guess the {}-letter word. [A] is in its place, (A) is elsewhere.
Type /nudge for a little help, ? for a hint, /quit to give up."""


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser)
    add_favourite_options(parser)
    answer = parser.add_mutually_exclusive_group()
    answer.add_argument(
        "--answer",
        metavar="WORD",
        help="the answer, or one for each board with commas between (default: random)",
    )
    answer.add_argument("--seed", help="draw the same answer as others who use this seed")
    answer.add_argument(
        "--adversarial", action="store_true", help="put the answer off for as long as possible"
    )
    parser.add_argument(
        "--attempts", type=positive, metavar="N", help="default: 6; no limit if adversarial"
    )


def run(arguments: Namespace) -> None:
    if arguments.boards:
        from player.commands.boards import play

        play.run(arguments)
        return
    recall_mode(arguments)
    tree = chosen_tree(arguments, arguments.tree)
    attempts = arguments.attempts or (None if arguments.adversarial else USUAL_ATTEMPTS)
    tree = with_rules(tree, arguments.hard, min(attempts or MAX_DEPTH, MAX_DEPTH))
    if tree.start:
        raise InputError(
            f"{tree.name} starts in mid-game, so it cannot be played from the beginning"
        )
    game = Game(
        arguments.answer,
        seed=arguments.seed,
        adversarial=arguments.adversarial,
        hard=tree.mode != "normal",
        attempts=attempts,
        tree=tree,
    )
    favourite = favourite_opener(arguments, tree.lists)
    walk = walk_for(tree, arguments)
    dialogue = Host(game, walk, favourite).dialogue()
    dialogue.show_help()
    show_wrapped(settings_notice(arguments, tree.mode, favourite))
    if converse(dialogue):
        _show_ending(game, walk, arguments.adversarial)


class Host:
    def __init__(self, game: Game, walk: Walk, favourite: str | None) -> None:
        self._game, self._walk, self._favourite = game, walk, favourite
        self._nudged = 0  # the level of this turn's last nudge

    def dialogue(self) -> Dialogue:
        tree = self._walk.tree
        introduction = INTRODUCTION.format(tree.length)
        actions: Actions = {"hint": self._show_hint, "nudge": self._nudge}
        return Dialogue(
            tree.lists, introduction, self._prompt, self._enter, actions, is_assistant=False
        )

    def _prompt(self) -> str | None:
        game = self._game
        limit = f"/{game.attempts}" if game.attempts else ""
        return None if game.over else f"{len(game.turns) + 1}{limit}> "

    def _enter(self, line: str) -> None:
        if not line:
            return
        game, alphabet = self._game, self._walk.tree.alphabet
        game.guess(line)
        self._nudged = 0
        show("")
        show_board(game.turns, alphabet)
        show("")
        if not game.over:
            show_keyboard(game.keyboard(), alphabet)

    def _show_hint(self) -> None:
        walk = _caught_up(self._walk, self._game)
        hint = self._favourite if self._favourite and not walk.turns else walk.guess
        show("Hint:", bold(hint), f"(possible answers: {walk.remaining:,})")
        show_wrapped(reason(walk, hint))

    def _nudge(self, words: list[str]) -> None:
        self._nudged = read_number(words, min(self._nudged + 1, max(LEVELS)))
        show_wrapped(_caught_up(self._walk, self._game).nudge(self._nudged))


def _caught_up(walk: Walk, game: Game) -> Walk:
    for guess, pattern in game.turns[len(walk.turns) :]:
        walk.play(pattern, guess)
    return walk


def _show_ending(game: Game, walk: Walk, is_adversarial: bool) -> None:
    tree, today = walk.tree, datetime.date.today()
    if not game.won:
        show(f"The answer was {game.answer}.")
    if game.over:
        show(game.share())
    with contextlib.suppress(OffTreeError):
        if game.turns:
            reviewed = _caught_up(walk, game).recap(game.answer, date=today)
            show_review(reviewed)
            if is_adversarial:
                show_wrapped(DODGED)
            if game.over and game.attempts and journal.is_saving():
                _save(journal.entry_for(reviewed, tree, today)._replace(practice=True))
            return
    line = play_out(walk, game.answer)
    show(f"\nThe hints take {len(line)}:")
    show_board(line, tree.alphabet)


def _save(entry: Entry) -> None:
    try:
        journal.save(entry, say)
    except WordleError as error:
        say(f"Not saved: {error}")
