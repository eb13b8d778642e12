"""Why a better word was better, in the plainest terms that are true. The twin is page/advice/faults.js."""

from collections.abc import Sequence
from typing import NamedTuple

from player.advice.constants import FAIR_CHANCE, PROBABLE, SLIGHTLY_SLOWER, SMALLER
from player.advice.ignored import Ignored, is_probe, slips
from player.advice.likely import chance_of, families, shared_shape
from player.advice.review import Review, Row
from player.game.figures import nearest
from player.messages import message

CLUES = {
    "grey": "clue.grey",
    "same_place": "clue.yellowPlace",
    "too_many": "clue.tooMany",
    "green": "clue.green",
    "yellow": "clue.yellow",
}


class Fault(NamedTuple):
    lesson: str | None  # the key of the advice that would mend it, if it is worth mending
    sentences: list[str]


def fault(review: Review, row: Row) -> Fault:
    """While the game goes on, it names no word but an opener."""
    if not row.rival:
        return Fault(None, [])
    grade, word = row.grade, row.rival.option.guess
    still_fits = row.after and word in row.after.weights
    is_named = review.is_over or not (row.earlier or still_fits)
    better = review.named(word) if is_named else message("fault.anotherWord")
    was_better = message("fault.better" if is_named else "fault.anotherBetter", better=better)
    seems_hindsight = word == review.answer and grade.likely > 1
    lesson, clues = _clues_missed(review, row, word)
    if clues:
        ending = [] if seems_hindsight else _risk(review, row, better) or [was_better]
        return Fault(lesson, _clue_sentences(review, row, clues) + ending)
    found = _reason(review, row, better, is_named)
    aside = [message("fault.noHindsight", better=better)] * seems_hindsight
    return Fault(found.lesson, [*(found.sentences or [was_better]), *aside])


def _clues_missed(review: Review, row: Row, better: str) -> tuple[str, list[Ignored]]:
    """A probe may ignore clues on purpose, so its slips count only if the better word makes fewer."""
    grade = row.grade
    if better in row.before.weights and (grade.turn == review.tree.attempts or grade.likely <= 2):
        return "lesson.couldWin", grade.ignored
    mine = slips(grade.guess, row.earlier)
    is_excused = is_probe(grade.guess, row.earlier) and len(mine) <= len(slips(better, row.earlier))
    return "lesson.slips", [] if is_excused else mine


def _clue_sentences(review: Review, row: Row, clues: list[Ignored]) -> list[str]:
    """One for each kind."""
    letters: dict[str, list[str]] = {}
    for clue in clues:
        key, letter = CLUES[clue["kind"]], clue["letter"]
        if clue["kind"] == "same_place" and not _was_yellow_there(row, letter):
            key = "clue.ruledOutPlace"
        if letter not in letters.setdefault(key, []):
            letters[key].append(letter)
    return [
        message(key, count=len(each), letters=review.named(*each)) for key, each in letters.items()
    ]


def _was_yellow_there(row: Row, letter: str) -> bool:
    places = [at for at, tile in enumerate(row.grade.guess) if tile == letter]
    return any(
        (word[at], colours[at]) == (letter, "Y") for word, colours in row.earlier for at in places
    )


def _reason(review: Review, row: Row, better: str, is_named: bool) -> Fault:
    assert row.rival
    grade, rival, word = row.grade, row.rival, row.rival.option.guess
    if rival.saves < SLIGHTLY_SLOWER and not rival.is_safer:
        return Fault(None, [message("fault.slightly", better=better)])
    if is_named and not row.earlier:
        games = max(1, nearest(1 / max(rival.saves, SLIGHTLY_SLOWER)))
        return Fault("lesson.opener", [message("fault.opener", better=better, count=games)])
    is_long_shot = grade.chance and grade.guess not in row.before.likely
    if is_long_shot and chance_of([word], row.before.even) >= FAIR_CHANCE:
        is_plural = review.tree.lists.is_wordle and grade.guess[-1] == "s" != grade.guess[-2]
        key = "fault.plural" if is_plural else "fault.unlikely"
        return Fault("lesson.unlikely", [message(key, better=better)])
    risk = _risk(review, row, better)
    if is_named and (trap := _trap(review, row, word)):
        return Fault("lesson.trap", [*trap, *risk])
    mine, theirs = row.sizes(grade.guess), row.sizes(word)
    narrower = []
    if theirs[0] <= SMALLER * mine[0]:
        key = "fault.atMostLikely" if grade.likely < grade.before else "fault.atMost"
        played = review.named(grade.guess)
        narrower = [message(key, word=played, better=better, count=mine[0], theirs=theirs[0])]
    elif len(theirs) > len(mine) and not risk:
        narrower = [message("fault.moreGroups", better=better)]
    return Fault("lesson.risk" if risk else "lesson.narrow", [*risk, *narrower])


def _risk(review: Review, row: Row, better: str) -> list[str]:
    if not (row.rival and row.rival.is_safer) or row.grade.turn == review.tree.attempts:
        return []
    key = "fault.risk" if row.rival.option.risk else "fault.sureWin"
    return [message(key, word=review.named(row.grade.guess), better=better)]


def _trap(review: Review, row: Row, probe: str) -> list[str]:
    """If the guess was one of a trap's words, and the probe would have tested more of their letters."""
    guess, likely = row.grade.guess, row.before.likely
    for family in [likely, *families(likely)]:
        is_near = guess in family and chance_of(family, row.before.even) >= PROBABLE
        if (
            is_near
            and (shape := shared_shape(family))
            and (tested := probing(review, probe, family))
        ):
            facts = {"word": review.named(guess), "shape": review.named(shape)}
            return [message("fault.trap", count=len(family), **facts), tested]
    return []


def probing(review: Review, probe: str, family: Sequence[str]) -> str | None:
    """Names the letters of a trap that a probe tests, if they are more than one of its words can."""
    letters = [
        letter
        for letter in sorted(set(probe))
        if 0 < sum(letter in word for word in family) < len(family)
    ]
    if len(letters) <= shared_shape(family).count("_"):
        return None
    return message("fault.probe", better=review.named(probe), letters=review.named(*letters))
