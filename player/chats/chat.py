"""A whole chat: its format, and each result with its player. The twin of page/record/chat.js.

A result gets a name only from a format that we recognise. In any other text, no result has one.
"""

import datetime
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import regex

from player.chats.exports import exported_messages
from player.chats.formats import MAY_BE_HEADING, OTHER_GAME, REFUSALS, STAMP, Layout
from player.chats.messages import Message, likely_layouts, messages_in
from player.chats.shares import Found, Share, plain, shares_in, unquoted
from player.chats.wordleapp import app_results
from player.game.rules import WORDLE
from player.messages import message

_STAMP, _MAY_BE_HEADING = (regex.compile(each, regex.MULTILINE) for each in (STAMP, MAY_BE_HEADING))


class Chat(NamedTuple):
    shares: list[Share]
    unit: str = "line"  # what a share's `line` counts: in JSON and CSV, "message"
    lack: str | None = None  # why it has no result to count

    @property
    def has_names(self) -> bool:
        return any(share.player for share in self.shares)

    @property
    def is_unclear(self) -> bool:
        """Whether it has several results of one game, which may or may not be one player's."""
        games = Counter(share.game for share in self.shares if share.game)
        return not self.has_names and any(count > 1 for count in games.values())


def read_chat(text: str) -> Chat:
    """
    >>> [share.player for share in read_chat("[7:41] Ann: Wordle 5 3/6\\n[7:42] Bob: Wordle 5 4/6").shares]
    ['Ann', 'Bob']
    >>> read_chat("Ann wrote\\nWordle 5 3/6\\nBob wrote\\nWordle 6 4/6").is_unclear
    True
    """
    text = text.removeprefix("\ufeff")
    for sign, refusal in REFUSALS:
        if regex.match(sign, text):
            return Chat([], lack=message(refusal))
    try:
        messages = exported_messages(text)
    except (ValueError, RecursionError):
        return Chat([], lack=message("chat.faulty"))
    if messages is None:
        text = plain(text)
        return _chat(_laid_out(text), "line", text)
    shares = [each._replace(line=one.line) for one in messages for each in unquoted(shares_in(one))]
    shares += app_results(messages, counts_lines=False)
    return _chat(shares, "message", "\n".join(one.text for one in messages))


def why_unclear() -> str:
    return ". ".join([message("chat.unclear"), message("chat.formats")])


def shares_as_data(
    text: str, player: str | None, sent: datetime.date | None
) -> list[dict[str, Any]]:
    """For `read_shares`. It raises nothing, since a bot gives it whatever people write."""
    if player or sent:
        only = Message(player, 1, plain(text), str(sent or ""))
        chat = _chat(_unchecked(only), "line", only.text)
    else:
        chat = read_chat(text)
    doubt = f"{why_unclear()} If all are one player's, give `player`." if chat.is_unclear else None
    return [
        share._asdict()
        | {
            "date": share.date and str(share.date),
            "problem": share.problem or (share.game and doubt),
        }
        for share in chat.shares
    ]


def _chat(shares: list[Share], unit: str, text: str) -> Chat:
    has_names, has_dates = any(one.player for one in shares), any(one.date for one in shares)

    def problem(share: Share) -> str | None:
        is_apps = (share.player or "").partition("#")[0].lower() == WORDLE  # posted for someone
        if share.game and has_names and (is_apps or not share.player):
            return message("shareText.nameless")
        # Without its day, one of the app's results might be counted again from the player's own text.
        if has_dates and share.game == WORDLE and share.number is None and not share.rows:
            return message("shareText.undated")
        return None

    shares = [share._replace(problem=share.problem or problem(share)) for share in shares]
    shares.sort(key=lambda share: share.line)
    if any(share.game for share in shares):
        return Chat(shares, unit)
    if game := regex.search(OTHER_GAME, text, regex.MULTILINE):
        return Chat(shares, unit, message("chat.otherGame", title=game[0]))
    return Chat(shares, unit, message("chat.bareGrid" if shares else "chat.nothing"))


def _laid_out(text: str) -> list[Share]:
    for layout in likely_layouts(text):
        messages = messages_in(text, layout)
        found = [_disowned(shares_in(message), layout) for message in messages]
        summed_up = app_results(messages, counts_lines=True)
        if _is_orderly(messages, found) if layout.is_loose else _fits(messages, found, summed_up):
            return [share for message in found for share in unquoted(message)] + summed_up
    return _unchecked(Message(None, 1, text))


def _unchecked(message: Message) -> list[Share]:
    return unquoted(shares_in(message)) + app_results([message], counts_lines=True)


def _disowned(found: list[Found], layout: Layout) -> list[Found]:
    """From where someone else may have begun to speak, a message's results are not its writer's.

    An export's own headings are all known, so there it takes another chat, pasted after a result.
    """
    games, is_broken = set[str](), False
    for place, each in enumerate(found):
        words = _STAMP.sub("", each.before)
        is_broken = is_broken or bool(place and words.strip())
        is_another = layout.is_copied and is_broken and each.share.game in games
        if is_another or ((place or layout.is_copied) and _MAY_BE_HEADING.search(words)):
            rest = (one._replace(share=one.share._replace(player=None)) for one in found[place:])
            return [*found[:place], *rest]
        if each.share.game:
            games.add(each.share.game)
    return found


def _count_doubtful(message: Sequence[Found]) -> int:
    """Where one message has several results of a game, the words among them may be others' names."""
    games: Counter[str | None] = Counter(share.game for share, *_ in message if share.game)
    count, is_broken = 0, False
    for place, (share, before, _) in enumerate(message):
        has_words = bool(before.strip())
        is_broken = is_broken or (has_words and place > 0)
        count += games[share.game] > 1 and (has_words or is_broken)
    return count


def _fits(
    messages: Sequence[Message], found: Sequence[Sequence[Found]], summed_up: Sequence[Share]
) -> bool:
    """Whether the headings really name the results. In another format, some line may look like one."""
    results = [each for message in found for each in message if each.share.game]
    players = Counter(share.player for share in [*(each.share for each in results), *summed_up])
    doubtful = sum(_count_doubtful(message) for message in found if message)
    if len(players.keys() - {None}) == 1 < players.total():
        # One name for all may be a label, such as "Received", over the real ones.
        doubtful = max(doubtful, sum(each.is_below_words for each in results))
    are_names_below = bool(found[0]) and not messages[-1].text.strip()
    nameless = sum(not share.player for share, *_ in results)
    return not players or (
        2 * nameless < players.total() and 2 * doubtful <= players.total() and not are_names_below
    )


def _is_orderly(messages: Sequence[Message], found: Sequence[Sequence[Found]]) -> bool:
    """A loose layout must explain all: each result opens a message, and only those with results speak."""
    everything = [each for message in found for each in message]
    players = {share.player for share, *_ in everything}
    return (
        None not in players
        and all(message.player in players for message in messages if message.text.strip())
        and not any(each.share.game and each.is_below_words for each in everything)
        and not any(map(_count_doubtful, found))
    )
