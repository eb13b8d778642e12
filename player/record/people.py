"""Each person's games, from chats, saved share texts and exported journals."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from player.chats.chat import Chat, read_chat, why_unclear
from player.chats.chatfile import STANDARD_INPUT, chat_bytes
from player.chats.shares import Share
from player.errors import InputError, Report
from player.game.notation import listing
from player.game.rules import WORDLE
from player.messages import message
from player.readers.textfile import decoded
from player.record.entries import Entry, Line, is_journal, parse_journal
from player.record.journal import entries_of, journal_path, report_damage

YOU = "you"
MOST_NAMED = 5  # of the share texts that cannot be right


class Place(NamedTuple):
    path: Path
    unit: str  # "line" or "message"


class People(NamedTuple):
    """One game's results, in the order of play."""

    shares: dict[str, list[Share]]
    journals: dict[str, list[Line]]
    game: str

    def entries(self, name: str) -> list[Entry]:
        return [entry for entry in entries_of(self.journals[name]) if entry.game == self.game]

    def results(self) -> list[tuple[str, Sequence[Share] | Sequence[Entry]]]:
        return [*self.shares.items(), *((name, self.entries(name)) for name in self.journals)]


def read_people(
    paths: Sequence[Path], game: str | None, report: Report, one_player: bool = False
) -> People:
    """A journal goes by its file's name. So do results without names, if `one_player` vouches for them."""
    chats: list[tuple[Path, Chat]] = []
    journals: dict[str, list[Line]] = {}
    for path in paths:
        content = chat_bytes(path)
        if is_journal(content):
            name = str(path) if _owner(path) in journals else _owner(path)
            journals[name] = parse_journal(content, str(path))
            report_damage(journals[name], str(path), report)
        else:
            chats.append((path, read_chat(decoded(content, path))))
    return people_in(chats, journals, game, report, one_player)


def people_in(
    chats: Sequence[tuple[Path, Chat]],
    journals: dict[str, list[Line]],
    game: str | None,
    report: Report,
    one_player: bool,
) -> People:
    lacking = [(path, chat) for path, chat in chats if chat.lack]
    for path, chat in lacking:
        # Slack exports a file for each day, with results or without.
        if chat.unit != "message" or len(lacking) == len(chats):
            raise InputError(f"{path}: {chat.lack}")
    if lacking:
        report(f"no results in {listing([str(path) for path, _ in lacking], MOST_NAMED, ', ')}")
    shares = [each for path, chat in chats for each in _named(path, chat, one_player)]
    entries = [entry for lines in journals.values() for entry in entries_of(lines)]
    games = [*(str(share.game) for _, share in shares), *(entry.game for entry in entries)]
    game = chosen_game(games, game, report)
    wanted = [(place, share) for place, share in shares if share.game == game]
    return People(_by_player(_sound(wanted, report)), journals, game)


def holds_games(path: Path) -> bool:
    if not path.is_file():
        return False
    content = chat_bytes(path)
    return is_journal(content) or not read_chat(decoded(content, path)).lack


def _owner(path: Path) -> str:
    return YOU if path in (STANDARD_INPUT, journal_path()) else path.stem


def _named(path: Path, chat: Chat, one_player: bool) -> list[tuple[Place, Share]]:
    if chat.is_unclear and not one_player:
        raise InputError(
            f"{path}: {why_unclear()} If they are all yours, or all one player's, add --one-player."
        )
    owner = None if chat.has_names else _owner(path)
    return [
        (Place(path, chat.unit), share._replace(player=share.player or owner))
        for share in chat.shares
        if share.game
    ]


def chosen_game(games: Iterable[str], wanted: str | None, report: Report) -> str:
    """The one that is asked for, or else the one that was played most. Any others are mentioned."""
    tally = Counter(games)
    game = wanted.lower() if wanted else max(tally, key=tally.__getitem__, default=WORDLE)
    others = ", ".join(f"{name} ({count:,})" for name, count in tally.most_common() if name != game)
    if others and game not in tally:
        raise InputError(f"no game is named {game!r}, only {others}")
    if others and not wanted:
        report(f"counting only {game}; --game chooses another: {others}")
    return game


def _sound(shares: Sequence[tuple[Place, Share]], report: Report) -> list[Share]:
    """A puzzle counts once for each player: as it was first posted, with its grid if possible."""
    tomorrow = datetime.date.today() + datetime.timedelta(1)  # which it already is, somewhere
    kept: dict[object, tuple[Place, Share]] = {}
    faults = []
    for count, (place, share) in enumerate(sorted(shares, key=lambda each: not each[1].rows)):
        problem = share.problem
        if share.date and share.date > tomorrow:
            problem = message("shareText.toCome")
        if not problem:
            key = count if share.number is None else (share.player, share.number)
            other, first = kept.setdefault(key, (place, share))
            if first.score != share.score or (share.rows and first.rows != share.rows):
                clash = (
                    "shareText.otherInLine" if other.unit == "line" else "shareText.otherInMessage"
                )
                problem = message(clash, place=str(first.line))
        if problem:
            where = f"{place.path}, {place.unit} {share.line}"
            faults.append(f"{where}: {share.label} is left out: {problem}")
    for fault in faults[:MOST_NAMED]:
        report(fault)
    if len(faults) > MOST_NAMED:
        report(f"and so are {len(faults) - MOST_NAMED:,} more that cannot be right")
    return [share for _, share in kept.values()]


def _by_player(shares: Iterable[Share]) -> dict[str, list[Share]]:
    players: dict[str, list[Share]] = {}
    for share in sorted(shares, key=lambda share: share.number or 0):
        players.setdefault(str(share.player), []).append(share)
    return players
