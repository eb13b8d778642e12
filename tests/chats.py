"""One exchange, as each chat program exports or copies it."""

from pathlib import Path

GRID = ["🟨⬛🟩🟨⬛", "⬛🟩🟩🟩🟨", "🟩🟩🟩🟩🟩"]
ROWS = ["YBGYB", "BGGGY", "GGGGG"]
SLACK = {"🟨": ":large_yellow_square:", "🟩": ":large_green_square:", "⬛": ":black_large_square:"}
DISCORD = {"🟨": ":yellow_square:", "🟩": ":green_square:", "⬛": ":white_large_square:"}

# The line that opens a message, and how squares are written.
STYLES = {
    "iphone": ("[04/07/2024, 07:41:09] {}: ", {}),
    "iphone in America": ("\u200e[7/4/24, 7:41:09\u202fAM] ~\u202f{}: ", {"⬛": "⬜\ufe0f"}),
    "whatsapp on the web": ("[07:41, 04/07/2024] {}: ", {}),
    "android": ("04/07/2024, 07:41 - {}: ", {"🟩": "🟧", "🟨": "🟦"}),
    "android in America": ("7/4/24, 7:41\u202fAM - {}: ", {}),
    "android in Germany": ("04.07.24, 07:41 - \u202a{}\u202c: ", {}),
    "android in Spain": ("4/7/24, 7:41 a.\u00a0m. - {}: ", {}),
    "discord": ("{} — 07/04/2024 7:41 AM\n", DISCORD),
    "discord today": ("{} — Today at 07:41\n", {}),
    "discord with a role": ("{}\nRole icon, Member — Yesterday at 7:41 AM\n", DISCORD),
    "discord with a tag": ("{} [WRDL], \n — 7:41 AM\n", {}),
    "discord on three lines": ("{}\n — \n04/07/2024 07:50\n", {}),
    "discord in Japan": ("{} — 今日 07:41\n", {}),
    "android in Quebec": ("2024-07-04, 07 h 41 - {}: ", {}),
    "an old iphone": ("04/07/2024, 07:41:09: {}: ", {}),
    "a slack thread": ("{}\n  2 hours ago\n", SLACK),
    "slack without indents": ("{}\n07:41\n", SLACK),
    "discord compact": ("[7:41 AM]{}: ", DISCORD),
    "slack": ("{}\n  7:41 AM\n", SLACK),
    "slack on one line": ("{}  7:41 AM\n", SLACK),
    "slack with a status": ("{}\n:palm_tree:  Yesterday at 7:41 AM\n", SLACK),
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


def chat(style, messages=MESSAGES):
    heading, squares = STYLES[style]
    text = "\n".join(heading.format(player) + message for player, message in messages)
    return text.translate(str.maketrans(squares))


def saved(text, name="chat.txt", encoding="utf-8"):
    Path(name).write_text(text, encoding)
    return name
