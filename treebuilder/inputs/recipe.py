"""Everything that decides what a tree looks like."""

import datetime
import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from player.errors import InputError, NoSolutionError
from player.game.rules import USUAL_ATTEMPTS, Turn, fitting, is_win
from player.treefile.shape import MAX_DEPTH
from player.treefile.tree import Tree
from player.words.checks import check_guess, check_mode, no_word_fits
from player.words.lists import Lists, Words
from player.words.suggestions import did_you_mean
from player.words.vocabulary import known_words
from player.words.weights import (
    PAST_ANSWERS_UNTIL,
    Day,
    HardModeWords,
    Weights,
    avoided_words,
    hard_mode_words,
    model_weights,
    stakes_of,
)

LATEST_DAYS = 30
RECORDED_OPTIONS = (
    "candidates",
    "ties",
    "history",
    "familiar",
    "beam",
    "time_limit",
    "most_within",
    "exact",
    "frequencies",
)
DEFAULT_MEMORY = 1 << 30

# The past answers behind the model's weights: "until", the last date if the days had dates, and
# "words", unless they are the shipped ones.
History = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Recipe:
    """The same recipe always gives the same tree. It is hashed by identity, so caches are cheap."""

    strategy: str
    lists: Lists
    opener: tuple[str, ...] = ()  # the first guesses, played whatever the colours; or none
    turns: tuple[Turn, ...] = ()  # already played
    mode: str = "normal"
    max_depth: int | None = USUAL_ATTEMPTS  # counts the turns already played
    candidates: str = "answers"  # or "all": the strategy believes that any guess may be the answer
    ties: str = "candidates"  # or "alphabetical": a tie does not favour a word that could win
    weights: Weights | None = None
    frequencies: str | None = None  # the language, if the weights are from wordfreq
    history: History | None = None  # None if the weights are not the model's
    likely: Words = ()  # the answers as given, if weights have made every guess an answer
    frequent: Words = ()  # the familiar words of another game, if its weights tell them
    familiar: bool = False  # a daily tree keeps to words that people know
    most_within: int | None = None  # first find the most answers, or weight, within so many guesses
    exact: bool = False  # a daily tree tries every guess, as an optimal one does
    beam: int | None = None  # how many guesses a search tries in a large set
    time_limit: float | None = None  # in seconds
    memory: int = DEFAULT_MEMORY  # for the memos of all processes together

    @functools.cached_property
    def answers(self) -> list[str]:
        """The answers that the tree must find."""
        return fitting(self.lists.answers, self.turns)

    @property
    def is_daily(self) -> bool:
        """A daily tree is for people: it avoids some words, and may let a few go over the limit."""
        return self.strategy == "daily"

    @property
    def flattens(self) -> bool:
        """Whether a tie on the total goes to the tree with the smaller worst case."""
        return not (self.is_daily or self.most_within)

    @functools.cached_property
    def offensive(self) -> frozenset[str]:
        """The slurs and obscenities, except any that was asked for as an opener."""
        return avoided_words(self.lists, self.history).difference(self.opener)

    @functools.cached_property
    def avoided(self) -> frozenset[str]:
        """The offensive words, which a daily tree guesses only when nothing else can be the answer."""
        return self.offensive if self.is_daily else frozenset()

    @functools.cached_property
    def unfamiliar(self) -> frozenset[str]:
        """The words that a familiar tree plays only as the likeliest answer, or for its guarantee."""
        if not self.familiar:
            return frozenset()
        return frozenset(self.lists.guesses) - known_words(self.lists, self.likely, self.frequent)

    @functools.cached_property
    def unplayable(self) -> frozenset[str]:
        """The words that are never chosen as openers or probes."""
        return self.avoided | self.unfamiliar

    @functools.cached_property
    def played_for(self) -> frozenset[str]:
        """The likely words, for which a daily tree plays in hard mode. Empty if every word counts."""
        return self._hard_mode_words.likely - self.avoided

    @functools.cached_property
    def stakes(self) -> Weights | None:
        """What it costs to lose each word."""
        return self.weights and stakes_of(self.weights, self._hard_mode_words.real)

    @functools.cached_property
    def _hard_mode_words(self) -> HardModeWords:
        frequent = self.frequent if self.familiar else ()
        return hard_mode_words(self.mode, self.lists, self.likely, self.history, frequent)

    def depth_after(self, turns: tuple[Turn, ...]) -> int:
        """How many guesses are left.

        >>> Recipe("optimal", Lists((), ()), max_depth=6).depth_after((("crane", "BBBBB"),))
        5
        """
        return max(0, (self.max_depth or MAX_DEPTH) - len(turns))

    def within_after(self, turns: tuple[Turn, ...]) -> int:
        """How many guesses are left before an answer counts as late."""
        return min(max(0, (self.most_within or MAX_DEPTH) - len(turns)), self.depth_after(turns))

    @functools.cached_property
    def least_weight(self) -> int:
        return min(self.weights.values()) if self.weights else 1

    def weight_of(self, words: Iterable[str]) -> int:
        return sum(self.weights[word] if self.weights else 1 for word in words)


def recipe_of(tree: Tree) -> Recipe:
    """The recipe that a tree records."""
    options = tree.header.options._asdict()
    return Recipe(
        tree.strategy,
        tree.lists,
        tree.header.options.opener,
        tree.start,
        tree.mode,
        tree.max_depth,
        weights=tree.weights,
        likely=tree.likely,
        frequent=tree.frequent,
        **{name: options[name] for name in RECORDED_OPTIONS if options[name] is not None},
    )


def lost_promise(tree: Tree) -> list[str]:
    """The words that a daily tree should find in time and does not: any, or in hard mode a likely one."""
    promised = recipe_of(tree).played_for
    return [word for word in tree.header.over if word in promised or not promised]


def for_new_weights(tree: Tree, opener: str) -> Recipe:
    """A daily tree's recipe, to run unattended: with the beam, whose time is much the same for any."""
    return replace(recipe_of(tree), opener=(opener,), exact=False)


def with_weights(recipe: Recipe, lists: Lists, weights: Weights, history: History | None) -> Recipe:
    """A daily recipe: every allowed word can be the answer, and each has a weight."""
    return replace(
        recipe,
        lists=lists._replace(answers=lists.guesses),
        weights=weights,
        history=history,
        likely=() if lists.answers == lists.guesses else lists.answers,
    )


def with_model_weights(recipe: Recipe, lists: Lists) -> Recipe:
    """A daily recipe with the shipped history, which only the real game's lists have."""
    history: History = (
        {"until": PAST_ANSWERS_UNTIL.isoformat()} if lists.is_wordle else {"words": []}
    )
    return with_weights(recipe, lists, model_weights(lists), history)


def with_history(
    recipe: Recipe, lists: Lists, days: Sequence[Day], until: datetime.date | None
) -> Recipe:
    """A daily recipe whose model knows these days. `until` is None if it may know of later ones."""
    words = sorted({day.answer for day in days}.intersection(lists.guesses))
    known = {"until": until and str(until), "latest": _latest_days(lists, days, set(words))}
    history = {name: value for name, value in known.items() if value} | {"words": words}
    return with_weights(recipe, lists, model_weights(lists, days), history)


def _latest_days(lists: Lists, days: Sequence[Day], words: set[str]) -> list[dict[str, object]]:
    """The last few answers, each with the weight that it had before them all, for a fair review."""
    dated = sorted({(date, word) for date, word in days if date and word in words})
    if not (latest := dated[-LATEST_DAYS:]):
        return []
    weights = model_weights(lists, [day for day in days if day not in latest])
    return [{"date": str(date), "word": word, "weight": weights[word]} for date, word in latest]


class NoTreeError(NoSolutionError):
    """No tree was found within the depth limit.

    >>> print(NoTreeError(proven=True, why=" within 3 guesses"))
    proven: no tree exists within 3 guesses
    """

    def __init__(self, proven: bool, why: str = "") -> None:
        super().__init__(proven, why)
        self.proven, self.why = proven, why

    def __str__(self) -> str:
        verdict = (
            "proven: no tree exists"
            if self.proven
            else "not proven impossible, but no tree was found"
        )
        return verdict + self.why


def check_openers(recipe: Recipe, words: Sequence[str]) -> None:
    allowed = set(recipe.lists.guesses)  # a ranking may list every word
    for word in words:
        if word not in allowed:
            fault = f"the opener {word!r} is not among the allowed guesses{did_you_mean(word, recipe.lists)}"
            raise InputError(recipe.lists.alphabet.spelt(fault))
        check_mode(recipe.lists, recipe.mode, recipe.turns, word)


def _check_goal(recipe: Recipe) -> None:
    within = recipe.most_within
    if within and within > (recipe.max_depth or MAX_DEPTH):
        raise InputError(
            f"most within {within} lies past the depth limit of {recipe.max_depth or MAX_DEPTH}, "
            "inside which every answer must be found"
        )
    if within and within <= len(recipe.turns):
        raise InputError(f"most within {within} counts the whole game, and those turns are played")
    if recipe.exact and (recipe.beam or recipe.familiar or recipe.mode != "normal"):
        raise InputError("an exact daily search takes no beam, familiar words or hard mode")


def check_recipe(recipe: Recipe) -> None:
    """Refuse what cannot be built, before any heavy work."""
    for count, (guess, pattern) in enumerate(recipe.turns):
        check_guess(recipe.lists, recipe.mode, recipe.turns[:count], guess)
        if is_win(pattern):
            raise InputError(f"the game is already won with {recipe.lists.alphabet.spelt(guess)}")
    check_openers(recipe, recipe.opener)
    _check_goal(recipe)
    if len(set(recipe.opener)) < len(recipe.opener):
        raise InputError("the opener repeats a word")
    if not recipe.answers:
        if others := fitting(recipe.lists.allowed, recipe.turns):
            raise NoSolutionError(
                "no answer fits those turns, though other allowed words do, such as "
                f"{recipe.lists.alphabet.spelt(others[0])}; --strategy daily covers them all"
            )
        raise NoSolutionError(no_word_fits(recipe.lists, recipe.turns))
