"""Certificates, proxies, redirects, retries and bad replies, against servers on loopback."""

import datetime
import email.utils
import ssl
import threading
import time

import pytest
import trustme

from tests.source import DAYS, Handler, mock_source
from treebuilder.inputs import server

FIRST = {DAYS[0]: "kefir"}


@pytest.fixture
def mock(monkeypatch):
    with mock_source(monkeypatch) as mock:
        yield mock


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """How long the client would have slept."""
    waits = []
    monkeypatch.setattr(server, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(server.time, "sleep", lambda seconds: seconds and waits.append(seconds))
    return waits


@pytest.fixture
def soon(monkeypatch):
    """Fifty seconds ahead of a clock that stands still."""
    now = int(time.time())
    monkeypatch.setattr(time, "time", lambda: now)
    return datetime.datetime.fromtimestamp(now + 50, datetime.UTC)


@pytest.fixture
def far_from_greenwich():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "AAA+12")
        time.tzset()
        yield
    time.tzset()


def fetched(address):
    return dict(server.fetch_answers(address, DAYS[:1]))


def secured(mock, monkeypatch, name):
    """Its address under a certificate for that name, and the authority that signed it."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name).configure_cert(context)
    listener = mock.socket
    monkeypatch.setattr(
        mock, "get_request", lambda: (context.wrap_socket(listener.accept()[0], True), ("", 0))
    )
    authority.cert_pem.write_to_path("authority.pem")
    return mock.url.replace("http", "https"), "authority.pem"


def test_a_certificate_is_believed_only_from_a_trusted_authority(mock, monkeypatch, waits):
    address, authority = secured(mock, monkeypatch, "127.0.0.1")
    with pytest.raises(server.SourceError, match="cannot trust the source"):
        fetched(address)
    assert (mock.asked, waits) == ([], [])
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    assert fetched(address) == FIRST


def test_a_certificate_for_another_name_is_refused(mock, monkeypatch):
    address, authority = secured(mock, monkeypatch, "other.test")
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    with pytest.raises(server.SourceError, match="cannot trust the source"):
        fetched(address)


def test_the_proxy_of_the_environment_is_used(mock, monkeypatch):
    addresses = []

    class Proxy(Handler):
        def do_GET(self):  # noqa: N802
            addresses.append(self.path)
            self.path = f"/{self.path.rpartition('/')[2]}"
            super().do_GET()

    with mock_source(monkeypatch) as proxy:
        proxy.RequestHandlerClass = Proxy
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.server_port}")
        monkeypatch.setenv("no_proxy", "")
        assert fetched(mock.url) == FIRST
    assert (addresses, mock.asked) == ([mock.url.format(date=DAYS[0])], [])


def test_redirects_are_followed_and_use_up_no_tries(mock, waits):
    moved = (302, "", {"Location": f"/{DAYS[0]}"})
    mock.script = {DAYS[0]: [moved, (500, "", {})] * 3}
    assert (fetched(mock.url), waits) == (FIRST, [1, 2, 4])


def test_a_time_to_retry_that_names_no_zone_is_greenwich_time(
    mock, waits, soon, far_from_greenwich
):
    mock.script = {DAYS[0]: [(503, "", {"Retry-After": soon.ctime()})]}
    assert (fetched(mock.url), waits) == (FIRST, [50])


@pytest.mark.parametrize("header", ["soon", "-5", "0", "Sun, 06 Nov 1994 08:49:37 GMT"])
def test_a_useless_time_to_retry_leaves_the_back_off(mock, waits, header):
    mock.script = {DAYS[0]: [(429, "", {"Retry-After": header})]}
    assert (fetched(mock.url), waits) == (FIRST, [1])


@pytest.mark.parametrize(("seconds", "wait"), [("61", "1 minute"), ("86400", "1,440 minutes")])
def test_a_long_wait_is_named_and_not_made(mock, seconds, wait):
    mock.script = {DAYS[0]: [(429, "", {"Retry-After": seconds})]}
    with pytest.raises(server.SourceError, match=f"a wait of {wait}$"):
        fetched(mock.url)


def trickle(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while not threading.Event().wait(0.05):
        handler.wfile.write(b" ")


def test_a_reply_that_never_ends_is_given_up_and_tried_again(mock, waits, monkeypatch):
    monkeypatch.setattr(server, "TIMEOUT_SECONDS", 0.2)
    mock.script = {DAYS[0]: [trickle] * 4}
    with pytest.raises(server.SourceError, match="timed out"):
        fetched(mock.url)
    assert waits == [1, 2, 4]


def test_passing_trouble_is_tried_again_with_back_off(mock, waits, soon):
    mock.script = {
        DAYS[0]: [(500, "<html>", {}), lambda _: None, (200, "{", {"Content-Length": "99"})],
        DAYS[1]: [
            (429, "", {"Retry-After": "7"}),
            (504, "", {}),
            (503, "", {"Retry-After": email.utils.format_datetime(soon, usegmt=True)}),
        ],
    }
    assert dict(server.fetch_answers(mock.url, DAYS[:2])) == {DAYS[0]: "kefir", DAYS[1]: "latke"}
    assert waits == [1, 2, 4, 7, 2, 50]


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([(500, "", {})] * 4, "status 500"),
        ([(429, "", {"Retry-After": "3600"})], "a wait of 60 minutes"),
        ([(403, "", {})], "status 403"),
    ],
)
def test_lasting_trouble_ends_the_asking(mock, waits, replies, message):
    mock.script = {DAYS[0]: list(replies)}
    with pytest.raises(server.SourceError, match=message):
        list(server.fetch_answers(mock.url, DAYS))
    assert mock.asked == DAYS[:1] * len(replies)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"solution": "sushi", "print_date": "2025-10-06"}', "not for that day"),
        ("<html>sushi</html>", "not JSON"),
        ('["sushi"]', "no answer"),
        ('{"solution": "a\\nb", "print_date": "2025-09-30"}', "no answer"),
        (" " * 100_000, "larger than 16 KB"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_reply_is_never_believed(mock, waits, body, message):
    mock.script = {day: [(200, body, {})] for day in DAYS}
    with pytest.raises(server.SourceError, match="3 days running") as failure:
        next(server.fetch_answers(mock.url, DAYS))
    assert message in str(failure.value.__cause__)
    assert mock.asked == DAYS[:3]
