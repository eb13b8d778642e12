"""Finding the game's share texts, a heading over a grid of squares, among any other text.

As in chats.py, the page is sent the patterns.
"""

import contextlib
import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from player.errors import InputError
from player.game.notation import COLOURS, counted, parse_pattern
from player.game.rules import USUAL_ATTEMPTS, WORDLE, is_win
from player.chats.chats import Message, messages
from player.words.weights import FIRST_DAY

# Slack and Discord copy a square as its name, with or without "large".
SQUARE_NAMES = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "green": "🟩",
    "orange": "🟧",
    "blue": "🟦",
    "purple": "🟪",
    "red": "🟥",
    "yellow_circle": "🟡",
}
SQUARE_CODE = rf":(?:large_)?(?<colour>{'|'.join(SQUARE_NAMES)})(?:_large)?(?:_square|(?<=circle)):"
REPLACEMENTS = (
    (r"[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]", ""),  # unseen marks
    (r"[\t\u00a0\u2007\u2009\u202f]", " "),
    (r"\r+\n?|[\u0085\u2028\u2029]", "\n"),
    # What a message quotes is someone else's: after ">", or in Discord's preview above a reply.
    (r"^> [^\n]*", ""),
    (r"^@[^\n]{1,40}\n[^\n]{0,80}[0-9X]/[0-9][^\n]*(?=\n[^\n]{1,80}\s{1,2}—)", "\n"),
)

SQUARE = f"[{''.join(symbol for symbol in COLOURS if not symbol.isascii())}]"
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
ARCHIVE = (
    r"(?:Wordle )?Archive:? (?<month>[A-Z][a-z]{2})[a-z]{0,6}\.? (?<day>[0-9]{1,2}),? (?<year>20[0-9]{2})"
    r"(?![0-9])"
)
# As in "Wordle 1,000 🎉", "#SUTOM #460" and "Wordle (ES) #12". Locales group the digits in several ways.
TITLE = (
    r"(?<![\p{L}\p{N}])#?(?<title>\p{L}[\p{L}\p{M}\p{N}\-]{0,30}(?: (?:\([^\s\)]{1,20}\)|[🇦-🇿]{2}))?)"
    r"(?: +#?(?<number>[0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6})(?: [^\s0-9]{1,12})?)?"
)
SCORE = r" +(?<score>[0-9]{1,2}|[Xx?\-])/(?<attempts>[0-9]{1,2}|∞)(?![0-9/])(?<hard>\*)?"
# One part of a share text. The archive's heading may have the score, or leave it to the usual one.
PART = (
    rf"(?<row>{SQUARE}{{3,}}|{SQUARE}(?: {SQUARE}(?!{SQUARE})){{2,}})"
    rf"|(?:{ARCHIVE}|{TITLE}(?= +[0-9Xx?\-]{{1,2}}/[0-9∞]{{1,2}}(?![0-9/])))(?:{SCORE})?"
)
ADDRESS = r"https?://\S+"  # Sutom ends with its own
_PART, _MAY_SHARE = regex.compile(PART), regex.compile(f"/|{SQUARE}")


class Share(NamedTuple):
    """docs/friends.md describes each field."""

    player: str | None
    game: str | None  # None for a grid with no heading
    number: int | None
    score: int | None  # None for a loss
    attempts: int
    hard: bool
    rows: list[str]
    line: int
    problem: str | None  # why it cannot be a finished game

    @property
    def date(self) -> datetime.date | None:
        is_dated = self.game == WORDLE and self.number is not None
        return FIRST_DAY + datetime.timedelta(self.number or 0) if is_dated else None

    @property
    def label(self) -> str:
        """As in "Ann's wordle 1,111"."""
        owner = f"{self.player}'s " if self.player else ""
        number = "" if self.number is None else f" {self.number:,}"
        return f"{owner}{self.game or 'grid'}{number}"


@dataclass
class _Draft:
    """A share text, as its parts come in."""

    line: int
    starts_line: bool
    heading: dict[str, str] = field(default_factory=dict)
    rows: list[str] = field(default_factory=list)


def find_shares(text: str) -> Iterator[Share]:
    """
    >>> (share,) = find_shares("Phew! Wordle 1,111 2/6*\\n\\n🟨⬛🟩🟨⬛\\n🟩🟩🟩🟩🟩")
    >>> str(share.date), share.score, share.hard, share.rows
    ('2024-07-04', 2, True, ['YBGYB', 'GGGGG'])
    """
    shares = (
        _finished(draft, message.player)
        for message in messages(plain(text))
        for draft in _drafts(message)
        if draft.rows or draft.starts_line  # in the middle of a sentence, it is only talked about
    )
    # "Wordle 1,111 3/6" without its grid is a result, but "see you 3/6" is not.
    return (share for share in shares if share.rows or share.date or share.problem)


def latest_puzzle(shares: Sequence[Share]) -> list[Share]:
    """Those for the latest puzzle of the game that was shared most. A bare grid has no game."""
    tally = Counter(share.game for share in shares if share.game)
    game = max(tally, key=tally.__getitem__, default=None)
    shares = [share for share in shares if share.game == game]
    latest = max((share.number for share in shares if share.number is not None), default=None)
    return [share for share in shares if share.number == latest]


def plain(text: str) -> str:
    """With squares for their names, one kind of space and of line end, and no invisible marks."""
    for pattern, replacement in REPLACEMENTS:
        text = regex.sub(pattern, replacement, text, flags=regex.MULTILINE)
    return with_squares(text)


def with_squares(text: str) -> str:
    return regex.sub(SQUARE_CODE, lambda code: SQUARE_NAMES[code["colour"]], text)


def is_heading(line: str) -> bool:
    """Whether a line of a share text is one of those round its grid."""
    part = regex.search(f"{ADDRESS}|{PART}", plain(line))
    return part is not None and not part["row"]


def without_shares(text: str) -> str:
    return regex.sub(f"{ADDRESS}|{PART}", " ", plain(text))


def is_impossible(pattern: str) -> bool:
    """A yellow letter needs another place to go to, so it cannot be the only one that is not green."""
    return pattern.replace("G", "") == "Y"


def _drafts(message: Message) -> Iterator[_Draft]:
    if not _MAY_SHARE.search(message.text):  # most of a chat is talk, and this is far quicker
        return
    draft, line, end = None, message.line, 0
    for part in _PART.finditer(message.text):
        gap, end = message.text[end : part.start()], part.end()
        line += gap.count("\n")
        heading = {name: value for name, value in part.groupdict().items() if value}
        row = heading.pop("row", "").replace(" ", "")
        if not (draft and _continues(draft, row, gap)):
            if draft:
                yield draft
            draft = _Draft(line, starts_line=not gap.rpartition("\n")[2].strip())
        draft.heading |= heading
        draft.rows += [row] if row else []
    if draft:
        yield draft


def _continues(draft: _Draft, row: str, gap: str) -> bool:
    """Whether a row, or a heading if there is no row, belongs to the share text above it."""
    lines_between = sum(bool(line.strip()) for line in gap.split("\n")[1:-1])
    if not row:
        return not (draft.rows or lines_between or "score" in draft.heading)
    if not draft.rows:
        return lines_between <= 1
    is_won = len(set(last := draft.rows[-1])) == 1 and last[0] in "🟩🟧🟥"
    is_full = str(len(draft.rows)) == draft.heading.get("attempts")
    return len(row) == len(last) and not (lines_between or is_won or is_full)


def _finished(draft: _Draft, player: str | None) -> Share:
    heading = draft.heading
    stated, limit = heading.get("score", ""), heading.get("attempts", "")
    attempts = int(limit) if limit.isdigit() else max(USUAL_ATTEMPTS, len(draft.rows))
    count = int(stated) if stated.isdigit() else attempts if stated else len(draft.rows)
    try:
        rows = _patterns(draft.rows, count) if draft.rows else []
        problem = _problem(rows, stated, count, attempts)
    except InputError:
        rows, problem = [], "its squares are of no game that we know"
    is_won = is_win(rows[-1]) if rows else stated.isdigit()
    game = heading.get("title", WORDLE if heading else "").lower() or None
    number = _number(heading)
    return Share(
        player=player,
        game=game,
        number=number,
        score=count if is_won else None,
        attempts=attempts,
        hard="hard" in heading,
        rows=rows,
        line=draft.line,
        problem=problem if draft.rows or (game == WORDLE and number is not None) else None,
    )


def _number(heading: dict[str, str]) -> int | None:
    if "number" in heading:
        return int(regex.sub("[^0-9]", "", heading["number"]))
    with contextlib.suppress(KeyError, ValueError):
        month = MONTHS.index(heading["month"].lower()) + 1
        return (datetime.date(int(heading["year"]), month, int(heading["day"])) - FIRST_DAY).days
    return None


def _patterns(rows: Sequence[str], count: int) -> list[str]:
    """The colours are read for the whole grid, since a row of blue squares means one thing in Sutom."""
    squares = "".join(rows)
    colours = parse_pattern(squares, len(squares))
    # Some programs copy a grid without its line ends.
    is_flat = len(rows) == 1 and len(colours) >= 4 * count > 0 and len(colours) % count == 0
    width = len(colours) // count if is_flat else len(rows[0])
    return [colours[start : start + width] for start in range(0, len(colours), width)]


def _problem(rows: Sequence[str], stated: str, count: int, attempts: int) -> str | None:
    for number, row in enumerate(rows, 1):
        if is_impossible(row):
            return f"no word can give row {number}, {row}"
    if stated == "?" or not (stated or (rows and (is_win(rows[-1]) or len(rows) == attempts))):
        return "the game is not finished"
    if not 1 <= count <= attempts:
        return f"{stated}/{attempts} is not a score"
    if rows and stated and (len(rows), is_win(rows[-1])) != (count, stated.isdigit()):
        ending = "a win" if is_win(rows[-1]) else "no win"
        return f"it says {stated}/{attempts}, but shows {counted(len(rows), 'row')} and {ending}"
    return None
