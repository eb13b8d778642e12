"""Replaying every answer through the player's rules. Shares no code with the kernels."""

from collections import Counter
from typing import Any

from player.errors import NoSolutionError
from player.game.notation import counted, show_turns
from player.game.rules import Turn, fitting, grouped, is_win, why_illegal
from player.treefile.tree import BEST_FOUND, OPTIMAL, Node, Tree, branches, can_win, remaining
from player.words.weights import Weights


class VerifyError(NoSolutionError):
    """A tree does not do what it says."""


def verify(tree: Tree, max_depth: int | None = None) -> dict[str, int]:
    """How many guesses each answer takes. Also holds the tree to `max_depth`, if one is given."""
    return verified_replays(tree, max_depth)[0]


def verified_replays(tree: Tree, max_depth: int | None = None) -> list[dict[str, int]]:
    """As `verify`, and then the same for the tree with its detours, if it has any."""
    try:
        replays = [depths := replay(tree)]
        _check_promise(tree, depths, max_depth)
        _check_statistics(tree, depths)
        _check_optimality(tree)
        if tree.played_root is not tree.root:
            replays.append(replay(tree, tree.played_root))
            _check_promise(tree, replays[-1], max_depth)
    except VerifyError as error:
        raise VerifyError(f"{tree.source}: {tree.alphabet.spelt(str(error))}") from None
    return replays


def replay(tree: Tree, root: Node | None = None) -> dict[str, int]:
    """How many guesses each answer takes, once every node is shown to be legal and true."""
    allowed = frozenset(tree.lists.guesses)
    depths: dict[str, int] = {}

    def play(node: Node, answers: list[str], turns: tuple[Turn, ...]) -> None:
        guess, following = node["guess"], branches(node)
        if guess not in allowed:
            raise VerifyError(f"{guess}, {_where(turns)}, is not an allowed word")
        if reason := why_illegal(guess, turns, tree.mode):
            raise VerifyError(f"{guess}, {_where(turns)}, is illegal in {tree.mode} mode: {reason}")
        groups = grouped(guess, answers)
        for pattern, group in groups.items():
            if not (can_win(node) if is_win(pattern) else pattern in following):
                raise VerifyError(
                    f"the answer {group[0]} is missing: nothing follows {guess}:{pattern}, {_where(turns)}"
                )
        if can_win(node) and guess not in answers:
            raise VerifyError(f"{guess}, {_where(turns)}, is marked as an answer but cannot be one")
        for pattern, child in following.items():
            if pattern not in groups:
                raise VerifyError(
                    f"wrong branch: no answer leads to {child['guess']} by {guess}:{pattern}, {_where(turns)}"
                )
            play(child, groups[pattern], (*turns, (guess, pattern)))
        if remaining(node) != len(answers):
            claimed = counted(remaining(node), "remaining answer")
            raise VerifyError(f"{guess}, {_where(turns)}, claims {claimed} but has {len(answers)}")
        if can_win(node):
            depths[guess] = len(turns) - len(tree.start) + 1

    play(root or tree.root, fitting(tree.lists.answers, tree.start), tree.start)
    return depths


def _where(turns: tuple[Turn, ...]) -> str:
    return f"after {show_turns(turns)}" if turns else "as the opener"


def statistics(
    depths: dict[str, int], weights: Weights | None, most_within: int | None = None, played: int = 0
) -> dict[str, Any]:
    """The figures of a tree in which each answer takes so many guesses, after those `played`.

    >>> statistics({"bumpy": 1, "dumpy": 3, "jumpy": 3}, None)
    {'answers': 3, 'total': 7, 'worst': 3, 'distribution': [1, 0, 2]}
    >>> statistics({"bumpy": 1, "dumpy": 3, "jumpy": 3}, None, most_within=3, played=1)["within"]
    1
    """
    counts = Counter(depths.values())
    figures = {
        "answers": len(depths),
        "total": sum(depths.values()),
        "worst": max(counts),
        "distribution": [counts[depth] for depth in range(1, max(counts) + 1)],
    }
    if weights:
        figures["weight"] = sum(weights[word] for word in depths)
        figures["weighted_total"] = sum(weights[word] * depth for word, depth in depths.items())
    if most_within:
        found = [word for word, depth in depths.items() if played + depth <= most_within]
        figures["within"] = sum(weights[word] for word in found) if weights else len(found)
    return figures


def _check_promise(tree: Tree, depths: dict[str, int], max_depth: int | None) -> None:
    excused = set(tree.header.over)
    for word, depth in depths.items():
        guesses = len(tree.start) + depth
        for limit in (max_depth, None if word in excused else tree.max_depth):
            if limit is not None and guesses > limit:
                raise VerifyError(f"{word} takes {guesses} guesses, over the limit of {limit}")
    for word in sorted(excused):
        if (
            tree.max_depth is None
            or word not in depths
            or len(tree.start) + depths[word] <= tree.max_depth
        ):
            raise VerifyError(f"{word} is recorded as going over the limit, but does not")


def _check_statistics(tree: Tree, depths: dict[str, int]) -> None:
    true = statistics(depths, tree.weights, tree.header.options.most_within, len(tree.start))
    stated = tree.header.stats._asdict()
    for name, value in (true | {"within": true.get("within")}).items():
        if stated[name] != value:
            raise VerifyError(f"false statistics: {name} is given as {stated[name]} but is {value}")
    if tree.alphabet != tree.lists.alphabet:
        raise VerifyError("its alphabet is not that of its guesses")
    if (opener := tree.header.options.opener) and opener[0] != tree.root["guess"]:
        raise VerifyError(f"it says that it opens with {opener[0]}, but opens with {tree.opener}")


def _check_optimality(tree: Tree) -> None:
    """Only that the claim agrees with the statistics. Whether it is true takes a certificate."""
    header, kind = tree.header, "weighted " if tree.weights else ""
    bound, stray_bound = header.lower_bound, header.weighted_lower_bound
    if tree.weights:
        bound, stray_bound = stray_bound, bound
    if stray_bound is not None:
        raise VerifyError(f"false statistics: it has a lower bound that is not on its {kind}total")
    total = header.stats.weighted_total if tree.weights else header.stats.total
    if (bound or 0) > (total or 0) or header.status != (OPTIMAL if bound == total else BEST_FOUND):
        raise VerifyError(
            f"false statistics: {header.status!r} with a {kind}lower bound of {bound} "
            f"and a {kind}total of {total}"
        )
