from argparse import Namespace

from player.advice.nudges import LEVELS
from player.chats.shares import is_heading, with_squares
from player.commands.console import Parser, say
from player.commands.favourite import (
    add_favourite_options,
    choose_opener,
    favourite_opener,
    recall_mode,
    remember_mode,
    remembered_opener,
    settings_notice,
)
from player.commands.options import (
    add_nudge_option,
    add_tree_options,
    chosen_tree,
    offering_anyway,
    walk_for,
)
from player.commands.prompt import Actions, Dialogue, converse
from player.commands.saving import entry_of, save
from player.commands.screen import bold, show, show_board, show_review, show_wrapped
from player.commands.sentences import ended, likeliest, option_rows, reason, warning
from player.commands.tables import print_rows
from player.commands.typed import read_number, read_turn
from player.errors import InputError, WordleError
from player.game.notation import listing
from player.record import journal
from player.record.entries import Entry
from player.treefile.catalog import history_notice
from player.walk import Walk
from player.words.checks import check_guess

EXAMPLES = (
    "wordle-player assist --hard",
    "wordle-player assist --fewest --nudge 1",
    "wordle-player assist --opener crane",
    "wordle-player assist --boards 4",
)
INTRODUCTION = """Type the colours that the game showed: B grey, Y yellow, G green.
Played another word? Type it first, as in `crane BYBBG`."""
LIKELIEST_SHOWN, MOST_WORDS_SHOWN, OPTIONS_SHOWN = 6, 200, 5


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser)
    add_nudge_option(parser)
    add_favourite_options(parser)
    parser.add_argument("--no-save", action="store_true", help="keep this game out of your journal")
    parser.add_argument(
        "template", nargs="?", metavar="TEMPLATE", help="letters that the game gives, such as m____"
    )


def run(arguments: Namespace) -> None:
    if arguments.boards:
        from player.commands.boards import assist

        assist.run(arguments)
        return
    is_mode_given = arguments.hard is not None
    recall_mode(arguments)
    tree = chosen_tree(arguments, arguments.tree)
    walk = walk_for(tree, arguments, arguments.template)
    favourite = favourite_opener(arguments, tree.lists)
    if is_mode_given:
        remember_mode(arguments)
    assistant = Assistant(walk, arguments, favourite)
    dialogue = assistant.dialogue()
    dialogue.show_help()
    show_wrapped(settings_notice(arguments, tree.mode, favourite))
    if notice := history_notice(tree):
        show_wrapped(notice)
    assistant.show_position()
    converse(dialogue)


class Assistant:
    def __init__(self, walk: Walk, arguments: Namespace, favourite: str | None) -> None:
        self.walk, self._arguments, self._favourite = walk, arguments, favourite
        self.own: str | None = None  # a word of the player's own, while it waits for its colours
        self._refused: tuple[str, str | None] | None = None  # an unlisted word, and its colours
        self._first_nudge = arguments.nudge or 0  # 0 if each hint is shown at once
        self._nudged = self._first_nudge
        self._is_hint_shown = False
        self._saved: Entry | None = None  # this game, once it is in the journal

    @property
    def _own_opener(self) -> str | None:
        """The favourite opener, while it is the word to play and is not the tree's own."""
        is_due = not self.walk.turns and self._favourite != self.walk.tree.opener
        return self._favourite if is_due else None

    def dialogue(self) -> Dialogue:
        actions: Actions = {
            "hint": self._show_hint,
            "top": self._show_top,
            "try": self._try,
            "nudge": self._nudge,
            "words": self._show_words,
            "review": self._show_review,
            "opener": self._choose_opener,
            "anyway": self._play_anyway,
            "answer": self._name_answer,
            "undo": self._undo,
            "restart": self._restart,
        }
        lists = self.walk.tree.lists
        return Dialogue(lists, INTRODUCTION, self._prompt, self._enter, actions, is_assistant=True)

    def _prompt(self) -> str | None:
        if self.walk.solved:
            return None
        return f"colours for {self.own}> " if self.own else "> "

    def _enter(self, line: str) -> None:
        if is_heading(line):
            if line.endswith("*") and self.walk.tree.mode == "normal":
                show("The star means hard mode: for that, start with --hard.")
        elif line:
            self._play(*read_turn(with_squares(line), self.walk.tree.lists))

    def _show_top(self, words: list[str]) -> None:
        print_rows(option_rows(self.walk.options(read_number(words, OPTIONS_SHOWN))))

    def _try(self, words: list[str]) -> None:
        if not words:
            raise InputError("say which word to try, as in `try crane`")
        options = self.walk.options(1, words)
        tried = set(map(self.walk.tree.alphabet.read, words))
        is_spoiler = not self._is_hint_shown and len(options) > len(tried)
        print_rows(option_rows(options[is_spoiler:]))

    def _nudge(self, words: list[str]) -> None:
        self._nudged = read_number(words, min(self._nudged + 1, max(LEVELS)))
        show_wrapped(self.walk.nudge(self._nudged))

    def _show_words(self) -> None:
        show_wrapped(listing(self.walk.candidates(), MOST_WORDS_SHOWN))

    def _show_review(self) -> None:
        show_review(self.walk.recap())

    def _choose_opener(self, words: list[str]) -> None:
        if len(words) != 1:
            raise InputError("say which word to open with, as in `opener crane`, or `opener none`")
        lists = self.walk.tree.lists
        show(choose_opener(words[0], self._arguments, lists))
        self._favourite = remembered_opener(lists)
        if not self.walk.turns:
            self.show_position()

    def _play_anyway(self) -> None:
        if not self._refused:
            raise InputError("no word has just been refused")
        self._play(*self._refused, anyway=True)

    def _name_answer(self, words: list[str]) -> None:
        if len(words) != 1 or len(self.walk.turns) < self.walk.tree.attempts:
            raise InputError("after a lost game, say what the word was, as in `answer crane`")
        self._finish(words[0])

    def _undo(self) -> None:
        if not self.own:
            self.walk.undo()
            self._take_back()
        self.show_position()

    def _restart(self) -> None:
        self.walk.restart()
        self._saved = None
        self.show_position()

    def _play(self, guess: str | None, colours: str | None, anyway: bool = False) -> None:
        walk = self.walk
        if guess:
            self._refused = guess, colours
            with offering_anyway("/anyway"):
                check_guess(walk.tree.lists, walk.tree.mode, walk.standing().turns, guess, anyway)
            self._refused = None
        elif not (self.own or self._is_hint_shown):
            raise InputError("say which word you played, as in `crane BYBBG`")
        if not colours:
            self.own = guess and walk.tree.alphabet.spelt(guess)
            if guess in self.dialogue().actions:
                show(f"Taken as a guess. For the command, type /{guess}.")
            return
        walk.play(colours, guess or self.own or self._own_opener, anyway=True)  # it is checked
        self.show_position()
        if walk.solved or len(walk.turns) == walk.tree.attempts:
            self._finish()

    def _finish(self, answer: str | None = None) -> None:
        """The review, and the journal. A game that goes on past its limit is saved again at its end."""
        game = self.walk.recap(answer)
        show_review(game)
        if not game["answer"]:
            show("If you know the word, `answer WORD` adds the hints' game.")
        if journal.is_saving() and not self._arguments.no_save:
            entry = entry_of(game, self.walk.tree)
            try:
                if self._saved and self._saved.key != entry.key:
                    journal.remove(self._saved.key, say)
                is_own = self._saved is not None and self._saved.key == entry.key
                self._saved = entry if save(entry, is_own, self._arguments) else None
            except WordleError as error:
                say(f"Not saved: {error}")

    def _take_back(self) -> None:
        """A loss that is undone was a slip in the colours, and must not end a streak."""
        if self._saved and len(self.walk.turns) < self.walk.tree.attempts:
            journal.remove(self._saved.key, say)
            self._saved = None
            say("The game is out of the journal until it ends.")

    def show_position(self) -> None:
        walk = self.walk
        self.own, self._nudged, self._is_hint_shown = None, self._first_nudge, False
        self._refused = None
        show("")
        show_board(walk.turns, walk.tree.alphabet)
        if walk.solved:
            show(f"Solved in {len(walk.turns)}.")
            return
        chances = walk.chances()
        count = f"{len(chances):,} {'words remain' if len(chances) > 1 else 'word remains'}"
        if self._first_nudge:
            show_wrapped(f"Guess {len(walk.turns) + 1}: {walk.nudge(self._first_nudge)}")
        else:
            self._show_hint()
            show_wrapped(f"{count}: {likeliest(chances, LIKELIEST_SHOWN)}")
        if self._own_opener:
            show("With your own opener, the risk is worked out once its colours are in.")
        elif walk.guaranteed:
            show(f"The win is guaranteed{_caveat(walk, next(iter(chances)))}.")
        else:
            text = warning(walk, with_words=not self._first_nudge)
            show_wrapped(ended(text[0].upper() + text[1:]))

    def _show_hint(self) -> None:
        self._is_hint_shown = True
        show(f"Guess {len(self.walk.turns) + 1}:", bold(self._own_opener or self.walk.guess))
        show_wrapped(reason(self.walk, self._own_opener))


def _caveat(walk: Walk, candidate: str) -> str:
    lists, latest = walk.tree.lists, walk.standing().promised_turn()
    covers_all = (
        len(lists.answers) == len(lists.allowed)
        or lists.alphabet.read(candidate) not in lists.answers
    )
    condition = "" if covers_all else " if the answer is on the tree's list"
    return f"{condition}, by guess {latest} at the latest"
