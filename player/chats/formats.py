"""The chats that we read. To add one, give it a row here, a sample in tests/chats.py, and its
name in the message "chat.formats".

The page is sent all this as it is, so the patterns keep to what JavaScript also understands.
"""

from typing import NamedTuple


class Layout(NamedTuple):
    """A chat as plain text."""

    program: str
    heading: (
        str  # opens a message. Its group `name` is missing where nobody, or the program, speaks
    )
    quotes: str = ""  # others' words in a message. With a group `name`, only if that is a writer's
    is_loose: bool = False  # ordinary text can look like its headings
    is_copied: bool = False  # from a screen, so its headings have more shapes than we know


class Export(NamedTuple):
    """A chat as JSON or CSV. A path, such as "author.name", leads through lists; a column is in lower case."""

    program: str
    syntax: str
    messages: tuple[str, ...]  # the paths at which they may be
    name: tuple[str, ...]  # the first of these that a message has
    text: str
    writer: str = ""  # an id, which outlasts a change of name and tells namesakes apart
    sent: str = ""
    forwarded: str | None = None  # a message that has this key is someone else's
    listed: tuple[str, ...] = ()  # where a list of the members, each with an "id", has their names


CLOCK = r"\p{Nd}{1,2}(?:[:.h]| h )\p{Nd}{2}(?:[:.]\p{Nd}{2})?"
HALF_DAY = r" ?[AaPp]\.? ?[Mm]\.?"
TIME = rf"{CLOCK}(?:{HALF_DAY}| Uhr)?"
DATE = r"\p{Nd}{1,4}[\-/.] ?\p{Nd}{1,2}[\-/.] ?\p{Nd}{1,4}\.?"
BRACKETED = rf"\[[^\]\n]{{0,30}}?{CLOCK}[^\]\n]{{0,30}}\]"
HAS_SCORE = r"[^\n]{1,80}? [0-9X]{1,2}/[0-9](?![0-9]?/)"  # "3/6", but not the date 3/6/24
WEEKDAY = "(?:To|Yester|Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
DAY = (
    rf"(?:{DATE}|(?:{WEEKDAY}|(?:[A-Z][a-z]{{2}},? )?(?:{MONTH} +[0-9]{{1,2}}|[0-9]{{1,2}}\.? {MONTH}))"
    r"(?=[\n,:]| [ —0-9]| at ))"
)
IRC_NICK = r"<[^\s>]+> "
AT_WORDS = rf"(?!\s|[⬛⬜🟥-🟫] ?[⬛⬜🟥-🟫]|{HAS_SCORE})"  # and not at a line of a share text
# Nor is a name a day, IRC's "<ann> hello", a label such as "Date:", or the end of a message.
AT_NAME = rf"{AT_WORDS}(?!{DAY}|{IRC_NICK}|[^\s:]{{1,20}}: |[^\n]{{0,80}}\(edited\))"
TO_THE_END = r"[\s\S]*"
# Discord may copy a time twice, the second in full: 7:41 AMThursday, July 4, 2024 at 7:41 AM
IN_FULL = rf"[^\n—]{{0,40}}?20[0-9]{{2}}[^\n—]{{0,20}}?{TIME}"
# The time of a writer's next message, or of an edit. It names nobody.
STAMP = rf"^(?:{TIME}|\[{TIME}\](?:{IN_FULL})?) *$|\(edited\)(?:{IN_FULL})?"
# A time of day, unless it is amid talk, as in "see you at 7:30"; or the likes of "2 hours ago", in
# any language, where a heading has its time.
MAY_BE_HEADING = (
    rf"^(?!(?:[^\n]{{0,120}} )?\p{{Ll}}+ \p{{Ll}}+ {CLOCK})[^\n]{{0,120}}{CLOCK}"
    rf"|(?:[—,\[]|  )[^\n]{{0,40}}{CLOCK}"
    r"|(?:— ?|(?:—|  )(?:[^\n0-9]{0,20}[0-9][^\n]{0,20}|Just now))$"
)


def _when(time: str) -> str:
    """Such as "Yesterday at 7:41 AM"."""
    return rf"(?:[^\n—]{{0,30}}?{time}|[^\n—]{{1,20}} ago|Just now)"


def _name(pattern: str) -> str:
    """A heading with a doubtful name still ends the message before, whose writer would get its results."""
    return rf"(?:{AT_NAME}(?<name>{pattern})|{AT_WORDS}{pattern})"


def _slack(time: str) -> str:
    """Ann  7:41 AM, or Ann [7:41 AM]. The time may be on the next line, after a status."""
    return (
        r"^(?:[0-9]{1,4} repl(?:y|ies)(?=\S))?"  # a thread's count runs into the next name
        + _name(r"[^\n—]{0,79}?[^\s—,:]")
        + r"(?:\s{0,3}:[a-z0-9_+\-]{1,40}:){0,2}(?:\s{1,3}APP)?"
        rf"(?:\s {{1,2}}{_when(time)} *$| {{1,2}}\[{_when(time)}\])"
    )


# [04/07/2024, 07:41:09] Ann:    04/07/2024, 07:41 - Ann:    4. 7. 2024. 07:41:09 Ann:
WHATSAPP = (
    rf"^(?:{BRACKETED} ?|{DATE}[^\n]{{1,20}}?{CLOCK}(?:[^\n:]{{0,20}}? [\-–]|(?:{HALF_DAY})?:) "
    rf"|(?=[0-9]{{1,2}}\.){DATE},? {TIME} )"
    rf"(?:(?:~ ?)?(?!{IRC_NICK})(?<name>[^\n]{{1,80}}?):(?= |$))?"
)
# Ann — Today at 7:41 AM. A tag or a role may come between, and each on a line of its own.
DISCORD = (
    "^"
    + _name(r"[^\n—]{1,80}?")
    + r"(?:\s{1,3}(?:APP|BOT|OP|I'm new here, say hi!|Role icon, [^\n—]{1,60}?"
    r"|\[[^\]\n]{1,6}\](?:,[^\n—\[]{0,40}?)?)){0,3}"
    rf"\s{{1,3}}—\s{{1,2}}(?!at )(?:{_when(TIME)}(?:{IN_FULL})?|{DATE}) *$"
)
# Above a reply stand the name and, on one line, the text that it answers. So they end the message before.
DISCORD_QUOTES = (
    rf"^Forwarded${TO_THE_END}"
    rf"|^(?:@[^\n]{{1,40}}|[^\n]{{1,40}}(?=\n{HAS_SCORE}[^\n]*[⬛⬜🟥-🟫])|(?<name>[^\n]{{1,40}}))"
    rf"\n{HAS_SCORE}[^\n]*\n+(?![\s\S])"
)
SLACK_QUOTES = r"replied to a thread:\s*[^\n]*"
# Slack without its double spaces. The name is one word, or a few with capitals.
BARE_SLACK = (
    rf"^{AT_NAME}(?<name>\p{{L}}[^\s,:]{{0,30}}(?: \p{{Lu}}[^\s,:]{{0,30}}){{0,3}})"
    rf"(?:\n{TIME}| {CLOCK}{HALF_DAY}) *$"
)
# [7/4/2024 7:41 AM] Ann
DISCORD_EXPORTER = (
    rf"^\[(?={DATE})[^\]\n]{{0,30}}?{CLOCK}[^\]\n]{{0,30}}\] "
    rf"(?:{AT_NAME}(?<name>[^\n:]{{1,80}}?)(?: \(pinned\))? *$)?"
)
# Ann, [04.07.2024 07:41]
TELEGRAM = "^" + _name(r"[^\n]{1,80}?") + rf", {BRACKETED}:? *$"
# Jul 04, 2024  7:41:09 AM, with the name on the next line. Both are indented for a reply.
IMESSAGE = (
    rf"^ *[A-Z][a-z]{{2}} [0-9]{{2}}, [0-9]{{4}} +{CLOCK}{HALF_DAY}(?: \([^\n]*\))? *\n *"
    rf"(?:{AT_NAME}(?<name>[^\n]{{1,80}})$)?"
)
# Ann: Wordle 1,111 3/6. Any other line of words opens a message by nobody, but for the
# address with which some games end a share text.
TYPED = (
    rf"^(?:(?=[^\n:]{{1,40}}:\s)(?!{DAY})"
    r"(?<name>\p{L}[\p{L}\p{M}\p{N}.'’_\-]*(?: [^\s0-9:]+){0,3}(?: [0-9])?):"
    rf"|(?!{HAS_SCORE}|https?://\S+ *$)\p{{L}})"
)

LAYOUTS = (
    Layout("WhatsApp", WHATSAPP),
    Layout("Discord", DISCORD, DISCORD_QUOTES, is_copied=True),
    Layout(
        "DiscordChatExporter", DISCORD_EXPORTER, rf"^\{{(?:Forwarded Message|Embed)\}}{TO_THE_END}"
    ),
    # A chat keeps to one kind of clock, so "Pizza place  12:30" among "7:41 AM"s names nobody.
    Layout("Slack", _slack(CLOCK + HALF_DAY), SLACK_QUOTES, is_copied=True),
    Layout("Slack", _slack(f"{CLOCK}(?: Uhr)?"), SLACK_QUOTES, is_copied=True),
    Layout("Telegram", TELEGRAM, rf"^\[Forwarded from {TO_THE_END}", is_copied=True),
    Layout("imessage-exporter", IMESSAGE),
    Layout("Slack", BARE_SLACK, SLACK_QUOTES, is_loose=True),
    Layout("lines with a name", TYPED, is_loose=True),
)
EXPORTS = (
    Export("DiscordChatExporter", "csv", ("",), ("author",), "content", sent="date"),
    Export(
        "DiscordChatExporter",
        "json",
        ("messages",),
        ("author.nickname", "author.name"),
        "content",
        writer="author.id",
        sent="timestamp",
    ),
    Export(
        "Slack",
        "json",
        ("", "messages"),
        ("user_profile.real_name", "user_profile.display_name"),
        "text",
        writer="user",
        listed=("profile.real_name", "real_name", "profile.display_name", "name"),
    ),
    Export(
        "Telegram",
        "json",
        ("messages", "chats.list.messages"),
        ("from",),
        "text",
        writer="from_id",
        forwarded="forwarded_from",
    ),
)

# What is known by sight and cannot be read, with the message that says so.
REFUSALS = (
    (r"^\s*<(?:!DOCTYPE|!doctype|html|div)[\s>]", "chat.webPage"),
    (r'^[\s\[]*\{[\s\S]*"boardState"', "chat.savedState"),
)
# Games whose results are not a number of guesses at one word.
OTHER_GAME = r"Daily \p{Lu}\p{Ll}+ordle|^(?:Connections|Strands)(?= #|$)|Wordle puzzle created by [^\n]{1,40}"
