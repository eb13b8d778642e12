"""Being guided through a game of several boards."""

import re
from argparse import Namespace

from player.boards import Boards
from player.commands.boards.batch import boards_for
from player.commands.boards.drawing import show_boards
from player.commands.prompt import Dialogue, converse
from player.commands.screen import bold, show, show_wrapped
from player.commands.sentences import listing
from player.commands.typed import is_allowed, read_turn
from player.errors import InputError
from player.game.notation import COLOURS
from player.words.checks import check_guess

INTRODUCTION = """Type each board's colours, one to a line or several at once: B grey, Y yellow, G green.
Played another word? Type it first. Where only one word is left, Enter gives its colours."""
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
            "undo": self._undo,
            "restart": self._restart,
        }
        lists = self.boards.tree.lists
        return Dialogue(lists, INTRODUCTION, self._prompt, self._enter, actions, is_assistant=True)

    def _prompt(self) -> str | None:
        if self.boards.solved:
            return None
        board, known = self._waiting()[0], self._known_colours()
        return (
            f"{self._own or self.boards.guess} on board {board + 1}{f' [{known}]' * bool(known)}> "
        )

    def _show_hint(self) -> None:
        show(f"Guess {len(self.boards.turns) + 1}:", bold(self.boards.guess))

    def _show_words(self) -> None:
        for board, words in enumerate(self.boards.candidates(), 1):
            if words:
                show_wrapped(f"Board {board}: {listing(words, MOST_WORDS_SHOWN)}", indent="  ")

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
            if self._patterns:
                raise InputError("this row already has colours; undo them to change its word")
            check_guess(lists, "normal", [], guess)
            self._own = lists.alphabet.spelt(guess)
        texts = [text for text in (colours, *rest) if text]
        is_spaced_out = all(len(text.strip("\ufe0f")) == 1 for text in texts)
        if texts:
            self._add(["".join(texts)] if is_spaced_out else texts)

    def _may_be_word(self, text: str) -> bool:
        """A slip in the colours should name its board, and not be taken for a misspelt word."""
        mostly_colours = 2 * sum(symbol in COLOURS for symbol in text) > len(text)
        return not mostly_colours or ":" in text or is_allowed(text, self.boards.tree.lists)

    def _add(self, texts: list[str]) -> None:
        """The colours before a slip are kept."""
        waiting, guess = self._waiting(), self._own or self.boards.guess
        if len(texts) > len(waiting):
            raise InputError(
                f"{len(texts)} patterns, but only {len(waiting)} of the boards wait for one"
            )
        for board, text in zip(waiting, texts, strict=False):
            self.boards.result_on(board, guess, text)
            self._patterns.append(text)
        if len(texts) == len(waiting):
            self.boards.play(self._patterns, guess)
            self.show_position()

    def _waiting(self) -> list[int]:
        unsolved = [board for board, count in enumerate(self.boards.remaining) if count]
        return unsolved[len(self._patterns) :]

    def _known_colours(self) -> str | None:
        return self.boards.sure_pattern(self._waiting()[0], self._own or self.boards.guess)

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
