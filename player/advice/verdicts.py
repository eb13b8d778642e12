"""What a coach says of one row, and the figures behind it. The twin is page/advice/verdicts.js."""

from typing import TypedDict

from player.advice.constants import (
    EXAMPLES_NAMED,
    LIKELY_NAMED,
    LUCKY,
    MOST_DRAWN,
    SMALLER,
    SURPRISE,
    UNLUCKY,
)
from player.advice.faults import fault
from player.advice.review import Review, Row
from player.game.figures import decimal, nearest, percent
from player.game.luck import TOP_SCORE
from player.messages import message


class Groups(TypedDict):
    guess: str
    sizes: list[int]


def verdict(review: Review, row: Row) -> str:
    if not row.after:
        return " ".join(_win(review, row))
    grade = row.grade
    sentences = fault(review, row).sentences or [_praise(row)]
    sentences.append(_words_left(review, row, row.after.likely))
    # Where a bet has missed, or the game is lost, a word about the colours would only puzzle.
    if grade.chance < SURPRISE and grade.turn != review.tree.attempts:
        if grade.luck >= LUCKY:
            sentences.append(message("verdict.lucky"))
        elif grade.luck <= UNLUCKY and len(row.after.likely) > 1:
            sentences.append(message("verdict.unlucky"))
    return " ".join(sentences)


def _win(review: Review, row: Row) -> list[str]:
    grade, likely = row.grade, row.before.likely
    if not grade.chance:
        return [message("verdict.foundUnlisted")]
    if likely == [grade.guess]:
        return [message("verdict.foundOnly" if grade.before == 1 else "verdict.foundOnlyLikely")]
    key = "verdict.foundLikely" if len(likely) < grade.before else "verdict.found"
    sentences = [message(key, count=len(likely), all=grade.before)]
    if grade.chance < SURPRISE:
        sentences.append(message("verdict.repeat" if grade.used_before else "verdict.luckyWin"))
    if grade.turn == 1:  # nobody wants advice on a win in one
        return sentences
    if not row.rival:
        return sentences + [_praise(row)] * (len(sentences) == 1)
    key = "verdict.paidOffRisk" if row.rival.is_safer else "verdict.paidOff"
    return [*sentences, message(key, better=review.named(row.rival.option.guess))]


def _praise(row: Row) -> str:
    if row.hint.is_clear:
        return message("verdict.sensible" if row.grade.chance else "verdict.sound")
    return message(
        "verdict.asGood" if row.grade.best == row.grade.guess else "verdict.nearlyAsGood"
    )


def _words_left(review: Review, row: Row, likely: list[str]) -> str:
    grade, word = row.grade, review.named(row.grade.guess)
    if grade.after == grade.before:
        return message("left.same", word=word)
    if grade.after > grade.before:
        return message("left.unlisted", count=grade.after)
    if len(grade.left) == grade.after <= LIKELY_NAMED:
        return message("left.named", word=word, count=grade.after, words=review.named(*grade.left))
    names = [each for each in grade.left if each in likely][:LIKELY_NAMED]
    are_all = len(names) == len(likely)
    if len(likely) == grade.after:
        key = "left.suchAs" if names else "left.count"
    else:
        key = "left.likelyNamed" if are_all else "left.likelySuchAs" if names else "left.likely"
    words = review.named(*(names if are_all else names[:EXAMPLES_NAMED]))
    return message(key, count=len(likely), all=grade.after, word=word, words=words)


def picture(review: Review, row: Row) -> list[Groups] | None:
    """The guess's groups and the better word's, where those are few and show why it was better."""
    grade = row.grade
    is_telling = row.after and grade.turn != review.tree.attempts and 2 < grade.likely <= MOST_DRAWN
    if not (row.rival and review.is_over and is_telling):
        return None
    mine, theirs = (
        Groups(guess=review.tree.alphabet.spelt(word), sizes=row.sizes(word))
        for word in (grade.guess, row.rival.option.guess)
    )
    return [mine, theirs] if theirs["sizes"][0] <= SMALLER * mine["sizes"][0] else None


def arithmetic(review: Review, row: Row) -> list[str]:
    """The figures behind a row's skill and luck, by the hints' odds."""
    grade, other = row.grade, row.rival or row.hint
    word, option = review.named(grade.guess), other.option
    name = review.named(option.guess) if review.is_over else message("fault.anotherWord")
    sentences = [
        message("sums.chance", count=grade.before, word=word, chance=percent(grade.chance))
    ]
    if grade.turn != review.tree.attempts:
        sentences.append(message("sums.expected", word=word, guesses=decimal(grade.expected, 2)))
        if option.guess != grade.guess:
            is_hint = review.is_over and option.guess == row.hint.option.guess
            key = "sums.hintExpected" if is_hint else "sums.otherExpected"
            sentences.append(message(key, word=name, guesses=decimal(option.expected, 2)))
    if other.is_safer:
        mine, theirs = (percent(risk or 0) for risk in (grade.risk, option.risk))
        sentences.append(message("sums.risk", word=name, mine=mine, theirs=theirs))
    if grade.skill > nearest(TOP_SCORE * row.hint.merit):
        sentences.append(message("sums.kinder"))
    if grade.before > 1 and grade.after <= grade.before:
        sentences.append(message("sums.luck", chance=percent(grade.luck / 100)))
    return sentences
