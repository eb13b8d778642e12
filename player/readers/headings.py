"""What a heading means. Each pattern lists the names of one thing."""

import re

WORDS = "words?|wordle|terms?|entry|entries|primes?|equations?"
WORDS += "|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|kelime(ler)?"
ANSWERS = "answers?|solutions?|targets?|lösung(swort)?|antwort|réponse|respuesta|solución|resposta"
ROLES = {"answers": ANSWERS, "guesses": "guess(es)?", "openers": "openers?", "words": WORDS}
UNNAMED = r"x|v\d+|\d*"  # what R and pandas write over a column that has no name
ANY_WORDS = "|".join([*ROLES.values(), "lemma|list|x|v1"])
DATES = "(print_)?date|datum|fecha"
PUZZLES = "(wordle|puzzle)[ _]?(no[.]?|num(ber)?|#)?|days_since_launch"
NUMBERS = "no[.]?|num(ber)?|#|game|day"  # of the puzzles, or of anything else
COUNTS = "weight|count|freq(uency|uencies|count)?|prob(ability|abilities)?|score|gewicht|poids|peso"
WEIGHTS = rf"({COUNTS})(s|ing)?[ _]?(total|\(.*\)|per[ _]?\w+)?|[np]"  # perhaps with a unit
# A heading that so much as mentions one of these is no heading of answers, or of weights.
PLAYED = r"guess\w*|open(ers?|ing)|start(ers?|ing| ?wor[dt]s?)|first words?|attempts?|try|tries"
NOT_WEIGHTS = r"ran[kg]\w*|pos(ition)?|place|order|index|id|row|line|puzzle|year|date|len(gth)?"
NOT_WEIGHTS += "|last|log|zipf"

BEFORE = "(five|5)[ _-]?letters?|wordle|nyt|correct|secret|winning|possible|past|daily|today'?s"
BEFORE += "|valid|allowed"
AFTER = r"words?|list|of[ _-]?the[ _-]?day"


def means(heading: str, names: str) -> bool:
    """Whether it names just that thing.

    >>> [means(heading, WORDS) for heading in ("5-letter words", "word_list", "starting word")]
    [True, True, False]
    """
    return bool(re.fullmatch(rf"(?i)(({BEFORE})[ _-]?)*({names})([ _-]?({AFTER}))?:?", heading))


def mentions(heading: str, names: str) -> bool:
    """As a word of its own, though it be joined to others as in freq_rank, freqRank or log10."""
    spaced = re.sub(r"[\W_\d]+|(?<=[a-z])(?=[A-Z])", " ", heading)
    return bool(re.search(rf"(?i)\b({names})\b", spaced))
