"""The page as a site on loopback: offline, renewed between games, and as the target of a share."""

import functools
import http.server
import json
import os
import re
import threading
from pathlib import Path

import pytest

from tests.browser import PHONE, Phone, page_for
from tests.pictures import DRAW, picture
from tests.player.page.giving import hand_over
from tests.support import ROOT, hint, player

FOLDER = "host/any folder"
RESUME = "document.dispatchEvent(new Event('visibilitychange'))"


class Site(Phone):
    """A phone that has opened the site once."""

    def __init__(self, context, server):
        super().__init__(context)
        self.server, self.url = server, f"http://127.0.0.1:{server.server_port}/any%20folder/"
        self.open(self.url).wait_for_function("() => navigator.serviceWorker.controller")

    def go_offline(self):
        self.server.shutdown()
        self.server.server_close()

    def publish_and_resume(self, tree):
        """Returns once the new worker is in charge, unless the page is replaced first."""
        player("web", "--site", FOLDER, "--tree", tree)
        self.page.evaluate(
            f"""() => new Promise((done, fail) => {{
                setTimeout(() => fail(new Error("the site was not renewed")), 60_000);
                navigator.serviceWorker.oncontrollerchange = () => done();
                {RESUME};
            }})"""
        )

    def hear_from_worker(self):
        """By its third answer, the page has had its own two, and acted on them."""
        for _ in range(3):
            self.page.evaluate(
                """() => new Promise(done => {
                    const {port1, port2} = new MessageChannel();
                    port1.onmessage = () => done();
                    navigator.serviceWorker.controller.postMessage("versions", [port2]);
                })"""
            )

    def wait_until_renewed(self):
        """Until the tab runs the page that was last published."""
        (version,) = re.findall(
            'name="version" content="(.+)"', Path(FOLDER, "index.html").read_text("utf-8")
        )
        self.page.locator(f"meta[content='{version}']").wait_for(state="attached")
        self.page.wait_for_load_state()

    def wait_for_hint(self, word):
        self.page.locator(f"#suggestion[data-word={word}]").wait_for()


@pytest.fixture(scope="module")
def context(browser):
    """One profile serves every test, since each port has its own storage and worker."""
    with browser.new_context(**PHONE) as context:
        context.new_page()  # a profile's first tab costs the most
        yield context


@pytest.fixture
def site(context):
    player("web", "--site", FOLDER, "--tree", "optimal")
    for path in Path(FOLDER).iterdir():  # the server sees no change that is made within a second
        os.utime(path, (0, 10**9))
    Path("host/favicon.ico").touch()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=Path("host"))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        site = Site(context, server)
        yield site
        for page in context.pages[1:]:
            page.close()
        server.shutdown()
        assert not site.problems


def test_the_site_installs_is_renewed_on_resuming_and_works_offline(site):
    manifest = site.context.new_cdp_session(site.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert site.context.request.get(site.url + icon["src"]).body().startswith(b"\x89PNG")

    site.publish_and_resume("entropy")
    site.wait_for_hint("soare")
    site.go_offline()
    site.open(f"{site.url}index.html?from=chat#crane:BYBBG")
    assert site.hint() == hint("--tree", "entropy", "crane:BYBBG")["guess"]
    assert len(site.page.evaluate("caches.keys()")) == 1


def test_a_program_beside_the_installed_site_gets_the_newest_module(site):
    """The service worker sees these requests, but keeps and pins only the page's own files."""
    Path(FOLDER, "app.html").write_text("<!doctype html>")
    Path(FOLDER, "bot.js").write_text(
        'import { Walk } from "./module/index.js"; postMessage(Walk.fromRows("crane:BYBBG").guess);'
    )
    for age, tree in enumerate(("optimal", "entropy")):
        player("web", "--module", f"{FOLDER}/module", "--tree", tree)
        os.utime(f"{FOLDER}/module/index.js", (0, 2**31 + age))  # so the browser must ask again
        found = site.open(f"{site.url}app.html").evaluate(
            """async () => [
                Boolean(navigator.serviceWorker.controller),
                new (await import("./module/index.js")).Walk().guess,
                await new Promise((done, fail) => Object.assign(new Worker("bot.js", {type: "module"}),
                    {onmessage: ({data}) => done(data), onerror: fail})),
            ]"""
        )
        hints = [hint("--tree", tree, *rows)["guess"] for rows in ([], ["crane:BYBBG"])]
        assert found == [True, *hints]


def test_a_game_keeps_its_trees_to_the_end_even_if_the_page_is_closed(site):
    site.go("salet:BBBBB")
    site.publish_and_resume("entropy")
    assert site.hint() == "courd"
    site.page.close()
    site.open(site.url).evaluate(RESUME)
    assert (site.words(), site.hint()) == (["salet"], "courd")
    site.button("New game").tap()
    site.wait_for_hint("soare")


def test_an_update_waits_for_a_game_of_several_boards_which_then_plays_offline(site):
    site.screen("Boards")
    site.press_main()
    site.publish_and_resume("everyday")
    site.hear_from_worker()
    assert "2,315 words" in site.page.locator("#boards").inner_text()
    site.tap("New game")
    site.wait_until_renewed()
    site.go_offline()
    site.open(site.url)
    site.tap("Undo")
    site.page.keyboard.type("BBYBG" * 4)
    row = "crane:" + ",".join(["BBYBG"] * 4)
    assert site.hint() == hint("--boards", 4, "--tree", "everyday", row)["guess"]


def test_an_idle_tab_does_not_take_the_trees_from_under_a_game(site):
    idle = Phone(site.context)
    idle.open(site.url)
    site.page.bring_to_front()
    site.tap("Play salet")
    site.tap("All grey")
    site.publish_and_resume("entropy")
    idle.page.evaluate(RESUME)
    for phone in (idle, site):
        phone.page.reload()
        assert (phone.words(), phone.hint()) == (["salet"], "courd")
    site.tap("New game")
    site.wait_for_hint("soare")
    idle.page.locator("#suggestion[data-word=soare]").wait_for(state="attached")


def test_a_new_days_screenshot_has_the_new_trees(site):
    hand_over(site, ["salet:BBBBB"])
    site.wait_for_hint("courd")
    site.publish_and_resume("entropy")
    site.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 24 * 3600e3; }")
    hand_over(site, ["soare:BBBBB"])
    site.wait_until_renewed()
    assert (site.words(), site.hint()) == (
        ["soare"],
        hint("--tree", "entropy", "soare:BBBBB")["guess"],
    )


def test_an_update_waits_for_the_picture_picker(site):
    with site.page.expect_file_chooser():
        site.page.locator("#picture").tap()
    site.page.evaluate("window.isSamePage = true")
    site.publish_and_resume("entropy")
    site.hear_from_worker()
    assert site.page.evaluate("window.isSamePage")
    hand_over(site, ["soare:BBBBB"])
    site.wait_until_renewed()
    assert site.words() == ["soare"]


def test_an_update_keeps_what_was_pasted_under_friends(site):
    site.screen("Friends").locator("#chat").fill("Player One: Wordle 1,111 3/6")
    site.publish_and_resume("entropy")
    site.hear_from_worker()
    assert site.page.locator("#players").get_by_text("Player One").first.is_visible()
    site.screen("Game")
    site.wait_for_hint("soare")
    assert "Player One" in site.screen("Friends").locator("#players").inner_text()


def test_a_worker_that_came_with_an_older_page_does_not_reload_it_for_ever(site):
    """A host's cache may serve one file of an update before another."""
    worker = Path(FOLDER, "offline.js")
    worker.write_text(worker.read_text("utf-8").replace('VERSION = "', 'VERSION = "new '), "utf-8")
    with site.page.expect_event("load"):
        site.page.evaluate(RESUME)
    site.page.evaluate("window.isSamePage = true")
    site.tap("Play salet")
    site.hear_from_worker()
    assert site.page.evaluate("window.isSamePage")


@pytest.mark.parametrize("visit", ["location.reload()", RESUME])
def test_a_cache_that_a_neighbour_cleared_refills(site, visit):
    site.page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )
    site.page.evaluate(f"setTimeout(() => {visit})")
    watcher = site.context.new_page()
    watcher.goto(f"{site.url}../")  # outside the worker's scope, so that it refills nothing
    watcher.evaluate(
        """async url => {
            for (let tries = 0; tries < 1500 && !await caches.match(url); tries++)
                await new Promise(done => setTimeout(done, 20));
        }""",
        site.url,
    )
    site.go_offline()
    site.page.close()
    site.open(site.url)
    assert site.hint() == "salet"


def test_a_picture_that_is_shared_to_the_app_is_read_and_not_kept(site):
    target = json.loads(Path(FOLDER, "manifest.webmanifest").read_bytes())["share_target"]
    site.page.goto(f"{site.url}../")  # another page posts the form, as the phone would
    site.page.evaluate(
        f"""async ([drawing, url, {{action, method, enctype, params}}]) => {{
            const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
            const form = make("form", {{action: new URL(action, url), method, enctype}});
            const chosen = new DataTransfer();
            chosen.items.add(new File([await ({DRAW})(drawing)], "shot.png"));
            form.append(make("input", {{type: "file", name: params.files[0].name, files: chosen.files}}));
            document.body.append(form);
            setTimeout(() => form.submit());
        }}""",
        [picture(["crane:BYBBG"]), site.url, target],
    )
    site.page.locator("#picture[data-state=read]").wait_for()
    assert site.page.url == f"{site.url}#crane:BYBBG"
    assert len(site.page.evaluate("caches.keys()")) == 1


def test_the_page_says_how_fresh_it_is(phone):
    tree = json.loads((ROOT / "tests/fixtures/daily-tree-v1.json").read_bytes())
    tree["options"]["history"]["until"] = "2025-03-03"
    Path("fresh.json").write_text(json.dumps(tree))
    page = phone.open(page_for("fresh.json"))
    assert page.locator("#about").inner_text() == "Knows the past answers up to 3 Mar 2025."


def test_a_site_overwrites_nothing_else():
    Path("blog").mkdir()
    Path("blog/index.html").write_text("mine")
    assert "another page" in player("web", "--site", "blog", status=2).stderr
    assert "not a folder" in player("web", "--site", "blog/index.html", status=2).stderr
    assert [path.read_text() for path in Path("blog").iterdir()] == ["mine"]
