"""One exchange, as each chat program exports or copies it."""

import csv
import io
import json
from pathlib import Path

GRID = ["🟨⬛🟩🟨⬛", "⬛🟩🟩🟩🟨", "🟩🟩🟩🟩🟩"]
ROWS = ["YBGYB", "BGGGY", "GGGGG"]
SLACK = {"🟨": ":large_yellow_square:", "🟩": ":large_green_square:", "⬛": ":black_large_square:"}
DISCORD = {"🟨": ":yellow_square:", "🟩": ":green_square:", "⬛": ":white_large_square:"}
SLACK_USERS = [
    {"id": "U Player One", "name": "one", "profile": {"real_name": "Player One"}},
    {"id": "U Player Two", "name": "two", "real_name": "Player Two"},
    {"id": "U3", "real_name": "Player One"},
]
DISCORD_COLUMNS = ("AuthorID", "Author", "Date", "Content", "Attachments", "Reactions")

# The line that opens a message, and how squares are written.
STYLES = {
    "iphone": ("[04/07/2024, 07:41:09] {}: ", {}),
    "iphone in America": ("\u200e[7/4/24, 7:41:09\u202fAM] ~\u202f{}: ", {"⬛": "⬜\ufe0f"}),
    "whatsapp on the web": ("[07:41, 04/07/2024] {}: ", {}),
    "android": ("04/07/2024, 07:41 - {}: ", {"🟩": "🟧", "🟨": "🟦"}),
    "android in America": ("7/4/24, 7:41\u202fAM - {}: ", {}),
    "android in Germany": ("04.07.24, 07:41 - \u202a{}\u202c: ", {}),
    "android in Spain": ("4/7/24, 7:41 a.\u00a0m. - {}: ", {}),
    "android in Serbia": ("4. 7. 2024. 07:41:09 {}: ", {}),
    "android in Finland": ("4.7.2024 klo 7.41.09 - {}: ", {}),
    "signal-export": ("[2024-07-04, 07:41] {}: ", {}),
    "discord exported": ("\n[7/4/2024 7:41 AM] {}\n", {}),
    "discord exported and pinned": ("\n[04.07.2024 07:41] {} (pinned)\n", {}),
    "telegram": ("\n{}, [04.07.2024 07:41]\n", {}),
    "telegram on a Mac": ("{}, [Jul 4, 2024 at 7:41:09 AM]:\n", {}),
    "imessage": ("\nJul 04, 2024  7:41:09 AM\n{}\n", {}),
    "imessage reply": ("    Jul 04, 2024 11:41:09 AM (Read by you after 1 hour)\n    {}\n    ", {}),
    "discord": ("{} — 07/04/2024 7:41 AM\n", DISCORD),
    "discord today": ("{} — Today at 07:41\n", {}),
    "discord with a role": ("{}\nRole icon, Member — Yesterday at 7:41 AM\n", DISCORD),
    "discord with a tag": ("{} [WRDL], \n — 7:41 AM\n", {}),
    "discord on three lines": ("{}\n — \n04/07/2024 07:50\n", {}),
    "discord in full": ("{} — 7/4/24, 7:41 AMThursday, July 4, 2024 at 7:41 AM\n", {}),
    "discord in full, in Brazil": (
        "{} — Ontem às 07:41quinta-feira, 4 de julho de 2024 às 07:41\n",
        {},
    ),
    "discord with a server's tag": ("{} [WRDL], Server Tag: WRDLWRDL — 7:41 AM\n", {}),
    "discord with a newcomer": ("{}\nI'm new here, say hi! — 7:41 AM\n", {}),
    "discord in Japan": ("{} — 今日 07:41\n", {}),
    "android in Quebec": ("2024-07-04, 07 h 41 - {}: ", {}),
    "an old iphone": ("04/07/2024, 07:41:09: {}: ", {}),
    "a slack thread": ("{}\n  2 hours ago\n", SLACK),
    "slack without indents": ("{}\n07:41\n", SLACK),
    "discord compact": ("[7:41 AM]{}: ", DISCORD),
    "slack": ("{}\n  7:41 AM\n", SLACK),
    "slack on one line": ("{}  7:41 AM\n", SLACK),
    "slack with a status": ("{}\n:palm_tree:  Yesterday at 7:41 AM\n", SLACK),
    "slack with a status by the name": ("{}:palm_tree:  07:41\n", SLACK),
    "slack with a status, on two lines": ("{}:wave::skin-tone-3:\n  7:41 AM\n", SLACK),
    "slack under a count of replies": ("4 replies{}  [7:41 AM]\n", SLACK),
    "slack in brackets": ("{}  [7:41 AM]\n", SLACK),
}
MESSAGES = [
    ("Player One", "Wordle 1,111 3/6\n\n" + "\n".join(GRID)),
    ("Player Two", "close one, see you 3/6 or at 12:30"),
    ("Player Two", "Connections\nPuzzle #389\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟪🟦🟪🟪"),
    ("Player Two", "Wordle 1,111 X/6*\n\n" + "\n".join([GRID[0]] * 5 + [GRID[1]]) + " ouch"),
    ("Player One", "Phew: Wordle 1.112 2/6\n" + "\n".join(GRID[1:]) + "\nthat was close"),
]
# Of those with a heading: the player, the puzzle, the score and whether it was hard.
RESULTS = [
    ("Player One", 1111, 3, False),
    ("Player Two", 1111, None, True),
    ("Player One", 1112, 2, False),
]

# Formats that we do not read, each as one message. None may give a name.
UNLISTED = {
    "share texts alone": "{text}\n",
    "signal, copied": "{name}\n{text}\n7:41 AM",
    "messenger, copied": "{name} sent Today at 7:41 AM\n{text}",
    "imessage, copied": "Today 7:41 AM\n{name}\n{text}",
    "line": '07:41\t{name}\t"{text}"',
    "teams": "[7:41 AM] {name}\n{text}",
    "teams with a date": "{name} 7/4/2024 7:41 AM\n{text}",
    "google chat": "{name}, 7:41 AM\n{text}",
    "matrix": "Thu, Jul 4, 2024, 07:41:09 - {name}: {text}",
    "irc": "[07:41] <{nick}> {text}",
    "irc with dates": "[2024-07-04 07:41:09] <{nick}> {text}",
    "weechat": "2024-07-04 07:41:09\t{nick}\t{text}",
    "e-mail": "From: {name}\nSent:  Thursday, July 4, 2024 7:41 AM\nSubject: {text}\n",
    "e-mail, signed": "Date: Thu Jul  4 07:41\n\n{text}\n\n-- \n{name}",
    "reddit": "u/{nick} • 2h ago\n\n{text}\n\nReply Share",
    "viber": '04/07/2024,07:41:09,{name},+447700900123,"{text}"',
    "a form": "Player: {name}\nResult: {text}",
    "yaml": "- from: {name}\n  text: {text}",
    "by the day": "Thursday  7:41 AM\n{name}\n{text}",
    "by the date": "4 July 2024  07:41\n{name}\n{text}",
    "under a label": "Jul 04, 2024 7:41:09 AM\nIncoming\n{name}\n{text}",
    "a diary": "Jul 4: {text}",
}
# Lines that look like the headings of formats that we do read.
STRAY_HEADINGS = ("", "Book club — 7/4/2024 7:41 AM\n", "lunch  12:30\n", "[07:40] Topic: games\n")

TYPED = "Ann: Wordle 5 3/6\nBob Lee:\nWordle 5 1/6\n🟩🟩🟩🟩🟩\nAnn: well done\nAnn: Wordle 6 X/6"
SIGNED_BELOW = "".join(f"Wordle 5 3/6\n{name}  7:41 AM\n" for name in ("Ann", "Bob", "Cy"))
WON = "Wordle 1,111 3/6\n\n" + "\n".join(GRID)
FLAT = "Wordle 1,111 3/6 " + " ".join(GRID)
# What Player Two writes after Player One's result, in a style. None is a game of theirs.
NOT_THEIRS = [
    ("android", "Wordle 1,111 3/6?! how did you do that"),
    ("android", "Wordle 1,111 3/6 is very good"),
    ("android", "Wordle puzzle created by Sample 3/6\n" + "\n".join(GRID)),
    ("android", "Wordle puzzle created by Sample 12 3/6\n" + "\n".join(GRID)),
    ("android", "in another game I got 3/6\n" + "\n".join(GRID)),
    ("android", "Archive May 1, 2026"),
    ("discord", f"hello\nPlayer Three\n{FLAT}"),
    ("discord", "hello\nPlayer One\nWordle 1,111 3/6"),
    ("discord", "hello\n@Player Three\nWordle 1,111 3/6"),
    ("discord", f"Forwarded\n{WON}"),
    ("discord exported", f"\n\n{{Forwarded Message}}\n{WON}"),
    ("slack", f"replied to a thread:\n{FLAT}\nwell done"),
    ("slack", f"replied to a thread: {FLAT}"),
    ("telegram", f"[Forwarded from Player One]\n{WON}"),
    ("imessage", f"Liked “{WON}”"),
    ("imessage", f"A aimé « {WON} »"),
    ("imessage", f"Gefällt „Phew!\n{WON}“"),
    ("android", f'Loved "🎉{WON}"'),
    ("slack", f"Vond ‘That’s it: {WON}’ leuk"),
    ("discord", f"Gillade ”{WON}”"),
    ("telegram", f"「{WON}」にいいね"),
]
# Marks on both sides of a result, which do not quote it.
UNQUOTED = [
    f'so "easy"\n{WON}\nnot "hard"',
    f'6" of snow\n{WON}\nand 2" more',
    f"it's ‘easy’\n{WON}\nthe kids' turn, isn’t it",
]
# What stands between Player One's heading and a result, in a style, and whose that result is.
BETWEEN = [
    ("slack", "hello\nTwo, away till 1/4  7:50 AM", None),
    ("slack", "hello\nTwo, away till 1/4\n  7:50 AM", None),
    ("slack", "hello\nTwo  il y a 2 heures", None),
    ("slack in brackets", f"{WON}Two  [7:50 AM]", None),
    ("slack", f"{WON}\nTwo", None),
    ("slack in brackets", "phew (edited) Two  [7:50 AM]", None),
    ("slack", "Pizza place  12:30", None),
    ("discord", "hello\nTwo — 7:50 AM (pinned)", None),
    ("discord", "hello\nTwo, away till 1/4\n — \n07:50", None),
    ("discord", f"{WON}\nTwo\nnerdlegame 5 1/6\n{'🟩' * 8}", None),
    ("telegram", "hello\nTwo, 7:50", None),
    ("telegram", f"{WON}\nTwo:", None),
    ("discord", "hello\nTwo — hoy a las 7:50, y más palabras de las que caben", None),
    ("discord", "see you at 7:30", "Player One"),
    ("slack", f"{WON} (edited)\n[7:44 AM]", "Player One"),
    ("discord", f"{WON}\n[7:44 AM]Thursday, July 4, 2024 7:44 AM", "Player One"),
    ("discord", "hello (edited)Thursday, July 4, 2024 at 7:44 AM", "Player One"),
    ("discord", f"nerdlegame 5 1/6\n{'🟩' * 8}\nand now", "Player One"),
    ("android", "Done, 7:30", "Player One"),
    ("android", f"{WON}\nand today's", "Player One"),
]

# Texts that no chat wraps, each with its game, puzzle, score, rows and problem.
ODD_SHARES = {
    "Archive October 1, 2026\nWordle 1,930 1/6\n\n🟩🟩🟩🟩🟩": ("wordle", 1930, 1, ROWS[2:], None),
    "Archive October 1, 2026 1/6\n\n🟩🟩🟩🟩🟩": ("wordle", 1930, 1, ROWS[2:], None),
    "Archive October 1, 2026\n\n🟩🟩🟩🟩🟩": ("wordle", 1930, 1, ROWS[2:], None),
    "Wordle 1,000 🎉 3/6 " + " ".join(GRID): ("wordle", 1000, 3, ROWS, None),
    "Wordle 1\u202f111 3/6" + "".join(GRID): ("wordle", 1111, 3, ROWS, None),
    "Wordle 200 3/6\r\n\r\n" + "\r\n".join(map(" ".join, GRID)): ("wordle", 200, 3, ROWS, None),
    "Ugh...Wordle 200 1/6\n🟩🟩🟩🟩🟩": ("wordle", 200, 1, ROWS[2:], None),
    "Wordle 200 4/6": ("wordle", 200, 4, [], None),
    "\n".join(GRID): (None, None, 3, ROWS, None),
    "#SUTOM #460 -/6 13:37\n\n" + "🟥🟡🟦🟦🟦🟦\n🟦🟦🟦🟦🟦🟦\n" * 3 + "\nhttps://sutom.nocle.fr": (
        *("sutom", 460, None, ["GYBBBB", "BBBBBB"] * 3, None),
    ),
    "Wordle 5 2/6\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩": (
        *("wordle", 5, 2, ["GGGGY", "GGGGG"], "no word can give row 1, GGGGY"),
    ),
    "Wordle 5 2/6\n" + "\n".join(GRID): (
        *("wordle", 5, 2, ROWS, "it says 2/6, but shows 3 rows and a win"),
    ),
    "Wordle 5 7/6": ("wordle", 5, 7, [], "7/6 is not a score"),
    "wordle-trees ?/6\n\n" + GRID[0]: (
        *("wordle-trees", None, None, ROWS[:1], "the game is not finished"),
    ),
}

# Texts that turn on what comes just before a title or round a square's name, with their games and rows.
EDGES = {
    "🟩🟩🟩Wordle 5 1/6\n🟩🟩🟩🟩🟩": [(None, ["GGG"]), ("wordle", ["GGGGG"])],
    "Wordle 5 4/6*#Sutom 6 1/6 🟥🟥🟥": [("wordle", []), ("sutom", ["GGG"])],
    "Wordle 5 1/6Sutom 6 1/6 🟩🟩🟩": [("wordle", ["GGG"])],
    "2Wordle 5 1/6 🟩🟩🟩": [(None, ["GGG"])],
    "𝔡" * 32 + " 5 1/6 🟩🟩🟩": [(None, ["GGG"])],
    "🎉Wordle 5 1/6 🟩🟩🟩": [("wordle", ["GGG"])],
    "🟩🟩🟩 🟩 🟩": [(None, ["GGG"])],
    ":red_square::large_yellow_circle::yellow_circle::red:": [(None, ["GYY"])],
}


def chat(style, messages=MESSAGES):
    heading, squares = STYLES[style]
    text = "\n".join(heading.format(player) + message for player, message in messages)
    return text.translate(str.maketrans(squares))


def unlisted(style, messages=MESSAGES):
    return "\n".join(
        UNLISTED[style].format(name=name, nick=name.replace(" ", ""), text=text)
        for name, text in messages
    )


def not_theirs(style, text):
    return chat(style, [("Player One", WON), ("Player Two", text), ("Player One", "thanks")])


def with_between(style, text):
    return chat(style, [*MESSAGES, ("Player One", f"{text}\nWordle 1,113 4/6")])


def exports(messages=MESSAGES, sent="2024-07-04T07:41:09.0000000+00:00"):
    """The exchange in each program's JSON or CSV."""

    def table(**dialect):
        rows = [[len(name), name, sent, text, "", ""] for name, text in messages]
        written = io.StringIO()
        written.write(dialect["delimiter"].join(DISCORD_COLUMNS) + "\r\n")
        csv.writer(written, **dialect).writerows(rows)
        return written.getvalue()

    discord = [
        {"timestamp": sent, "content": text, "author": {"id": name, "name": "x", "nickname": name}}
        for name, text in messages
    ]
    slack = [
        {"user": f"U {name}", "text": text.translate(str.maketrans(SLACK))}
        | ({"user_profile": {"real_name": name}} if place < 2 else {})
        for place, (name, text) in enumerate(messages)
    ]
    telegram = [
        {"from": name, "from_id": name, "text": [{"type": "bold", "text": text[:3]}, text[3:]]}
        for name, text in messages
    ]
    telegram += [
        {"type": "service", "actor": "Player Three", "text": ""},
        {"from": "Player Three", "text": f'Loved "{WON}"'},
        {"from": "Player Three", "forwarded_from": None, "text": WON},
        {"from": "Player Three", "text": [{"type": "blockquote", "text": WON}, "wow"]},
    ]
    return {
        "discord's csv": table(delimiter=",", quoting=csv.QUOTE_ALL),
        "discord's csv, from a spreadsheet": "sep=;\n"
        + table(delimiter=";").replace("Player One", " Player\u00a0One", 1),
        "discord's json": "\ufeff" + json.dumps({"guild": {}, "messages": discord}, indent=2),
        "slack's json": json.dumps(
            [*slack, {"user": "U3", "text": f"&gt; {FLAT}\nwow \ud83d"}, None]
        ),
        "slack's zip, joined": json.dumps(
            [[], SLACK_USERS, [{"user": f"U {name}", "text": text} for name, text in messages]]
        ),
        "telegram's json": json.dumps({"messages": telegram}, ensure_ascii=False),
        "all of telegram": json.dumps({"chats": {"list": [{"messages": telegram}]}}),
    }


def unlisted_exports():
    messenger = [
        {"sender_name": name, "content": text.encode().decode("latin-1")}
        for name, text in [*MESSAGES, ("Player Two", "Wordle 1,112 4/6")]
    ]
    matrix = [{"sender": name, "content": {"body": text}} for name, text in MESSAGES]
    teams = [{"from": {"user": name}, "text": text} for name, text in MESSAGES]
    return [json.dumps({"messages": each}, indent=1) for each in (messenger, matrix, teams)]


def summary(streak, *scores):
    """The daily message of Discord's Wordle app."""
    opening = f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:"
    return "\n".join([opening, *scores])


def from_the_app(*posts):
    return "\n".join(f"Wordle\nAPP\n — {when}\n{text}" for when, text in posts)


SHARED_BY_THE_APP = (
    f"Player One — 7:41 AM\n{WON}\nPlayer Two\n used \nshare\n{from_the_app(('7:50 AM', WON))}"
)
ONE_WINS = summary(9, "👑 3/6: @Player One")
# Texts with messages from the app, and each result's player, date and score.
APP_CHATS = {
    from_the_app(
        ("13/10/2024 07:00", summary(9, "👑 3/6: @Player One @two\\_2", "X/6: <@!3> @Unknown")),
        ("14/10/2024 07:00", "Nobody got yesterday's Wordle... but today is a new day @One 🌞"),
    ): [
        ("Player One", "2024-10-12", 3),
        ("two_2", "2024-10-12", 3),
        ("<@3>", "2024-10-12", None),
        (None, "2024-10-12", None),
        ("One", "2024-10-13", None),
    ],
    from_the_app(
        ("02/10/2024 07:00", ONE_WINS),
        ("03/10/2024 07:00", summary(10, ":crown: 4/6: @Player One")),
        ("Today at 07:00", summary(11, "5/6: @Player One")),
    ): [("Player One", f"2024-10-0{day}", day + 2) for day in (1, 2, 3)],
    from_the_app(("2.10.24, 07:00", ONE_WINS)): [("Player One", "2024-10-01", 3)],
    from_the_app(("10/2/2024 7:00 AM", ONE_WINS)): [("Player One", None, 3)],
    ONE_WINS: [("Player One", None, 3)],
    chat("discord", [("Player Two", f"look:\n{ONE_WINS}")]): [],
    f"[10/13/2024 7:00 AM] Wordle#2092\n{ONE_WINS}": [("Player One", "2024-10-12", 3)],
    exports([("Wordle", ONE_WINS)])["discord's csv"]: [("Player One", "2024-07-03", 3)],
    exports([("Wordle", ONE_WINS)])["discord's json"]: [("Player One", "2024-07-03", 3)],
}


def saved(text, name="chat.txt", encoding="utf-8"):
    Path(name).write_text(text, encoding)
    return name
