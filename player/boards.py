"""Playing several boards with the same guesses, as in Dordle, Quordle and Octordle.

Its twin is page/api/boards.js.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from player.advice.constants import SPARE_ATTEMPTS
from player.advice.limits import read_limits
from player.errors import InputError, NoSolutionError
from player.game.notation import capitals, counted, parse_pattern, squares
from player.game.rules import Turn, feedback, fitting, grouped, is_win
from player.messages import message
from player.treefile.catalog import load_tree
from player.treefile.tree import Tree

LISTS_TREE = "optimal"  # the default, for its lists: the original ones
MOST_BOARDS = 64
# Of some twenty good openers, this played best on random games with the original lists.
OPENER = "crane"
# In place of a pattern: a sequence game shows a board only once those before it are solved.
HIDDEN = "?"

Row = tuple[str, tuple[str | None, ...]]  # a guess, and its pattern on each board not yet solved


class State(NamedTuple):
    rows: tuple[Row, ...]
    candidates: list[list[str]]  # for each board. A solved one has none


class Boards:
    """One game. It is too large for a tree, so `tree` gives only the words and their weights.

    The hints keep to `familiar` words by default, unless a tree is given that plays any.
    """

    def __init__(
        self,
        count: int,
        tree: Tree | None = None,
        *,
        avoid: Iterable[str] = (),
        familiar: bool | None = None,
    ) -> None:
        if not 1 <= count <= MOST_BOARDS:
            raise InputError(f"a game has 1 to {MOST_BOARDS} boards, not {count}")
        self.tree = tree or load_tree(LISTS_TREE)
        if self.tree.mode != "normal" or self.tree.start:
            raise InputError(
                f"several boards need a whole game in normal mode, which {self.tree.name} is not"
            )
        self.count, self.attempts = count, count + SPARE_ATTEMPTS
        self._limits = read_limits(
            self.tree, None, avoid, not tree if familiar is None else familiar
        )
        self._states = [State((), [list(self.tree.lists.answers)] * count)]  # one for each undo
        self._hint: str | None = None

    def __repr__(self) -> str:
        """The boards side by side. One that is solved or hidden has blanks, as wide as squares."""
        blank = "\N{IDEOGRAPHIC SPACE}" * self.tree.length
        lines = [f"<Boards: {self.remaining.count(0)} of {self.count} solved>"]
        for guess, patterns in self.turns:
            cells = (squares(each) if each and each != HIDDEN else blank for each in patterns)
            lines.append(" ".join([*cells, guess]))
        return "\n".join(lines)

    @property
    def _rows(self) -> tuple[Row, ...]:
        return self._states[-1].rows

    @property
    def _candidates(self) -> list[list[str]]:
        return self._states[-1].candidates

    @property
    def turns(self) -> tuple[Row, ...]:
        return tuple((self.tree.alphabet.spelt(guess), row) for guess, row in self._rows)

    @property
    def remaining(self) -> list[int]:
        """How many answers are still possible on each board: none once it is solved."""
        return [len(words) for words in self._candidates]

    @property
    def solved(self) -> bool:
        return not any(self._candidates)

    @property
    def hidden(self) -> list[int]:
        """The boards that did not show their colours for the last guess."""
        last = self._rows[-1][1] if self._rows else ()
        return [board for board, pattern in enumerate(last) if pattern == HIDDEN]

    @property
    def in_play(self) -> list[int]:
        """The boards that are neither solved nor hidden."""
        hidden = self.hidden
        return [
            board for board, count in enumerate(self.remaining) if count and board not in hidden
        ]

    @property
    def guess(self) -> str:
        """The word to play next, or the last answer once all are solved."""
        if self.solved:
            return self.turns[-1][0]
        if self._hint is None:
            self._hint = self._plan()
        return self.tree.alphabet.spelt(self._hint)

    @property
    def why(self) -> str:
        """The reason for that word."""
        guess = self.tree.alphabet.read(self.guess)
        word = capitals(guess, self.tree.alphabet)
        if self.solved:
            return message("why.won", word=word)
        boards = {board: self._candidates[board] for board in self.in_play}
        if known := [board for board, words in boards.items() if words == [guess]]:
            return message("why.onlyOnBoard", word=word, board=known[0] + 1)
        groups = (group for words in boards.values() for group in grouped(guess, words).values())
        return message("why.narrowsBoards", word=word, count=max(map(len, groups)))

    def candidates(self) -> list[list[str]]:
        """Each board's possible answers, likeliest first."""
        from player.words.weights import likeliest_first

        lists, weights = self.tree.lists, self.tree.weights
        ordered = (likeliest_first(words, lists, weights) for words in self._candidates)
        return [list(map(self.tree.alphabet.spelt, words)) for words in ordered]

    def play(self, patterns: Sequence[str | None], guess: str | None = None) -> None:
        """Give the colours for every board, every unsolved one or every one in play. An error changes nothing."""
        from player.words.checks import parse_allowed

        if self.solved:
            raise InputError("every board is already solved")
        guess = parse_allowed(self.guess if guess is None else guess, self.tree.lists)
        texts = self._for_each_board(patterns)
        results = [self._result_on(board, guess, text) for board, text in enumerate(texts)]
        row = guess, tuple(pattern for pattern, _ in results)
        self._go_to([*self._states, State((*self._rows, row), [words for _, words in results])])

    def unseen_row(self) -> tuple[int, int] | None:
        """Once a hidden board comes into play: that board, and the first row that it has yet to show."""
        if self.in_play or not self.hidden:
            return None
        board = self.hidden[0]
        return board, [patterns[board] for _, patterns in self._rows].index(HIDDEN)

    def reveal(self, board: int, number: int, text: str) -> None:
        """Give the colours that a hidden board now shows for an earlier row."""
        pattern, words = self._result_on(board, self._rows[number][0], text)
        rows = list(self._rows)
        changed = range(number, number + 1 if words else len(rows))  # a win ends its board
        for place in changed:
            guess, patterns = rows[place]
            shown = pattern if place == number else None
            rows[place] = guess, (*patterns[:board], shown, *patterns[board + 1 :])
        candidates = [*self._candidates[:board], words, *self._candidates[board + 1 :]]
        self._go_to([*self._states, State(tuple(rows), candidates)])

    def undo(self) -> None:
        """Take back the last turn, or the last colours that were revealed."""
        if not self._rows:
            raise InputError("there is no turn to undo")
        self._go_to(self._states[:-1])

    def restart(self) -> None:
        self._go_to(self._states[:1])

    def _go_to(self, states: list[State]) -> None:
        self._states, self._hint = states, None

    def turns_on(self, board: int) -> list[Turn]:
        turns = ((guess, patterns[board]) for guess, patterns in self._rows)
        return [(guess, pattern) for guess, pattern in turns if pattern and pattern != HIDDEN]

    def sure_pattern(self, board: int, guess: str) -> str | None:
        """The colours that a guess will show on a board with one answer left."""
        words = self._candidates[board]
        return feedback(self.tree.alphabet.read(guess), words[0]) if len(words) == 1 else None

    def check_colours(self, board: int, guess: str, text: str) -> None:
        """Raise the error that `play` would for these colours on one board."""
        self._result_on(board, self.tree.alphabet.read(guess), text)

    def _for_each_board(self, patterns: Sequence[str | None]) -> Sequence[str | None]:
        if isinstance(patterns, str):
            patterns = patterns.split(",")
        unsolved = [board for board, count in enumerate(self.remaining) if count]
        for boards in (range(self.count), unsolved, self.in_play):
            if len(patterns) == len(boards):
                given = dict.fromkeys(self.hidden, HIDDEN) | dict(
                    zip(boards, patterns, strict=True)
                )
                return [given.get(board) for board in range(self.count)]
        raise InputError(
            f"{counted(len(patterns), 'pattern')} for {counted(len(unsolved), 'unsolved board')}"
        )

    def _result_on(self, board: int, guess: str, text: str | None) -> tuple[str | None, list[str]]:
        """The pattern that some colours are, and the candidates that they would leave on a board."""
        if text and text.strip() == HIDDEN:
            return HIDDEN if self._candidates[board] else None, self._candidates[board]
        try:
            return self._narrowed(board, guess, text)
        except (InputError, NoSolutionError) as error:
            raise type(error)(f"board {board + 1}: {error}") from None

    def _narrowed(self, board: int, guess: str, text: str | None) -> tuple[str | None, list[str]]:
        from player.words.checks import no_word_fits

        turns, lists = self.turns_on(board), self.tree.lists
        pattern = parse_pattern(text, lists.length) if text and text.strip() else None
        if not self._candidates[board]:
            answer = turns[-1][0]
            if pattern and not is_win(pattern) and pattern != feedback(guess, answer):
                raise InputError(
                    f"it is already solved with {lists.alphabet.spelt(answer)}, so leave its colours out"
                )
            return None, []
        if pattern is None:
            raise InputError("its colours are missing")
        turns.append((guess, pattern))
        # When no listed answer fits, any allowed word may be the answer.
        words = fitting(self._candidates[board], turns[-1:]) or fitting(lists.allowed, turns)
        if not words:
            raise NoSolutionError(no_word_fits(lists, turns))
        return pattern, [] if is_win(pattern) else words

    def _plan(self) -> str:
        from player.advice.boards import board_of, boards_planner  # this loads numpy
        from player.advice.model import model_for

        model = model_for(self.tree, False, self._limits)
        if not self._rows and (opener := fixed_opener(self.tree, model.avoided)):
            return opener
        if not self.in_play:
            raise InputError(
                f"board {self.hidden[0] + 1} is no longer hidden: give its colours in place of each {HIDDEN}"
            )
        in_play = [
            board_of(words, model_for(self.tree, words[0] not in model.weights, self._limits))
            for words in map(self._candidates.__getitem__, self.in_play)
        ]
        # Each hidden board will take a guess at least.
        guesses_left = self.attempts - len(self._rows) - len(self.hidden)
        return boards_planner(model, in_play).hint(in_play, guesses_left)


def fixed_opener(tree: Tree, avoided: frozenset[str]) -> str | None:
    return OPENER if tree.lists.is_wordle and OPENER not in avoided else None


def play_out(boards: Boards, answers: Sequence[str]) -> tuple[list[str], list[str]]:
    """The answers as the list spells them, and the hints' whole game for them."""
    from player.words.checks import parse_allowed

    tree = boards.tree
    words = [parse_allowed(answer, tree.lists) for answer in answers]
    boards.restart()
    while not boards.solved:
        boards.play([tree.feedback(boards.guess, word) for word in words])
    return list(map(tree.alphabet.spelt, words)), [guess for guess, _ in boards.turns]
