"""Being guided through a game of several boards."""

import re
from argparse import Namespace

from player.boards import HIDDEN, Boards
from player.commands.boards.batch import boards_for
from player.commands.boards.drawing import show_boards
from player.commands.prompt import Dialogue, converse
from player.commands.screen import bold, show, show_wrapped
from player.commands.typed import is_allowed, read_turn
from player.errors import InputError
from player.game.notation import counted, is_mostly_colours, listing
from player.words.checks import check_guess

INTRODUCTION = """Type each board's colours, one to a line or several at once: B grey, Y yellow, G green.
Played another word? Type it first. Where only one word is left, Enter gives its colours.
If the later boards are not shown yet, type hidden."""
MOST_WORDS_SHOWN = 40


def run(arguments: Namespace) -> None:
    boards = boards_for(arguments, arguments.tree)
    assistant = Assistant(boards)
    dialogue = assistant.dialogue()
    dialogue.show_help()
    assistant.show_position()
    converse(dialogue)


class Assistant:
    def __init__(self, boards: Boards) -> None:
        self.boards = boards
        # The row that is being entered: a word of the player's own, and the colours so far.
        self._own: str | None = None
        self._patterns: list[str] = []

    def dialogue(self) -> Dialogue:
        actions = {
            "hint": self._show_hint,
            "words": self._show_words,
            "hidden": self._hide_the_rest,
            "undo": self._undo,
            "restart": self._restart,
        }
        lists = self.boards.tree.lists
        return Dialogue(lists, INTRODUCTION, self._prompt, self._enter, actions, is_assistant=True)

    def _prompt(self) -> str | None:
        if self.boards.solved:
            return None
        (board, guess), known = self._question(), self._known_colours()
        return f"{guess} on board {board + 1}{f' [{known}]' * bool(known)}> "

    def _question(self) -> tuple[int, str]:
        """The board and the guess whose colours come next."""
        if unseen := self.boards.unseen_row():
            board, number = unseen
            return board, self.boards.turns[number][0]
        return self._waiting()[0], self._own or self.boards.guess

    def _hide_the_rest(self) -> None:
        if not self._patterns:
            raise InputError("first give the colours of the boards that are shown")
        self._add([HIDDEN] * len(self._waiting()))

    def _show_hint(self) -> None:
        if unseen := self.boards.unseen_row():
            show(f"Board {unseen[0] + 1} is now shown: give its colours, from the top.")
        else:
            show(f"Guess {len(self.boards.turns) + 1}:", bold(self.boards.guess))
            show_wrapped(self.boards.why)

    def _show_words(self) -> None:
        candidates = self.boards.candidates()
        for board in self.boards.in_play:
            words = listing(candidates[board], MOST_WORDS_SHOWN)
            show_wrapped(f"Board {board + 1}: {words}", indent="  ")

    def _undo(self) -> None:
        if self._patterns:
            self._patterns.pop()
            return
        if not self._own:
            self.boards.undo()
        self.show_position()

    def _restart(self) -> None:
        self.boards.restart()
        self.show_position()

    def _enter(self, line: str) -> None:
        if not line:
            if known := self._known_colours():
                self._add([known])
            return
        lists = self.boards.tree.lists
        first, *rest = re.split(r"[\s,]+", line.strip(","))
        guess, colours = read_turn(first, lists) if self._may_be_word(first) else (None, first)
        if guess:
            if self.boards.unseen_row():
                raise InputError("first give this board's colours for the rows already played")
            if self._patterns:
                raise InputError("this row already has colours; undo them to change its word")
            check_guess(lists, "normal", [], guess)
            self._own = lists.alphabet.spelt(guess)
        texts = [text for text in (colours, *rest) if text]
        is_spaced_out = all(len(text.strip("\ufe0f")) == 1 and text != HIDDEN for text in texts)
        if texts:
            self._add(["".join(texts)] if is_spaced_out else texts)

    def _may_be_word(self, text: str) -> bool:
        """A slip in the colours should name its board, and not be taken for a misspelt word."""
        return (
            not is_mostly_colours(text) or ":" in text or is_allowed(text, self.boards.tree.lists)
        )

    def _add(self, texts: list[str]) -> None:
        """The colours before a slip are kept."""
        if unseen := self.boards.unseen_row():
            self._reveal(*unseen, texts)
            return
        waiting, guess = self._waiting(), self._own or self.boards.guess
        if len(texts) > len(waiting):
            raise InputError(
                f"{len(texts)} patterns, but only {len(waiting)} of the boards wait for one"
            )
        for board, text in zip(waiting, texts, strict=False):
            self.boards.check_colours(board, guess, text)
            self._patterns.append(text)
        if len(texts) == len(waiting):
            self.boards.play(self._patterns, guess)
            self.show_position()

    def _reveal(self, board: int, first_row: int, texts: list[str]) -> None:
        """The colours of a board that has just come into play, from one of its rows down."""
        if len(texts) > (rows := len(self.boards.turns) - first_row):
            raise InputError(
                f"{len(texts)} patterns, but this board has {counted(rows, 'row')} left"
            )
        for number, text in enumerate(texts, first_row):
            self.boards.reveal(board, number, text)
        if not self.boards.unseen_row():
            self.show_position()

    def _waiting(self) -> list[int]:
        return self.boards.in_play[len(self._patterns) :]

    def _known_colours(self) -> str | None:
        return self.boards.sure_pattern(*self._question())

    def show_position(self) -> None:
        boards = self.boards
        self._own, self._patterns = None, []
        if boards.turns:
            show_boards(boards, with_words=True)
        show("")
        if boards.solved:
            show(f"Solved in {len(boards.turns)}.")
            return
        if len(boards.turns) >= boards.attempts:
            show(f"All {boards.attempts} guesses have been used.")
        self._show_hint()
