"""What counts as a word, and its one spelling: composed (NFC) and lower case, never changing length."""

import unicodedata

MIN_LENGTH, MAX_LENGTH = 3, 11
LENGTHS = range(MIN_LENGTH, MAX_LENGTH + 1)
SEPARATORS = frozenset(' ,;|"')  # these part words in lists and exports
TURKISH_ONLY = frozenset("ıİğĞ")


def fold(text: str, alphabet: str = "") -> str:
    """The spelling of a word in a language that uses the given letters.

    >>> fold("KIRIK", "ıikr"), fold("KIRIK"), fold("STRAẞE")
    ('kırık', 'kirik', 'straße')
    """
    if text.isascii() and alphabet.isascii():
        return text.lower()
    text = unicodedata.normalize("NFC", text).replace("İ", "i")
    if not TURKISH_ONLY.isdisjoint(alphabet):
        text = text.replace("I", "ı")
    if (
        "ς" in alphabet and len(text) > 1 and text.endswith("Σ")
    ):  # final even after a template's blank
        text = text[:-1] + "ς"
    text = unicodedata.normalize("NFC", text.lower())
    if "σ" in alphabet and "ς" not in alphabet:  # a Greek list that has no final sigma
        text = text.replace("ς", "σ")
    return text


def language_of(text: str) -> str:
    """The letters in a text that decide how its capitals fold, as an `alphabet` for `fold`."""
    return (
        ""
        if text.isascii()
        else "".join(TURKISH_ONLY.intersection(unicodedata.normalize("NFC", text)))
    )


def is_plain_text(symbols: str) -> bool:
    """Whether these symbols can stand in a word: none parts words or steers a terminal."""
    return symbols.isprintable() and SEPARATORS.isdisjoint(symbols)


def is_lettered(word: str) -> bool:
    """Whether a word has only letters, with their accents and vowel signs."""
    return word.isalpha() or all(unicodedata.category(symbol)[0] in "LM" for symbol in word)
