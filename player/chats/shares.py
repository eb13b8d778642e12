"""Finding the game's share texts, a heading over a grid of squares, in one message.

The twin of page/record/shares.js. As in formats.py, the page is sent the patterns. They have no
lookbehind, which Safari lacked until 16.4.
"""

import contextlib
import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import regex

from player.chats.messages import Message
from player.errors import InputError
from player.game.notation import COLOURS, parse_pattern
from player.game.rules import USUAL_ATTEMPTS, WORDLE, is_win
from player.messages import message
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
SQUARE_CODE = (
    r":(?:large_)?(?![a-z]+:)"  # a colour alone is no square
    rf"(?<colour>{'|'.join(SQUARE_NAMES)})(?:(?:_large)?_square)?:"
)
REPLACEMENTS = (
    (r"[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff\p{Cs}]", ""),  # unseen
    (r"[\t\u00a0\u2007\u2009\u202f]", " "),
    (r"\r+\n?|[\u0085\u2028\u2029]", "\n"),
    (r"^(?:>|&gt;) [^\n]*", ""),  # what a message quotes is someone else's
)

SQUARE = f"[{''.join(symbol for symbol in COLOURS if not symbol.isascii())}]"
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
ARCHIVE = (
    r"(?:Wordle )?Archive:? (?<month>[A-Z][a-z]{2})[a-z]{0,6}\.? (?<day>[0-9]{1,2}),? (?<year>20[0-9]{2})"
    r"(?![0-9])"
)
# As in "Wordle 1,000 🎉", "#SUTOM #460" and "Wordle (ES) #12". Locales group the digits in several ways.
TITLE = (
    r"(?<before>[^\p{L}\p{N}])"  # it starts a word: see `_parts`
    r"#?(?<title>\p{L}[\p{L}\p{M}\p{N}\-]{0,30}(?= )"  # the lookahead only saves time
    r"(?: (?:\([^\s\)]{1,20}\)|[🇦-🇿]{2}))?)"
    r"(?: +#?(?<number>[0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6})(?: [^\s0-9]{1,12})?)?"
)
SCORE = r" +(?<score>[0-9]{1,2}|[Xx?\-])/(?<attempts>[0-9]{1,2}|∞)(?![0-9/])(?<hard>\*)?"
# One part of a share text. The archive's heading may have the score, or leave it to the usual one.
PART = (
    rf"(?<row>{SQUARE}{{3,}}|{SQUARE}(?: {SQUARE}(?!{SQUARE})){{2,}})"
    rf"|(?:{ARCHIVE}|{TITLE}(?= +[0-9Xx?\-]{{1,2}}/[0-9∞]{{1,2}}(?![0-9/])))(?:{SCORE})?"
)
# What may follow a heading that has no grid. Words or a question would make it talk about a game.
NO_REMARK = r"^[^\p{L}?\n]*(?:[\(<][^\n]*[\)>] *)?(?:\n|$)"  # "(edited)" is no remark
# As in: Liked “Wordle 1,111 3/6 ...”. A straight mark after a letter or a digit opens nothing.
QUOTED = (
    r"“[^“”]*”|„[^„“”]*[“”]|«[^«»]*»|»[^«»]*«|「[^「」]*」|『[^『』]*』"
    r'|(?:^|[^0-9A-Za-z"”])(?:"[^"]*"|”[^”]*”)'
    r"|(?:^|\s)['‘‚](?:[^'‘‚’]|\p{L}['’]\p{L}){0,999}['‘’](?!\p{L})"
)
MADE_BY_A_PLAYER = "puzzle created by"
ADDRESS = r"https?://\S+"  # Sutom ends with its own

_REPLACEMENTS = [(regex.compile(old, regex.MULTILINE), new) for old, new in REPLACEMENTS]
_SQUARE_CODE, _NO_REMARK = regex.compile(SQUARE_CODE), regex.compile(NO_REMARK)
_PART, _MAY_SHARE = regex.compile(PART), regex.compile(f"/|{SQUARE}")
_PART_OR_ADDRESS, _QUOTED = regex.compile(f"{ADDRESS}|{PART}"), regex.compile(QUOTED)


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


class Found(NamedTuple):
    share: Share
    before: str  # the text since the share text before it, or since the start of its message
    is_quoted: bool

    @property
    def is_below_words(self) -> bool:
        return "\n" in self.before.lstrip()


@dataclass
class _Draft:
    """A share text, as its parts come in."""

    line: int
    start: int
    before: str
    after: str = ""
    heading: dict[str, str] = field(default_factory=dict)
    rows: list[str] = field(default_factory=list)

    @property
    def lead(self) -> str:
        """What stands before it on its line."""
        return self.before.rpartition("\n")[2].strip()


def shares_in(message: Message) -> list[Found]:
    """The message's text must be `plain`.

    >>> ((share, *_),) = shares_in(Message("Ann", 1, "Phew! Wordle 1,111 2/6*\\n\\n🟨⬛🟩🟨⬛\\n🟩🟩🟩🟩🟩"))
    >>> str(share.date), share.score, share.hard, share.rows
    ('2024-07-04', 2, True, ['YBGYB', 'GGGGG'])
    """
    if not _MAY_SHARE.search(message.text):  # most of a chat is talk, and this is far quicker
        return []
    found, before = [], ""
    # In a text by nobody, the marks may be a spreadsheet's, round a cell.
    marked = _QUOTED.sub(lambda quote: '"' * len(quote[0]), message.text) if message.player else ""
    for draft in _drafts(message):
        share = _finished(draft, message.player)
        before += draft.before
        # "Wordle 1,111 3/6" on a line of its own is a result, but "see you 3/6" is not.
        is_alone = "score" in draft.heading and not draft.lead and _NO_REMARK.match(draft.after)
        if draft.rows or (is_alone and share.date):
            found.append(Found(share, before, marked.startswith('"', draft.start)))
            before = ""
    return found


def unquoted(found: Sequence[Found]) -> list[Share]:
    return [each.share for each in found if not each.is_quoted]


def latest_puzzle(shares: Sequence[Share]) -> list[Share]:
    """Those for the latest puzzle of the game that was shared most. A bare grid has no game."""
    tally = Counter(share.game for share in shares if share.game)
    game = max(tally, key=tally.__getitem__, default=None)
    shares = [share for share in shares if share.game == game]
    latest = max((share.number for share in shares if share.number is not None), default=None)
    return [share for share in shares if share.number == latest]


def plain(text: str) -> str:
    """With squares for their names, one kind of space and of line end, and no invisible marks."""
    for pattern, replacement in _REPLACEMENTS:
        text = pattern.sub(replacement, text)
    return with_squares(text)


def with_squares(text: str) -> str:
    return _SQUARE_CODE.sub(lambda code: SQUARE_NAMES[code["colour"]], text)


def is_heading(line: str) -> bool:
    """Whether a line of a share text is one of those round its grid."""
    _, part = next(_parts(plain(line), _PART_OR_ADDRESS))
    return part is not None and not part["row"]


def without_shares(text: str) -> str:
    return " ".join(gap for gap, _ in _parts(plain(text), _PART_OR_ADDRESS))


def is_impossible(pattern: str) -> bool:
    """A yellow letter needs another place to go to, so it cannot be the only one that is not green."""
    return pattern.replace("G", "") == "Y"


def _parts(text: str, pattern: regex.Pattern[str]) -> Iterator[tuple[str, regex.Match[str] | None]]:
    """Each match with the gap that leads to it, and then the rest of the text with None."""
    text, start, end = f"\n{text}", 0, 1  # a title needs a character before it
    while part := pattern.search(text, start):
        yield text[end : part.start() + len(part["before"] or "")], part
        end = part.end()
        # That character may be this part's last. Where a space follows it is not needed, and a
        # row's last square could start a second row.
        start = end if text.startswith(" ", end) else end - 1
    yield text[end:], None


def _drafts(message: Message) -> list[_Draft]:
    drafts: list[_Draft] = []
    line = message.line
    for gap, part in _parts(message.text, _PART):
        if drafts:
            drafts[-1].after = gap
        if not part:
            break
        line += gap.count("\n")
        heading = {name: value for name, value in part.groupdict().items() if value}
        row = heading.pop("row", "").replace(" ", "")
        if not (drafts and _continues(drafts[-1], row, gap)):
            start = part.start() + len(part["before"] or "") - 1  # `_parts` adds a character
            drafts.append(_Draft(line, start, gap))
        drafts[-1].heading |= heading
        drafts[-1].rows += [row] if row else []
    return drafts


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
        rows, problem = [], message("shareText.unknownSquares")
    is_won = is_win(rows[-1]) if rows else stated.isdigit()
    game = _game(draft)
    return Share(
        player=player,
        game=game,
        number=_number(heading) if game else None,
        score=count if is_won else None,
        attempts=attempts,
        hard="hard" in heading,
        rows=rows,
        line=draft.line,
        problem=problem,
    )


def _game(draft: _Draft) -> str | None:
    """In "I got 4/6" and "Wordle puzzle created by Sam 4/6", the word before the score is no title."""
    title = draft.heading.get("title", WORDLE if draft.heading else "").lower()
    is_title = title == WORDLE or "number" in draft.heading or not draft.lead
    return title if title and is_title and MADE_BY_A_PLAYER not in draft.lead else None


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
            return message("shareText.impossibleRow", row=number, pattern=row)
    if stated == "?" or not (stated or (rows and (is_win(rows[-1]) or len(rows) == attempts))):
        return message("shareText.unfinished")
    if not 1 <= count <= attempts:
        return message("shareText.noScore", score=f"{stated}/{attempts}")
    if rows and stated and (len(rows), is_win(rows[-1])) != (count, stated.isdigit()):
        key = "shareText.showsWin" if is_win(rows[-1]) else "shareText.showsNoWin"
        return message(key, score=f"{stated}/{attempts}", count=len(rows))
    return None
