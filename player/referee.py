"""The game itself: it holds the answer and colours the guesses."""

from player.errors import InputError
from player.game.notation import counted, grid, parse_word, squares
from player.game.rules import USUAL_ATTEMPTS, Turn, grouped, is_win
from player.treefile.tree import Tree
from player.words.lists import Lists, shipped_lists

COLOUR_ORDER = "BYG"


class Game:
    """A game of Wordle, or of a tree's own word lists.

    The answer is given, drawn at random (repeatably with a `seed`), or, in an `adversarial` game,
    put off for as long as the guesses allow. `attempts=None` sets no limit.
    """

    def __init__(
        self,
        answer: str | None = None,
        *,
        seed: int | str | None = None,
        adversarial: bool = False,
        hard: bool = False,
        attempts: int | None = USUAL_ATTEMPTS,
        tree: Tree | None = None,
    ) -> None:
        import random  # a cold hint also imports this module, and should not pay for this

        if (answer is not None) + (seed is not None) + adversarial > 1:
            raise InputError("choose only one of an answer, a seed and an adversarial game")
        if attempts is not None and attempts < 1:
            raise InputError("a game needs at least one attempt")
        self._lists = lists_to_play(tree)
        self._alphabet = self._lists.alphabet
        self._turns: list[Turn] = []
        self.hard, self.attempts = hard, attempts
        hard_mode = "strict" if tree and tree.mode == "strict" else "hard"
        self._mode = hard_mode if hard else "normal"
        if answer is not None:
            self._candidates = [parse_word(answer, self._lists.length, self._alphabet)]
            if self._candidates[0] not in self._lists.allowed:
                raise InputError(f"the answer {answer!r} is not in the word list")
        elif adversarial:
            self._candidates = list(self._lists.answers)
        else:
            self._candidates = [random.Random(seed).choice(self._lists.answers)]

    def __repr__(self) -> str:
        """Without the answer."""
        state = "won" if self.won else "lost" if self.over else "in play"
        count = counted(len(self._turns), "guess")
        return grid(f"<Game: {self._mode} mode, {state} after {count}>", self.turns)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple((self._alphabet.spelt(guess), pattern) for guess, pattern in self._turns)

    @property
    def won(self) -> bool:
        return bool(self._turns) and is_win(self._turns[-1][1])

    @property
    def over(self) -> bool:
        return self.won or len(self._turns) == self.attempts

    @property
    def answer(self) -> str:
        """The answer or, while an adversary still has a choice, one word that it could be."""
        return self._alphabet.spelt(self._candidates[0])

    def guess(self, word: str) -> str:
        """Play a word and return its pattern. A word that is refused costs no turn."""
        from player.words.checks import check_guess, parse_guess

        if self.over:
            raise InputError("the game is over")
        word = parse_guess(word, self._lists)
        check_guess(self._lists, self._mode, self._turns, word)
        groups = grouped(word, self._candidates)
        pattern = min(groups, key=lambda shown: (-len(groups[shown]), *_generosity(shown)))
        self._candidates = groups[pattern]
        self._turns.append((word, pattern))
        return pattern

    def keyboard(self) -> dict[str, str]:
        """The best colour that each letter played so far has had."""
        colours: dict[str, str] = {}
        for guess, pattern in self._turns:
            for letter, colour in zip(guess, pattern, strict=True):
                colours[letter] = max(colour, colours.get(letter, "B"), key=COLOUR_ORDER.index)
        return {self._alphabet.spelt(letter): colour for letter, colour in colours.items()}

    def share(self) -> str:
        """The score and a grid of squares that gives no letter away. Until the end, the score is ?."""
        result = len(self._turns) if self.won else "X" if self.over else "?"
        score = f"{result}/{self.attempts or '∞'}{'*' * self.hard}"
        return "\n".join(
            [f"wordle-trees {score}", "", *(squares(pattern) for _, pattern in self._turns)]
        )


def lists_to_play(tree: Tree | None) -> Lists:
    """A tree that covers every word is insurance: nobody wants to be set most of them."""
    lists = tree.given_lists if tree else shipped_lists("nyt")
    if lists.answers != lists.guesses:
        return lists
    if lists.is_wordle:
        return shipped_lists("nyt")
    return lists._replace(answers=tree.frequent) if tree and tree.frequent else lists


def _generosity(pattern: str) -> tuple[int, ...]:
    """Between groups of one size, Absurdle gives the fewest greens, then yellows, then the latest."""
    return pattern.count("G"), pattern.count("Y"), *map(COLOUR_ORDER.index, pattern)
