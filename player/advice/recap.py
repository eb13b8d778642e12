"""A reviewed game in words that a casual player believes, and as plain data for a bot."""

from collections.abc import Sequence
from typing import Any, TypedDict

from player.advice.outlook import Better, Grade
from player.advice.review import NEARLY_AS_GOOD, Review
from player.errors import InputError
from player.game.figures import nearest, percent, rounded
from player.game.luck import TOP_SCORE
from player.game.notation import counted, squares
from player.game.rules import Turn, is_win

LUCKY, UNLUCKY, EVEN_LUCK = 75, 25, 50
SLIGHT_RISK, GRAVE_RISK = 0.01, 0.1
FAIR_BET = 0.25  # of a guess: a winning word that cost less is not second-guessed
FAIR_CHANCE = 0.05  # a smaller edge in the chance to win at once explains nothing


class Recap(TypedDict):
    """docs/review.md describes each field."""

    outcome: str  # "won", "lost" or "unfinished"
    rows: list[Turn]
    attempts: int
    hard: bool
    answer: str | None
    hints: list[Turn] | None
    skill: int
    luck: int
    headline: list[str]
    turns: list[dict[str, Any]]
    summary: str


def recap(review: Review) -> Recap:
    tree, known, spelt = review.tree, review.answer, review.tree.alphabet.spelt
    if len(review.turns) == len(tree.start):
        raise InputError("there is no turn to review")
    grades, attempts, hard = review.grades(), tree.attempts, tree.mode != "normal"
    rows, answer, hints = [(spelt(g), p) for g, p in review.turns], known and spelt(known), None
    if known and review.limits.fitting({known}.intersection(tree.lists.allowed), ()):
        hints = [(spelt(guess), pattern) for guess, pattern in review.own_game(known)]
    # While the game goes on, no sentence may name a word that still fits.
    goes_on = not known and len(rows) < attempts
    secret = frozenset(map(spelt, review.standing(review.turns).weights) if goes_on else ())
    is_won = is_win(rows[-1][1]) and len(rows) <= attempts
    # With one word left there is no luck to be had, so such turns would only dilute the rest.
    lucks = [grade.luck for grade in grades if grade.before > 1] or [EVEN_LUCK]
    game = Recap(
        outcome="won" if is_won else "lost" if len(rows) >= attempts else "unfinished",
        rows=list(rows),
        attempts=attempts,
        hard=hard,
        answer=answer,
        hints=list(hints) if hints else None,
        skill=nearest(sum(grade.skill for grade in grades) / len(grades)),
        luck=nearest(sum(lucks) / len(lucks)),
        headline=[],
        turns=[
            grade._asdict() | {"verdict": _verdict(grade, attempts, secret)} for grade in grades
        ],
        summary="",
    )
    game["headline"], game["summary"] = _headline(game, grades), _summary(game)
    return game


def _headline(game: Recap, grades: Sequence[Grade]) -> list[str]:
    sentences = [_what_happened(game, grades[-1].after)]
    if game["hints"]:
        mine, theirs = len(game["rows"]), len(game["hints"])
        ending = " too" if mine == theirs else ", so you beat them" if mine < theirs else ""
        if game["outcome"] != "won":
            ending = ", so they lose" * (theirs > game["attempts"])
        sentences.append(f"The hints take {theirs}{ending}.")
    if game["outcome"] == "lost":
        sentences += _why_lost(grades)
    return [*sentences, f"Skill {game['skill']} and luck {game['luck']}, out of {TOP_SCORE}."]


def _what_happened(game: Recap, left: int) -> str:
    count, answer = len(game["rows"]), game["answer"]
    if game["outcome"] == "won":
        return f"You won in {count}."
    if game["outcome"] == "unfinished":
        return f"After {counted(count, 'guess')}: {counted(left, 'word')} left."
    if not left:
        return f"You lost: {answer} took {count} guesses, and the limit is {game['attempts']}."
    return (
        f"You lost: the answer was {answer}." if answer else f"You lost, with {left:,} words left."
    )


def _why_lost(grades: Sequence[Grade]) -> list[str]:
    """The row that added most to the risk as it stood then, and an earlier one that gave up a safe win."""
    if not (risky := [grade for grade in grades if grade.risked_the_win]):
        return ["No row added much to the risk of losing."]
    worst = max(risky, key=_added_risk)
    blame = "lost it" if _added_risk(worst) >= GRAVE_RISK else "hurt most"
    risks = f"{percent(worst.risk or 0)} with {worst.guess}, and {percent(worst.hint_risk or 0)} with the hint"
    sentence = f"Row {worst.turn} {blame}: the chance of losing was {risks}."
    safe = [grade.turn for grade in risky if (grade.hint_risk or 0) < SLIGHT_RISK]
    if safe and safe[-1] < worst.turn:
        return [f"Row {safe[-1]} gave up a safe win.", sentence]
    return [sentence]


def _added_risk(grade: Grade) -> float:
    return (grade.risk or 0) - (grade.hint_risk or 0)


def _verdict(grade: Grade, attempts: int, secret: frozenset[str]) -> str:
    sentences = [_result(grade)]
    if not (is_win(grade.pattern) and grade.turn == 1):  # nobody wants advice on a win in one
        sentences.append(_judgement(grade, grade.turn == attempts, secret))
    if grade.luck >= LUCKY:
        sentences.append("You were lucky.")
    elif grade.luck <= UNLUCKY:
        sentences.append("You were unlucky.")
    return " ".join(sentences)


def _result(grade: Grade) -> str:
    if is_win(grade.pattern) and not grade.chance:
        return "Found, though it is not on the list of answers."
    if is_win(grade.pattern) and grade.before == 1:
        return "The only word left."
    if is_win(grade.pattern):
        return f"Found among {grade.before:,} words, with a chance of {percent(grade.chance)}."
    if grade.after > grade.before:
        return (
            f"None of the listed answers fitted, which left {counted(grade.after, 'other word')}."
        )
    if grade.after == grade.before:
        return f"Still {counted(grade.after, 'word')}."
    return f"{counted(grade.before, 'word')} down to {grade.after:,}."


def _judgement(grade: Grade, is_last: bool, secret: frozenset[str]) -> str:
    is_sound = not grade.risked_the_win
    if grade.best == grade.guess:
        return "As good as the hint."
    if is_sound and grade.cost < NEARLY_AS_GOOD:
        return "Nearly as good as the hint."
    if is_sound and is_win(grade.pattern) and grade.cost < FAIR_BET:
        return "A fair bet."
    if not (better := grade.better):
        if is_sound:
            return f"The hint, an obscure word, is {_quicker(grade.cost)} on average."
        return f"{_risks(grade, grade.hint_risk)} for the hint, an obscure word."
    name = "another word" if better["guess"] in secret else better["guess"]
    if grade.before == 1:
        return "One word was left, and this was not it." if secret else f"Only {name} was left."
    if is_last:
        return f"A better last guess was {name}: {_its_chance(grade, better)}."
    why = _reason(grade, better)
    if not is_sound and (better["risk"] or 0) < (grade.risk or 0):
        return f"{_risks(grade, better['risk'])} for {name}: {why}."
    if is_win(grade.pattern):
        return f"It paid off, but {name} was the better bet: {why}."
    return f"On average {name} is {_quicker(better['saves'])}: {why}."


def _quicker(guesses: float) -> str:
    return f"{rounded(guesses, 2):.2f} guesses quicker"


def _risks(grade: Grade, other: float | None) -> str:
    return f"That risked the win. The chance of losing was {percent(grade.risk or 0)}, against {percent(other or 0)}"


def _reason(grade: Grade, better: Better) -> str:
    """A chance to win at once saves about that much of a guess, so it may be much of the reason."""
    more_chance = better["chance"] - grade.chance
    if more_chance >= better["saves"] / 3 > 0 and more_chance >= FAIR_CHANCE:
        return _its_chance(grade, better)
    if better["groups"] <= grade.groups:
        return "the groups of words that it leaves are easier to finish"
    words = counted(grade.likely, "likely word" if grade.likely < grade.before else "word")
    yours = f"into {grade.groups}" if grade.groups > 1 else "not at all"
    return f"it splits the {words} into {better['groups']} groups, and yours {yours}"


def _its_chance(grade: Grade, better: Better) -> str:
    theirs = f"its chance of being the answer was {percent(better['chance'])}"
    if not grade.chance:
        return f"{theirs}, and yours had none"
    used = " because it is a past answer" * grade.used_before
    return f"{theirs}, and yours had {percent(grade.chance)}{used}"


def _summary(game: Recap) -> str:
    """For a chat. It holds no word, nor the counts of words left, from which a guess can be worked out."""
    score = {"won": len(game["rows"]), "lost": "X", "unfinished": "?"}[game["outcome"]]
    hints = f" The hints take {len(game['hints'])}." if game["hints"] else ""
    return "\n".join(
        [
            f"wordle-trees review {score}/{game['attempts']}{'*' * game['hard']}",
            "",
            *(
                f"{squares(turn['pattern'])} skill {turn['skill']}, luck {turn['luck']}"
                for turn in game["turns"]
            ),
            "",
            f"Skill {game['skill']}, luck {game['luck']}.{hints}",
        ]
    )
