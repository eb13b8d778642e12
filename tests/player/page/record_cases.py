"""Chats and journals for logic/record.test.js, each with what the terminal makes of it."""

import datetime
import json
import os
import random
import re
from pathlib import Path

from player.chats.chat import read_chat
from player.record.habits import beside_people, habits
from tests import chats
from tests.player.page.data import page_text
from tests.player.record.records import RECORDS
from tests.player.trees import small_tree
from tests.support import ROOT, player

JOURNAL = ROOT / "tests/fixtures/journal-v1.jsonl"


def share_texts():
    """Every sample, and then mixtures of their lines."""
    texts = [
        *map(chats.chat, chats.STYLES),
        *(
            stray + chats.unlisted(style)
            for style in chats.UNLISTED
            for stray in chats.STRAY_HEADINGS
        ),
        *(chats.not_theirs(*case) for case in chats.NOT_THEIRS),
        *(chats.with_between(style, text) for style, text, _ in chats.BETWEEN),
        *(chats.not_theirs("android", text) for text in chats.UNQUOTED),
        *chats.exports().values(),
        *chats.unlisted_exports(),
        *(
            *chats.APP_CHATS,
            *chats.ODD_SHARES,
            *chats.EDGES,
            chats.TYPED,
            chats.SHARED_BY_THE_APP,
            chats.SIGNED_BELOW,
            "Archive May 1, 2026",
        ),
        *(path.read_text("utf-8") for path in sorted((ROOT / "tests/fixtures/chats").iterdir())),
    ]
    chance = random.Random(0)
    pairs = [chance.choices(texts, k=2) for _ in range(int(os.environ.get("FUZZ", 100)))]
    texts += [one[: chance.randint(0, len(one))] + "\n" + other for one, other in pairs]

    def case(text):
        chat = read_chat(text)
        shares = [one._asdict() | {"date": one.date and str(one.date)} for one in chat.shares]
        return {"text": text, **chat._asdict(), "shares": shares, "isUnclear": chat.is_unclear}

    return {"page": page_text(small_tree("cat bat")), "cases": list(map(case, texts))}


def journals():
    header, *lines = map(json.loads, JOURNAL.read_text().splitlines())
    games = [game for game in lines if game.get("game") == "wordle"]

    def case(part, is_weekly):
        Path("part.jsonl").write_text("\n".join(map(json.dumps, [header, *part])))
        printed = player("stats", "--json", "part.jsonl").stdout
        figures = json.loads(re.sub('"(period|opener)":', '"name":', printed))
        del figures["habits"], figures["people"]
        figures |= {"player": "you", "is_weekly": is_weekly}
        return {"games": part, "today": str(datetime.date.today()), "figures": figures}

    return [case(games, is_weekly=False), case(games[1:], is_weekly=True)]


def records():
    return [
        {"games": [one._asdict() for one in games], "found": [habits(games), beside_people(games)]}
        for games in RECORDS
    ]
