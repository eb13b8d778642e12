"""The ways people write patterns and turns."""

from collections.abc import Callable, Iterable, Sequence

from player.errors import InputError
from player.game.alphabet import Alphabet
from player.game.rules import ANY_LETTER, Turn, feedback
from player.game.spelling import fold, language_of

SPELLINGS = {"B": "bB0_.-xX⬛⬜", "Y": "yY1🟨🟦🟪", "G": "gG2🟩🟧"}
WORDLE = {symbol: colour for colour, symbols in SPELLINGS.items() for symbol in symbols}
# In Sutom blue is absent, where in Wordle's high-contrast colours it is misplaced.
SUTOM = {"🟥": "G", "🟡": "Y", "🟦": "B"}
COLOURS = SUTOM | WORDLE
VARIATION_SELECTORS = "\ufe0e\ufe0f"
SQUARES = {"B": "⬛", "Y": "🟨", "G": "🟩"}


def parse_pattern(text: str, length: int) -> str:
    """A pattern in any notation, as B, Y and G.

    >>> parse_pattern("_y__G", 5), parse_pattern("0 1 0 0 2", 5), parse_pattern("⬜🟦⬛⬛🟧", 5)
    ('BYBBG', 'BYBBG', 'BYBBG')
    >>> parse_pattern("🟥🟦🟡", 3), parse_pattern("🟩⬛🟪", 3)
    ('GBY', 'GBY')
    """
    symbols = _symbols(text)
    for symbol in symbols:
        if symbol not in COLOURS:
            raise InputError(
                f"{symbol!r} in {text!r} is not a colour: use B for grey, Y for yellow, G for green"
            )
    if len(symbols) != length:
        raise InputError(
            f"the pattern {text!r} has {counted(len(symbols), 'colour')}, but words have {length} letters"
        )
    for colours in (WORDLE, SUTOM):
        if all(symbol in colours for symbol in symbols):
            return "".join(colours[symbol] for symbol in symbols)
    raise InputError(
        f"{text!r} mixes Sutom's 🟥 or 🟡 with other colours: write B, Y and G instead"
    )


def _symbols(text: str) -> list[str]:
    return [symbol for symbol in text if not symbol.isspace() and symbol not in VARIATION_SELECTORS]


def parse_word(text: str, length: int, alphabet: str) -> str:
    """The symbols of a word, one for each tile."""
    alphabet = alphabet if isinstance(alphabet, Alphabet) else Alphabet(alphabet)
    word = alphabet.read(text.strip())
    if len(word) != length:
        unit = "letter" if alphabet.is_plain else "tile"
        raise InputError(f"{text!r} has {counted(len(word), unit)}, but words have {length}")
    return word


def parse_turn(text: str, length: int, alphabet: str) -> Turn:
    """GUESS:PATTERN, as on the command line."""
    guess, colon, pattern = text.rpartition(":")
    if not colon:
        raise InputError(f"{text!r} is not GUESS:PATTERN, such as crane:BYBBG")
    return parse_word(guess, length, alphabet), parse_pattern(pattern, length)


def is_mostly_colours(text: str) -> bool:
    """Whether it is meant as colours, though perhaps mistyped."""
    symbols = _symbols(text)
    return 2 * sum(symbol in COLOURS for symbol in symbols) > len(symbols)


def joined_rows(
    texts: Iterable[str], are_colours: Callable[[str], bool] = is_mostly_colours
) -> list[str]:
    """With a colon between each word and the colours that follow it. Other texts stay as they are.

    >>> joined_rows(["m____", "moist", "GBBBB", "madly GGBBB", "manga:GGGGG"])
    ['m____', 'moist:GBBBB', 'madly:GGBBB', 'manga:GGGGG']
    """
    rows: list[str] = []
    for text in texts:
        word, _, rest = text.strip().partition(" ")
        if rows and _is_bare_word(rows[-1]) and ":" not in text and are_colours(text):
            rows[-1] += f":{text}"
        elif _is_bare_word(word) and ":" not in rest and are_colours(rest):
            rows.append(f"{word}:{rest}")
        else:
            rows.append(text)
    return rows


def _is_bare_word(text: str) -> bool:
    """Neither a row nor a template."""
    return set(text).isdisjoint(f":{ANY_LETTER}")


def checked_feedback(guess: str, answer: str) -> str:
    """The pattern that a guess shows, for words in any letter case.

    >>> checked_feedback("ERROR", "elder")
    'GBBBG'
    """
    language = language_of(guess + answer)
    answer = fold(answer.strip(), language)
    return feedback(parse_word(guess, len(answer), language), answer)


def show_turns(turns: list[Turn] | tuple[Turn, ...]) -> str:
    return " ".join(f"{guess}:{pattern}" for guess, pattern in turns)


def capitals(symbols: str, alphabet: Alphabet) -> str:
    """A word, a letter or a shape, for use in a sentence."""
    return upper_case(alphabet.spelt(symbols), alphabet)


def upper_case(text: str, alphabet: Alphabet) -> str:
    """As the game shows it. A letter such as ß, whose capital is two, stays."""
    if "ı" in alphabet.letters:
        text = text.replace("i", "İ")
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "word"), counted(2315, "word"), counted(2, "guess")
    ('1 word', '2,315 words', '2 guesses')
    """
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def listing(words: Sequence[str], most: int, gap: str = " ") -> str:
    """
    >>> listing(["cat", "dog", "emu"], 2), listing(["cat", "dog"], 2, ", ")
    ('cat dog ...', 'cat, dog')
    """
    return gap.join([*words[:most], "..."] if len(words) > most else words)


def few(texts: Sequence[str]) -> str:
    """A sample of what a file holds, short enough for a message."""
    return listing([text[:20] for text in texts[:4]], 3, ", ")


def squares(pattern: str) -> str:
    return "".join(SQUARES[colour] for colour in pattern)


def grid(heading: str, turns: Iterable[Turn]) -> str:
    """
    >>> print(grid("<Game>", [("cat", "BYG")]))
    <Game>
    ⬛🟨🟩 cat
    """
    return "\n".join([heading, *(f"{squares(pattern)} {guess}" for guess, pattern in turns)])
