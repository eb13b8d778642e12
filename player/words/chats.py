"""Telling who wrote what, in a chat's export or its copied text.

The page is sent these patterns as they are, so they keep to what JavaScript also understands.
"""

from collections.abc import Iterator
from typing import NamedTuple

import regex

CLOCK = r"\p{Nd}{1,2}[:.h]\p{Nd}{2}(?:[:.]\p{Nd}{2})?"
HALF_DAY = r" ?[AaPp]\.? ?[Mm]\.?"
TIME = rf"{CLOCK}(?:{HALF_DAY}| Uhr)?"
DATE = r"\p{Nd}{1,4}[\-/.] ?\p{Nd}{1,2}[\-/.] ?\p{Nd}{1,4}\.?"
DAY = rf"(?:{DATE},? |(?:[\p{{L}}\p{{Nd}}’',]{{1,12}} ){{2,4}})?"  # such as "Yesterday at "
NAME = r"(?![^\n—]{0,80}[0-9X]/[0-9])(?<name>[^\s—⬛⬜🟥-🟫][^\n—]{0,79}?)"  # not a share's heading or row

# The line that opens a message, in each style. In the last three, a message may follow without one.
HEADINGS = (
    # WhatsApp on an iPhone or the web, and compact Discord: [04/07/2024, 07:41:09] Ann:
    # WhatsApp on Android: 04/07/2024, 07:41 - Ann:
    rf"^(?:\[[^\]\n]{{0,30}}?{CLOCK}[^\]\n]{{0,30}}\] ?|{DATE}[^\n]{{1,20}}?{CLOCK}[^\n]{{0,20}}? [\-–] )"
    r"(?:~ ?)?(?<name>[^\n]{1,80}?):(?= |$)",
    # Discord: Ann — Today at 7:41 AM. A tag or a role may come between, on a line of its own.
    rf"^{NAME}(?:\s{{1,3}}(?:APP|BOT|OP|\[[^\]\n]{{1,6}}\],?|Role icon, [^\n—]{{1,60}}?)){{0,3}}"
    rf"\s{{1,3}}— (?:{DAY}{TIME}|{DATE}) *$",
    # Slack: Ann  7:41 AM, or Ann [7:41 AM]. The time may be on the next line, after a status.
    rf"^{NAME}(?:\s{{1,3}}:[a-z0-9_+\-]{{1,40}}:)?(?:\s{{1,3}}APP)?"
    rf"(?:(?: |\n) {{1,2}}{DAY}{TIME}| {{1,2}}\[{DAY}{TIME}\]|(?:\n|(?<! at) ){CLOCK}{HALF_DAY}"
    r"(?= *$))(?= *$|\p{L})",
    # Typed by hand: Ann: Wordle 1,111 3/6
    r"^(?<name>[^\n:]{1,40}):(?=\s{1,2}#?\p{L}+ #?[0-9])",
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
    styles = [regex.compile(heading, regex.MULTILINE) for heading in HEADINGS]
    style = max(styles, key=lambda each: len(each.findall(text[:SAMPLE])))
    player, start, line = None, 0, 1
    for heading in style.finditer(text):
        yield Message(player, line, text[start : heading.start()])
        line += text.count("\n", start, heading.end())
        player, start = heading["name"].strip(), heading.end()
    yield Message(player, line, text[start:])
