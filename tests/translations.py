"""A made-up translation, in which no Latin letter is left and every message is a third longer."""

import json
import re
import string
from pathlib import Path

from player.messages import english

ALPHABETS = {"ru": "абцдефгхийклмнопярстувшжыз", "he": "אבצדעףגהיזכלמנספקרשתוךםןץט"}
FORMS = {"ru": ("one", "few", "many", "other"), "he": ("one", "two", "other")}


def pseudo_catalog(language="ru"):
    letters = ALPHABETS[language]
    table = str.maketrans(string.ascii_letters, letters + letters.upper())

    def word(found):
        return found[0] if "{" in found[0] else longer(found[0]).translate(table)

    def translated(text):
        if isinstance(text, dict):
            return dict.fromkeys(FORMS[language], translated(text["other"]))
        return re.sub(r"\{\w+\}|[A-Za-z]+", word, text)

    sections = {name: each for name, each in english().items() if name != "language"}
    return {"language": language} | {
        name: {key: translated(text) for key, text in each.items()}
        for name, each in sections.items()
    }


def longer(word):
    return word + word[len(word) - round(0.35 * len(word)) :].lower()


def saved(catalog, name="language.json"):
    Path(name).write_text(json.dumps(catalog, ensure_ascii=False, indent=2), "utf-8")
    return name
