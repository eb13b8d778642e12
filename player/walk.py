"""Playing a tree: one lookup a turn."""

from player.errors import InputError, NoSolutionError, OffTreeError, Report, TreeError
from player.game.notation import parse_pattern, parse_word, show_turns
from player.game.rules import Turn, feedback, fitting, is_win
from player.tree import MAX_DEPTH, Node, Tree, branches, can_win, games, height, remaining


class Walk:
    """One game, guided by a tree.

    By default a game that leaves the tree raises OffTreeError. With `lookup_only=False` it carries
    on: the builder runs as a separate process, and `report` is told so in plain words.
    """

    __slots__ = ("_nodes", "_report", "_turns", "_win", "lookup_only", "tree")

    def __init__(
        self, tree: Tree, *, lookup_only: bool = True, report: Report | None = None
    ) -> None:
        self.tree = tree
        self.lookup_only = lookup_only
        self._report = report
        self._win = "G" * tree.length
        self._turns: list[Turn] = list(tree.start)
        # The node before each turn and after the last. Off the tree it is None until asked for.
        self._nodes: list[Node | None] = [tree.root]

    @property
    def guess(self) -> str:
        """The word to play next, or the answer once the game is solved."""
        word: str = (self._nodes[-1] or self._node())["guess"]
        return word

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(self._turns)

    @property
    def solved(self) -> bool:
        return bool(self._turns) and self._turns[-1][1] == self._win

    @property
    def remaining(self) -> int:
        """How many answers are still possible."""
        return remaining(self._node())

    @property
    def worst_case(self) -> int:
        """The most guesses that the whole game can take from here. Reads the subtree."""
        return len(self._turns) + (0 if self.solved else height(self._node()))

    @property
    def guaranteed(self) -> bool:
        """Whether every remaining answer is found within the tree's depth limit, or six."""
        return self.worst_case <= self.tree.attempts

    def candidates(self) -> list[str]:
        """The answers still possible, likeliest first. Reads the subtree."""
        from player.words.weights import likeliest_first

        words = [game[-1][0] for game in games(self._node())]
        return likeliest_first(words, self.tree.lists, self.tree.weights)

    def play(self, pattern: str, guess: str | None = None) -> None:
        """Give the colours of the suggested guess, or of another. An error changes nothing."""
        node = self._nodes[-1]
        if node and (guess is None or guess == node["guess"]) and pattern in node.get("next", ()):
            self._turns.append((node["guess"], pattern))
            self._nodes.append(node["next"][pattern])
        else:
            self._play_slowly(pattern, guess)

    def undo(self) -> None:
        """Take back the last turn."""
        if len(self._nodes) == 1:
            raise InputError("there is no turn to undo")
        self._turns.pop()
        self._nodes.pop()

    def restart(self) -> None:
        del self._turns[len(self.tree.start) :], self._nodes[1:]

    def _play_slowly(self, pattern: str, guess: str | None) -> None:
        """A win, another notation, or a turn that the tree does not hold."""
        if self.solved:
            raise InputError(f"the game was already won with {self.guess}")
        pattern = parse_pattern(pattern, self.tree.length)
        guess = (
            self.guess if guess is None else parse_word(guess, self.tree.length, self.tree.alphabet)
        )
        node, following = self._nodes[-1], None
        if node and guess == node["guess"]:
            following = (
                {"guess": guess}
                if is_win(pattern) and can_win(node)
                else branches(node).get(pattern)
            )
        if following is None:
            from player.words.checks import check_turn

            check_turn(self.tree.lists, self.tree.mode, self._turns, (guess, pattern))
            if is_win(pattern):
                following = {"guess": guess}
            elif self.lookup_only:
                raise OffTreeError(
                    f"the game has left the tree at {show_turns([(guess, pattern)])}"
                )
        self._turns.append((guess, pattern))
        self._nodes.append(following)

    def _node(self) -> Node:
        node = self._nodes[-1]
        if node is None:
            from player.detour import node_for

            node = self._nodes[-1] = node_for(
                self.tree, self.turns, self._report or (lambda _: None)
            )
        return node


def risk(walk: Walk) -> str:
    """What to tell a player whose win is not guaranteed."""
    limit = walk.tree.attempts
    if len(walk.turns) >= limit:
        return f"all {limit} guesses have been used"
    return f"a win within {limit} is not guaranteed: the worst case takes {walk.worst_case}"


def play_out(tree: Tree, answer: str, lookup_only: bool, report: Report) -> tuple[Turn, ...]:
    """The tree's whole game for an answer."""
    answer = parse_word(answer, tree.length, tree.alphabet)
    if answer not in tree.lists.allowed:
        raise InputError(f"{answer!r} is not in the word list")
    if not fitting([answer], tree.start):
        raise NoSolutionError(
            f"{answer} does not fit {show_turns(tree.start)}, where this tree starts"
        )
    walk = Walk(tree, lookup_only=lookup_only, report=report)
    while not walk.solved:
        if len(walk.turns) > 2 * MAX_DEPTH:
            raise TreeError(f"{tree.source}: damaged tree: it never reaches {answer}")
        walk.play(feedback(walk.guess, answer))
    return walk.turns
