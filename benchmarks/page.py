"""The page in headless Chromium: how long a hint takes, and whether its hints lose a real answer."""

import contextlib
import importlib.util
import random
import shutil
import statistics
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from benchmarks.measure import PLAYER, report, seconds
from benchmarks.planning import FAVOURITES, HOPELESS
from player.boards import HIDDEN, Boards
from player.game.rules import USUAL_ATTEMPTS, Turn, feedback, grouped, is_win
from player.treefile.catalog import DAILY_TREES
from player.words.lists import shipped_lists, shipped_words

if TYPE_CHECKING:
    from playwright.sync_api import Page

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]

# Runs before the page's own script. `nextHint()` gives the time since the file began to load.
WATCH_FOR_HINTS = """
    window.nextHint = () => new Promise(done => {
        const check = () => document.querySelector("[data-word]") && done(performance.now());
        new MutationObserver(check).observe(document, {subtree: true, attributeFilter: ["data-word"]});
    });
    window.firstHint = nextHint();"""
TIME_TO_HINT = """async rows => {
    const [start, hint] = [performance.now(), nextHint()];
    location.hash = rows;
    return await hint - start;
}"""
# Starts a second copy of the page's worker, and gives `ask(question)` to put questions to it.
OWN_WORKER = """() => {
    const text = id => document.getElementById(id).textContent;
    const worker = new Worker(URL.createObjectURL(new Blob([text("worker")])));
    worker.postMessage(text("data"));
    window.ask = question => new Promise((done, fail) => {
        worker.onmessage = ({data}) => done(data);
        worker.onerror = ({message}) => fail(new Error(message));
        worker.postMessage(question);
    });
}"""


def chromium_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def ask(tab: "Page", what: str, turns: list[Turn], detail: object = None, **choice: object) -> Any:
    """Put a question to the planner of an open page: see player/page/advice/worker.js."""
    if not tab.evaluate("'ask' in window"):
        tab.evaluate(OWN_WORKER)
    rows = [{"guess": guess, "pattern": pattern} for guess, pattern in turns]
    question = {"ask": what, "choice": choice, "turns": rows, "detail": detail}
    return tab.evaluate("question => ask(question)", question)


@contextlib.contextmanager
def open_tab() -> Iterator[tuple["Page", str]]:
    """A tab, and the address of a page with the shipped trees."""
    from playwright.sync_api import sync_playwright  # only in the dev extras

    seconds([PLAYER, "web", *(f"--tree={name}" for name in DAILY_TREES)], "wrote")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=OFFLINE)
        yield browser.new_page(), Path("wordle.html").absolute().as_uri()


def is_missing(work: str) -> bool:
    lacks_browser = not (chromium_path() and importlib.util.find_spec("playwright"))
    if lacks_browser:
        report(work, "not measured", "it needs Chromium on PATH, and the dev extras")
    return lacks_browser


def _hint_timer(tab: "Page") -> Callable[[str], tuple[float, float]]:
    """For an address: the wait, and the work of all the tab's threads, which a busy machine inflates far less."""
    tab.add_init_script(WATCH_FOR_HINTS)
    meter = tab.context.new_cdp_session(tab)
    meter.send("Performance.enable")

    def cpu_seconds() -> float:
        metrics = meter.send("Performance.getMetrics")["metrics"]
        return next(float(one["value"]) for one in metrics if one["name"] == "ProcessTime")

    def when_open(rows: str) -> tuple[float, float]:
        before = cpu_seconds()
        return tab.evaluate(TIME_TO_HINT, rows) / 1000, cpu_seconds() - before

    return when_open


def page_hints(options: Namespace) -> None:
    """Every so many of the positions, in order of size, so that the sample has their spread."""
    if is_missing("A hint on the page"):
        return
    words = shipped_lists("all").answers
    positions = sorted(
        (-len(group), f"{opener}:{pattern}")
        for opener in FAVOURITES
        for pattern, group in grouped(opener, words).items()
        if not is_win(pattern)
    )
    sample = [rows for _, rows in positions[:: options.every]]
    sample += [rows.replace(" ", "/") for rows in HOPELESS]
    with open_tab() as (tab, address):
        when_open = _hint_timer(tab)

        def from_opening(rows: str) -> float:
            tab.goto("about:blank")
            tab.goto(f"{address}#{rows}")
            return float(tab.evaluate("firstHint")) / 1000

        for mode, prefix in (("normal", ""), ("hard", "hard/")):
            cold = from_opening(prefix + sample[0])
            from_opening(prefix)
            waits, work = zip(*(when_open(prefix + rows) for rows in sample), strict=True)
            report(
                f"A hint on the page, {mode}, {len(sample)} positions",
                _spread(waits),
                f"CPU: {_spread(work)}",
            )
            report(
                f"Loading the page, and the hint for its largest position, {mode}", f"{cold:.2f} s"
            )


def page_boards(_options: Namespace) -> None:
    """Every hint after the opener in 20 random games of each kind, each on a freshly loaded page."""
    if is_missing("Several boards on the page"):
        return
    answers, chance = shipped_lists("original").answers, random.Random(0)
    with open_tab() as (tab, address):
        when_open = _hint_timer(tab)
        for count, is_sequence in ((2, False), (4, False), (8, False), (4, True)):
            times: list[tuple[float, float]] = []
            for _ in range(20):
                tab.goto("about:blank")
                tab.goto(f"{address}#boards={count}")
                times += map(when_open, _addresses(chance.sample(answers, count), is_sequence))
            waits, work = zip(*times, strict=True)
            report(
                f"A hint on the page, {count} boards{' in sequence' * is_sequence}, {len(times)} positions",
                _spread(waits),
                f"CPU: {_spread(work)}",
            )


def _addresses(answers: Sequence[str], is_sequence: bool) -> Iterator[str]:
    """The address after each guess of the hints' game, but for the last."""
    guesses = [Boards(len(answers)).guess]
    while unsolved := [board for board, answer in enumerate(answers) if answer not in guesses]:
        shown = unsolved[0] + 1 if is_sequence else len(answers)
        boards, rows = Boards(len(answers)), []
        for guess in guesses:
            patterns = [feedback(guess, answer) for answer in answers[:shown]]
            patterns += [HIDDEN] * (len(answers) - shown)
            boards.play(patterns, guess)
            rows.append(f"{guess}:{','.join(patterns)}")
        yield "/".join([f"boards={len(answers)}", *rows])
        guesses.append(boards.guess)


def _spread(times: Sequence[float]) -> str:
    quick = sum(time <= 1 for time in times) / len(times)
    return (
        f"{quick:.1%} within 1 s, median {statistics.median(times):.2f} s, most {max(times):.2f} s"
    )


def page_games(_options: Namespace) -> None:
    """Every original and past answer, by the page's own hints after each opener."""
    if is_missing("Games on the page"):
        return
    answers = sorted({*shipped_words("original-answers"), *shipped_words("past-answers")})
    with open_tab() as (tab, address):
        tab.goto(address)

        def lengths(turns: list[Turn], guess: str, words: list[str]) -> Iterator[int]:
            for pattern, group in grouped(guess, words).items():
                later = [*turns, (guess, pattern)]
                if is_win(pattern):
                    yield len(later)
                else:
                    hint = ask(tab, "hint", later, edition="everyday")
                    yield from lengths(later, hint["guess"], group)

        games = [length for opener in FAVOURITES for length in lengths([], opener, answers)]
    report(
        f"The page's hints on {len(answers):,} real answers, after each of {len(FAVOURITES)} openers",
        f"{sum(length > USUAL_ATTEMPTS for length in games)} of {len(games):,} games lost",
        f"mean {statistics.mean(games):.3f} guesses",
    )
