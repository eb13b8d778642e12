"""The one thing that is worth learning from a game. The twin is page/advice/lesson.js."""

from collections.abc import Sequence

from player.advice.constants import SAFE_ENOUGH, TRAP_WEIGHT
from player.advice.faults import fault, probing
from player.advice.likely import shared_shape
from player.advice.review import Review, Row
from player.game.rules import grouped
from player.messages import message


def lesson(review: Review, rows: Sequence[Row], outcome: str) -> list[str]:
    """The weakest row, with a trap counted as weaker than it is. A winning row is left to be enjoyed."""
    faults = [(row, fault(review, row)) for row in rows if row.after]
    faults = [(row, found) for row, found in faults if found.lesson]
    traps = [(row, found) for row, found in faults if found.lesson == "lesson.trap"]
    sentences = _long_trap(review, rows) if not faults or (outcome == "lost" and not traps) else []
    told = 0  # the row whose fault is the lesson
    if faults and not sentences:
        row, found = min(faults, key=lambda each: each[0].grade.skill)
        if any(trap.grade.skill - TRAP_WEIGHT <= row.grade.skill for trap, _ in traps):
            row, found = traps[0]
        told, word = row.grade.turn, review.named(row.grade.guess)
        sentences = [message(str(found.lesson), word=word, turn=told), *found.sentences]
    if not sentences:
        return [_no_mistake(review, rows, outcome)]
    safe = [row.grade.turn for row in rows if _gave_up_a_safe_win(row)]
    if outcome == "lost" and safe and told != safe[-1] < review.tree.attempts:
        sentences.append(message("lesson.lastChance", turn=safe[-1]))
    return sentences


def _gave_up_a_safe_win(row: Row) -> bool:
    rival = row.rival
    return bool(rival and rival.is_safer and 1 - (rival.option.risk or 0) >= SAFE_ENOUGH)


def _long_trap(review: Review, rows: Sequence[Row]) -> list[str]:
    """The row that led into a trap, if the next two were spent on its words, one at a time."""
    for row, *later in zip(rows, rows[1:], rows[2:], strict=False):
        family = row.after.likely if row.after and review.is_over else []
        are_misses = all(each.after and each.grade.guess in family for each in later)
        if are_misses and (shape := shared_shape(family)):
            return _way_out(review, row, family, shape)
    return []


def _way_out(review: Review, row: Row, family: list[str], shape: str) -> list[str]:
    """Hard mode allows no probe once the tiles are green, so there it must take that row's place."""
    is_hard = review.tree.mode != "normal"
    standing = review.standing(review.turns[: row.grade.turn - is_hard])
    words = standing.familiar_legal_words() if standing.turns else []
    probe = max(words, key=lambda word: len(grouped(word, family)), default=None)
    key = "lesson.hardTrap" if is_hard else "lesson.longTrap"
    sentences = [message(key, turn=row.grade.turn, count=len(family), shape=review.named(shape))]
    if tested := probe and probing(review, probe, family):
        sentences += [message("lesson.testFirst")] * is_hard + [tested]
    return sentences


def _no_mistake(review: Review, rows: Sequence[Row], outcome: str) -> str:
    if outcome == "unfinished":
        return message("lesson.noneSoFar")
    if outcome == "won":
        return message("lesson.boldWin" if rows[-1].rival and len(rows) > 1 else "lesson.none")
    if review.answer and review.answer not in rows[0].before.likely:
        return message("lesson.unlikelyAnswer", answer=review.named(review.answer))
    return message("lesson.badLuck")
