"""Playing a tree: one lookup a turn."""

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from player.advice.limits import NO_LIMITS, read_limits, usable_part
from player.advice.outlook import Option
from player.advice.standing import Standing
from player.errors import InputError, NoSolutionError, OffTreeError, Report, TreeError
from player.game.notation import counted, grid, joined_rows, parse_pattern, parse_turn, show_turns
from player.game.rules import Turn, fitting, is_win, why_illegal
from player.treefile.catalog import default_name, load_tree
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Node, Tree, branches, can_win, remaining

if TYPE_CHECKING:  # a cold hint does without these
    import datetime

    from player.advice.recap import Recap
    from player.advice.review import Grade, Review

WIDENED = "no answer on the tree's list fits, so every allowed word is now a candidate"

_shipped_tree = functools.cache(load_tree)  # walks of one tree share their plans


class Walk:
    """One game, guided by a tree.

    By default a game that leaves the tree raises OffTreeError. With `lookup_only=False` it carries
    on with the planner, and `report` is told so in plain words.
    """

    __slots__ = (
        "_limits",
        "_nodes",
        "_report",
        "_spellings",
        "_standing",
        "_turns",
        "_win",
        "lookup_only",
        "tree",
    )

    def __init__(
        self,
        tree: Tree,
        *,
        lookup_only: bool = True,
        report: Report | None = None,
        template: str | None = None,
        avoid: Iterable[str] = (),
        familiar: bool = False,
    ) -> None:
        self.tree = tree
        self.lookup_only = lookup_only
        self._report = report
        self._spellings = tree.alphabet.spellings
        self._win = "G" * tree.length
        self._turns: list[Turn] = list(tree.start)
        self._limits = NO_LIMITS
        self._standing: Standing | None = None
        # A lookup-only walk plays the file's own strategy, and so reaches its stated total.
        root = tree.root if lookup_only else tree.played_root
        # The node before each turn and after the last. Off the tree it is None.
        self._nodes: list[Node | None] = [root]
        if template or avoid or (familiar and not tree.header.options.familiar):
            self._limits = read_limits(tree, template, avoid, familiar)
            self._nodes = [usable_part(tree, root, self._limits)]
            self._check_template(self._turns)
            if lookup_only and not self._nodes[0]:
                raise OffTreeError(
                    f"{tree.name} does not keep to the template, the words to avoid or familiar words, so the "
                    "hints must be planned, which a lookup-only walk never does"
                )

    def __repr__(self) -> str:
        """Without the hint, which may take seconds to plan."""
        state = "solved" if self.solved else f"{counted(self.remaining, 'answer')} left"
        return grid(f"<Walk on {self.tree.name}: {self.tree.mode} mode, {state}>", self.turns)

    @classmethod
    def from_rows(
        cls,
        rows: str | Iterable[str | Sequence[str]],
        tree: Tree | None = None,
        *,
        hard: bool = False,
        anyway: bool = False,
        **options: Any,
    ) -> "Walk":
        """A game that has these rows behind it: pairs as in `turns`, or GUESS:PATTERN texts.

        The `options` are the constructor's, but the walk plans its hints off the tree by default.
        With no tree it walks an everyday one or, given `familiar=False`, a daily one.
        """
        tree = tree or _shipped_tree(default_name(hard, options.get("familiar", True)))
        walk = cls(with_rules(tree, hard), **{"lookup_only": False, **options})
        texts = (
            row if isinstance(row, str) else ":".join(row)
            for row in (rows.split() if isinstance(rows, str) else rows)
        )
        turns = [parse_turn(text, tree.length, tree.alphabet) for text in joined_rows(texts)]
        has_start = tuple(turns[: len(tree.start)]) == tree.start
        for guess, pattern in turns[len(tree.start) * has_start :]:
            walk.play(pattern, walk._spelt(guess), anyway=anyway)
        return walk

    @property
    def guess(self) -> str:
        """The word to play next, or the answer once the game is solved."""
        node = self._nodes[-1]
        word: str = node["guess"] if node else self.standing().guess
        return self._spellings.get(word, word)

    @property
    def why(self) -> str:
        """The reason for that word, and whether a player could simply go for the win."""
        from player.advice.why import why

        return why(self.standing())

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple((self._spelt(guess), pattern) for guess, pattern in self._turns)

    @property
    def solved(self) -> bool:
        return bool(self._turns) and self._turns[-1][1] == self._win

    @property
    def remaining(self) -> int:
        """How many answers are still possible."""
        node = self._nodes[-1]
        return remaining(node) if node else len(self.standing().weights)

    @property
    def worst_case(self) -> int:
        """The most guesses that the whole game can take from here."""
        return len(self._turns) + (0 if self.solved else self.standing().longest_game())

    @property
    def guaranteed(self) -> bool:
        """Whether following the hints is sure to win within the tree's depth limit, or six."""
        return self.risk == 0

    @property
    def guaranteed_if_likely(self) -> bool:
        """Whether the win is sure, at least if the answer is one of hard mode's likely words."""
        return self.guaranteed or (not self.solved and self.standing().is_sure_if_likely)

    @property
    def risk(self) -> float | None:
        """The chance of going over that limit, or None if it is not yet worked out."""
        if self.solved:
            return float(len(self._turns) > self.tree.attempts)
        return self.standing().risk

    def at_risk(self) -> list[str] | None:
        """The answers behind the risk, likeliest first."""
        if self.solved:
            return [self.guess] if self.risk else []
        words = self.standing().at_risk()
        return None if words is None else list(map(self._spelt, words))

    def candidates(self) -> list[str]:
        """The answers still possible, likeliest first."""
        return list(self.chances())

    def chances(self) -> dict[str, float]:
        """The probability of each answer still possible, likeliest first."""
        return {self._spelt(word): chance for word, chance in self.standing().chances().items()}

    def options(self, top: int = 5, also: Iterable[str] = ()) -> list[Option]:
        """The `top` best guesses, the hint first, and then any other words that are asked about."""
        from player.words.checks import check_guess

        if top < 1:
            raise InputError(f"top must be at least 1, not {top}")
        words = [also] if isinstance(also, str) else also
        words = [self._read(word) for word in words]
        if self.solved:
            return []
        for word in words:
            check_guess(self.tree.lists, self.tree.mode, self._turns, word)
        options = self.standing().options(top, words)
        return [option._replace(guess=self._spelt(option.guess)) for option in options]

    def nudge(self, level: int = 1) -> str:
        """True sentences about the likely answers that spell none: 1 is vague, and 3 pointed."""
        from player.advice.nudges import nudge_for

        self._check_unsolved()
        return nudge_for(self.standing(), level)

    def review(
        self, answer: str | None = None, *, date: "datetime.date | None" = None
    ) -> list["Grade"]:
        """A grade for each turn played since the tree's start.

        The `answer` of a game that was not won, and its `date`, keep hindsight out of the grades.
        """
        review = self._review(answer, date)
        return [review.spelt(row.grade) for row in review.rows()]

    def recap(self, answer: str | None = None, *, date: "datetime.date | None" = None) -> "Recap":
        """The whole review as plain data: its grades and sentences, and the hints' own game."""
        from player.advice.recap import recap

        return recap(self._review(answer, date))

    def standing(self) -> Standing:
        turns, standing = tuple(self._turns), self._standing
        if standing is None or standing.turns != turns:
            standing = self._standing = Standing(self.tree, turns, self._nodes[-1], self._limits)
        return standing

    def play(self, pattern: str, guess: str | None = None, *, anyway: bool = False) -> None:
        """Give the colours of the suggested guess, or of another. An error changes nothing.

        With `anyway`, a word that the list lacks is played all the same.
        """
        node = self._nodes[-1]
        if node and (guess is None or guess == node["guess"]) and pattern in node.get("next", ()):
            self._turns.append((node["guess"], pattern))
            self._nodes.append(node["next"][pattern])
        else:
            self._play_slowly(pattern, guess, anyway)

    def undo(self) -> None:
        """Take back the last turn."""
        if len(self._nodes) == 1:
            raise InputError("there is no turn to undo")
        self._turns.pop()
        self._nodes.pop()

    def restart(self) -> None:
        del self._turns[len(self.tree.start) :], self._nodes[1:]

    def _play_slowly(self, pattern: str, guess: str | None, anyway: bool) -> None:
        """A win, another notation, or a turn that the tree does not hold."""
        self._check_unsolved()
        pattern = parse_pattern(pattern, self.tree.length)
        guess = self._read(self.guess if guess is None else guess)
        node, following = self._nodes[-1], None
        if node and guess == node["guess"]:
            following = (
                {"guess": guess}
                if is_win(pattern) and can_win(node)
                else branches(node).get(pattern)
            )
        if following is None:
            from player.words.checks import check_turn

            check_turn(self.tree.lists, self.tree.mode, self._turns, (guess, pattern), anyway)
            self._check_template([*self._turns, (guess, pattern)])
            if is_win(pattern):
                following = {"guess": guess}
            elif self.lookup_only:
                row = self._spelt(show_turns([(guess, pattern)]))
                raise OffTreeError(f"the game has left the tree at {row}")
            elif self._report:
                self._report_detour(self._report, (guess, pattern))
        self._turns.append((guess, pattern))
        self._nodes.append(following)

    def _review(self, answer: str | None, date: "datetime.date | None") -> "Review":
        from player.advice.review import review_of

        given = None if answer is None else self._read(answer)
        return review_of(self.standing(), self._nodes[0], given, date)

    def _spelt(self, text: str) -> str:
        return self.tree.alphabet.spelt(text)

    def _read(self, text: str) -> str:
        word = self.tree.alphabet.read(text.strip())
        if len(word) == self.tree.length:  # a lookup needs neither the lists nor the checks
            return word
        from player.words.checks import parse_guess

        return parse_guess(text, self.tree.lists)

    def _check_unsolved(self) -> None:
        if self.solved:
            raise InputError(f"the game was already won with {self.guess}")

    def _check_template(self, turns: list[Turn]) -> None:
        if self._limits.template and not self._limits.fitting(self.tree.lists.allowed, turns):
            rows = f" and {show_turns(turns)}" if turns else ""
            raise NoSolutionError(self._spelt(f"no word fits {self._limits.template}{rows}"))

    def _report_detour(self, report: Report, turn: Turn) -> None:
        before = self._limits.fitting(self.tree.lists.answers, self._turns)
        if before and not fitting(before, [turn]):
            report(WIDENED)
        if self._nodes[-1]:
            report(f"off the tree at {self._spelt(show_turns([turn]))}: the hints are now planned")


@functools.lru_cache(8)
def with_rules(tree: Tree, hard: bool, attempts: int | None = None) -> Tree:
    """The tree, for a game that may be in hard mode or allow another number of guesses.

    Under stricter rules than its own only the opener is kept, so that later hints are planned for them.
    """
    import copy

    mode = "hard" if hard and tree.mode == "normal" else tree.mode
    attempts = attempts or tree.attempts
    if (mode, attempts) == (tree.mode, tree.attempts):
        return tree
    if reason := why_illegal(tree.root["guess"], tree.start, mode):
        fault = tree.alphabet.spelt(f"{tree.root['guess']}, but in hard mode {reason}")
        raise InputError(f"{tree.name} goes on with {fault}: build it with --mode hard")
    other = copy.copy(tree)
    other.mode, other.attempts = mode, attempts
    if mode != tree.mode or attempts < tree.attempts:
        other.root = other.played_root = tree.root | {"next": {}}
    return other


def play_out(walk: Walk, answer: str) -> tuple[Turn, ...]:
    """The hints' whole game for an answer, from the walk's start."""
    from player.words.checks import parse_allowed

    tree, spelt = walk.tree, walk.tree.alphabet.spelt
    answer = parse_allowed(answer, tree.lists)
    if not fitting([answer], tree.start):
        raise NoSolutionError(
            spelt(f"{answer} does not fit {show_turns(tree.start)}, where this tree starts")
        )
    walk.restart()
    while not walk.solved:
        if len(walk.turns) > 2 * MAX_DEPTH:
            raise TreeError(f"{tree.source}: damaged tree: it never reaches {spelt(answer)}")
        walk.play(tree.feedback(walk.guess, answer))
    return walk.turns
