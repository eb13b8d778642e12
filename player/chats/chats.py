"""Telling who wrote what, in a chat's export or its copied text.

The page is sent these patterns as they are, so they keep to what JavaScript also understands.
"""

from collections.abc import Iterator
from typing import NamedTuple

import regex

CLOCK = r"\p{Nd}{1,2}(?:[:.h]| h )\p{Nd}{2}(?:[:.]\p{Nd}{2})?"
HALF_DAY = r" ?[AaPp]\.? ?[Mm]\.?"
TIME = rf"{CLOCK}(?:{HALF_DAY}| Uhr)?"
DATE = r"\p{Nd}{1,4}[\-/.] ?\p{Nd}{1,2}[\-/.] ?\p{Nd}{1,4}\.?"
WHEN = rf"(?:[^\n—]{{0,30}}?{TIME}|[^\n—]{{1,20}} ago|Just now)"  # such as "Yesterday at 7:41 AM"
SLACK_NAME = (
    r"(?![^\n]{0,80}[0-9X]/[0-9])(?<name>[^\s⬛⬜🟥-🟫][^\n—]{0,79}?)"  # not a share's line
)

# The line that opens a message, as each program writes it.
HEADINGS = (
    # WhatsApp on an iPhone or the web, and compact Discord: [04/07/2024, 07:41:09] Ann:
    # WhatsApp on Android: 04/07/2024, 07:41 - Ann:
    rf"^(?:\[[^\]\n]{{0,30}}?{CLOCK}[^\]\n]{{0,30}}\] ?"
    rf"|{DATE}[^\n]{{1,20}}?{CLOCK}(?:[^\n:]{{0,20}}? [\-–]|(?:{HALF_DAY})?:) )"
    r"(?:~ ?)?(?<name>[^\n]{1,80}?):(?= |$)",
    # Discord: Ann — Today at 7:41 AM. A tag or a role may come between, and each on a line of its own.
    r"^(?<name>[^\s—][^\n—]{0,79}?)"
    r"(?:\s{1,3}(?:APP|BOT|OP|\[[^\]\n]{1,6}\],?|Role icon, [^\n—]{1,60}?)){0,3}"
    rf"\s{{1,3}}—\s{{1,2}}(?!at )(?:{WHEN}|{DATE}) *$",
    # Slack: Ann  7:41 AM, or Ann [7:41 AM]. The time may be on the next line, after a status.
    rf"^{SLACK_NAME}(?:\s{{1,3}}:[a-z0-9_+\-]{{1,40}}:)?(?:\s{{1,3}}APP)?"
    rf"(?:\s {{1,2}}{WHEN} *$| {{1,2}}\[{WHEN}\])",
)
# Ordinary text can look like these, so they are tried only where none of the above is found.
DOUBTFUL_HEADINGS = (
    # Slack without its double spaces. The name is one word, or a few with capitals.
    rf"^(?<name>\p{{L}}\S{{0,30}}(?: \p{{Lu}}\S{{0,30}}){{0,3}})(?:\n{TIME}| {CLOCK}{HALF_DAY}) *$",
    # Typed by hand: Ann: Wordle 1,111 3/6
    r"^(?<name>[^\n:]{1,40}):(?=\s[^\n]{1,80}[0-9X]/[0-9])",
)
SAMPLE = 100_000  # so many characters settle the style


class Message(NamedTuple):
    player: str | None  # None for text above the first heading
    line: int
    text: str


def messages(text: str) -> Iterator[Message]:
    """One style serves a whole text, so that "lunch  12:30" in a WhatsApp message is nobody's name.

    >>> [tuple(each) for each in messages("4/7/24, 7:41 AM - Ann: hello\\nagain")][1:]
    [('Ann', 1, ' hello\\nagain')]
    """
    for headings in (HEADINGS, DOUBTFUL_HEADINGS):
        styles = [regex.compile(heading, regex.MULTILINE) for heading in headings]
        style = max(styles, key=lambda each: len(each.findall(text[:SAMPLE])))
        if style.search(text[:SAMPLE]):
            break
    player, start, line = None, 0, 1
    for heading in style.finditer(text):
        yield Message(player, line, text[start : heading.start()])
        line += text.count("\n", start, heading.end())
        player, start = heading["name"].strip(), heading.end()
    yield Message(player, line, text[start:])
