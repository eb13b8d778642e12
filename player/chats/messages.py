"""Cutting a chat of plain text into its messages. The twin of page/record/messages.js."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from player.chats.formats import LAYOUTS, Layout

SAMPLE = 100_000  # so many characters settle the layout

_HEADINGS = {layout: regex.compile(layout.heading, regex.MULTILINE) for layout in LAYOUTS}


class Message(NamedTuple):
    player: str | None  # None if it is not known who wrote it
    line: int
    text: str
    sent: str = ""  # holds its date, if that is known


def likely_layouts(text: str) -> list[Layout]:
    """Those that find a name in it. The loose ones come last, and otherwise the most names first."""
    names = {layout: _count_names(text[:SAMPLE], layout) for layout in LAYOUTS}
    return sorted(filter(names.get, LAYOUTS), key=lambda each: (each.is_loose, -names[each]))


def messages_in(text: str, layout: Layout) -> list[Message]:
    """One layout serves a whole text, so that "lunch  12:30" in a WhatsApp message is nobody's name.

    >>> messages_in("4/7/24, 7:41 AM - Ann: hello\\nagain", LAYOUTS[0])[1][:3]
    ('Ann', 1, ' hello\\nagain')
    """
    messages = list(_cut(text, layout))
    if not layout.quotes:
        return messages
    quotes = regex.compile(layout.quotes, regex.MULTILINE)
    writers = {message.player for message in messages}

    def blanked(quote: regex.Match[str]) -> str:
        name = quote.groupdict().get("name")
        return quote[0] if name and name.strip() not in writers else "\n" * quote[0].count("\n")

    return [message._replace(text=quotes.sub(blanked, message.text)) for message in messages]


def _count_names(text: str, layout: Layout) -> int:
    return sum(bool(heading["name"]) for heading in _HEADINGS[layout].finditer(text))


def _cut(text: str, layout: Layout) -> Iterator[Message]:
    player, start, line, sent = None, 0, 1, ""
    for heading in _HEADINGS[layout].finditer(text):
        yield Message(player, line, text[start : heading.start()], sent)
        line += text.count("\n", start, heading.end())
        player, start, sent = (heading["name"] or "").strip() or None, heading.end(), heading[0]
    yield Message(player, line, text[start:], sent)
