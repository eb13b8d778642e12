"""A reviewed game in words that a casual player believes, and as plain data for a bot.

The twin is page/advice/recap.js.
"""

from collections.abc import Sequence
from typing import Any, TypedDict

from player.advice.constants import EVEN_LUCK, PEOPLE, PEOPLE_MEAN
from player.advice.lesson import lesson
from player.advice.review import Review
from player.advice.verdicts import arithmetic, picture, verdict
from player.errors import InputError
from player.game.figures import decimal, nearest, percent
from player.game.luck import TOP_SCORE
from player.game.notation import squares
from player.game.rules import USUAL_ATTEMPTS, Turn, is_win
from player.messages import message

MODES = {"normal": "review.normal", "hard": "review.hard", "strict": "review.strict"}


class Recap(TypedDict):
    """docs/review.md describes each field."""

    outcome: str  # "won", "lost" or "unfinished"
    rows: list[Turn]
    attempts: int
    hard: bool
    answer: str | None
    hints: list[Turn] | None
    hints_after_opener: list[Turn] | None
    skill: int
    luck: int
    lesson: str
    comparisons: list[str]
    headline: list[str]
    turns: list[dict[str, Any]]
    summary: str


def recap(review: Review) -> Recap:
    tree, turns, spelt = review.tree, review.turns, review.tree.alphabet.spelt
    if not (rows := review.rows()):
        raise InputError("there is no turn to review")

    def spelt_rows(turns: Sequence[Turn] | None) -> list[Turn] | None:
        return [(spelt(guess), pattern) for guess, pattern in turns] if turns else None

    is_won = is_win(turns[-1][1]) and len(turns) <= tree.attempts
    # With one word left there is no luck to be had, so such turns would only dilute the rest.
    lucks = [row.grade.luck for row in rows if row.grade.before > 1] or [EVEN_LUCK]
    game = Recap(
        outcome="won" if is_won else "lost" if len(turns) >= tree.attempts else "unfinished",
        rows=spelt_rows(turns) or [],
        attempts=tree.attempts,
        hard=tree.mode != "normal",
        answer=review.answer and spelt(review.answer),
        hints=spelt_rows(review.hints_game(len(tree.start))),
        hints_after_opener=spelt_rows(review.hints_game(len(tree.start) + 1)),
        skill=nearest(sum(row.grade.skill for row in rows) / len(rows)),
        luck=nearest(sum(lucks) / len(lucks)),
        lesson="",
        comparisons=[],
        headline=[],
        turns=[
            review.spelt(row.grade)._asdict()
            | {
                "verdict": verdict(review, row),
                "picture": picture(review, row),
                "arithmetic": arithmetic(review, row),
            }
            for row in rows
        ],
        summary="",
    )
    game["lesson"] = " ".join(lesson(review, rows, game["outcome"]))
    game["comparisons"] = [*_beside_the_hints(review, game), *_beside_people(review, game)]
    game["headline"] = [
        _what_happened(review, game, rows[-1].grade.after),
        game["lesson"],
        *game["comparisons"],
        message(MODES[tree.mode]),
        message("review.scores", skill=game["skill"], luck=game["luck"], top=TOP_SCORE),
    ]
    game["summary"] = _summary(game)
    return game


def _what_happened(review: Review, game: Recap, left: int) -> str:
    count, answer = len(game["rows"]), review.named(review.answer or "")
    if game["outcome"] == "won":
        return message("review.won", count=count)
    if game["outcome"] == "unfinished":
        return message("review.unfinished", count=count, words=message("count.words", count=left))
    if not left:
        return message("review.tooLate", answer=answer, count=count, limit=game["attempts"])
    return message("review.lost" if answer else "review.lostUnknown", answer=answer, count=left)


def _beside_the_hints(review: Review, game: Recap) -> list[str]:
    mine, hints, after = game["rows"], game["hints"], game["hints_after_opener"]
    if not hints or not after:
        return []
    key = "hints.lose" if len(hints) > game["attempts"] else "hints.take"
    if game["outcome"] == "won" and len(mine) <= len(hints):
        key = "hints.same" if len(mine) == len(hints) else "hints.beaten"
    sentences = [message(key, count=len(hints))]
    start = len(review.tree.start)
    if after != hints and len(mine) > start + 1:
        opener = review.named(review.turns[start][0])
        key = "hints.sameAfterOpener" if after == mine else "hints.afterOpener"
        sentences.append(message(key, opener=opener, count=len(after)))
    return sentences


def _beside_people(review: Review, game: Recap) -> list[str]:
    """Their figures are for whole games of the real thing."""
    tree, mode = review.tree, "hard" if game["hard"] else "normal"
    is_comparable = tree.lists.is_wordle and tree.attempts == USUAL_ATTEMPTS
    if not is_comparable or tree.start or review.limits.template or game["outcome"] == "unfinished":
        return []
    count, shares = len(game["rows"]), PEOPLE[mode]
    if game["outcome"] == "lost":
        key, share = "people.lost", shares[-1]
    elif count < PEOPLE_MEAN[mode]:
        key, share = "people.quicker", sum(shares[count:])
    else:
        key, share = "people.asLong", sum(shares[count - 1 :])
    mean = decimal(PEOPLE_MEAN[mode], 2)
    return [message(key, count=count, mean=mean, share=percent(share / sum(shares)))]


def _summary(game: Recap) -> str:
    """For a chat. It holds no word, nor the counts of words left, from which a guess can be worked out."""
    score = {"won": len(game["rows"]), "lost": "X", "unfinished": "?"}[game["outcome"]]
    result = f"{score}/{game['attempts']}{'*' * game['hard']}"
    ending = [message("summary.scores", skill=game["skill"], luck=game["luck"])]
    if game["hints"]:
        ending.append(message("hints.take", count=len(game["hints"])))
    rows = (
        f"{squares(turn['pattern'])} {message('summary.row', skill=turn['skill'], luck=turn['luck'])}"
        for turn in game["turns"]
    )
    heading = message("summary.heading", title=message("page.title"), result=result)
    return "\n".join([heading, "", *rows, "", " ".join(ending)])
