"""A chat of 100,000 lines: how long its table takes, and how long the page stands still meanwhile."""

import datetime
import json
from argparse import Namespace
from pathlib import Path

from benchmarks.measure import PLAYER, cpu_seconds, median_seconds, report
from benchmarks.page import is_missing, open_tab
from player.words.weights import FIRST_DAY

DAYS, PLAYERS = 1250, 10  # with a result of six lines and two of talk for each
GRID = "⬛🟨⬛⬛⬛\n⬛🟩🟨⬛⬛\n🟩🟩⬛🟨⬛\n🟩🟩🟩🟩🟩"
# Gives the longest time between two ticks of a timer, until the table is there.
LONGEST_PAUSE = """() => { window.timing = new Promise(done => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    setInterval(() => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (document.querySelector("#players table")) done([now - start, longest]);
    }, 10);
}); }"""


def chats(_options: Namespace) -> None:
    messages = [
        (FIRST_DAY + datetime.timedelta(day), f"Player {player}", text)
        for day in range(DAYS)
        for player in range(PLAYERS)
        for text in (f"Wordle {day:,} 4/6\n\n{GRID}", "that was a hard one", "see you at 12:30")
    ]
    files = {
        "whatsapp.txt": "\n".join(
            f"{date:%d/%m/%Y}, 07:41 - {name}: {text}" for date, name, text in messages
        ),
        "telegram.json": json.dumps(
            {"messages": [{"from": name, "text": text} for _, name, text in messages]}
        ),
    }
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
        command = [PLAYER, "stats", name]
        time, work = median_seconds(command, f"{DAYS:,}", runs=3), cpu_seconds(command)
        report(
            f"`stats`, for a chat of 100,000 lines: {name}", f"{time:.1f} s", f"CPU: {work:.1f} s"
        )
    if is_missing("A long chat on the page"):
        return
    with open_tab() as (tab, address):
        for name in files:
            tab.goto(address)
            tab.get_by_role("button", name="Friends").click()
            tab.evaluate(LONGEST_PAUSE)
            tab.locator("#chat-file").set_input_files(name)
            whole, pause = (time / 1000 for time in tab.evaluate("timing"))
            report(
                f"The same on the page: {name}", f"{whole:.1f} s", f"longest pause {pause:.2f} s"
            )
            tab.evaluate("sessionStorage.clear()")
