"""Asking the game's server for past answers: the only code here that fetches anything.

The server is unofficial, so nothing in a reply is trusted. No message quotes a reply either, since
it might hold an answer.
"""

import contextlib
import datetime
import http.client
import logging
import ssl
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterable, Iterator
from concurrent.futures import Future

import orjson
import truststore
import urllib3

from player.errors import InputError, WordleError
from player.game.notation import counted
from player.game.spelling import MAX_LENGTH

DEFAULT_SOURCE = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
PAUSE_SECONDS = 0.1  # between days
TIMEOUT_SECONDS = 10  # for a whole reply
LONGEST_WAIT_SECONDS = 60
MAX_REPLY_BYTES = 16 << 10
MOST_BAD_DAYS_RUNNING = 3
LAST_TIME_ZONE = datetime.timezone(datetime.timedelta(hours=-12))  # where each day ends last
# Three more tries, after 1, 2 and 4 s. urllib3 would make the first at once, so that one is spent.
RETRIES = urllib3.Retry(
    4, status_forcelist=[408, 429, *range(500, 600)], backoff_factor=0.5, retry_after_max=10**9
).increment()

log = logging.getLogger(__name__)


class SourceError(WordleError):
    """There is no point in asking for more days now."""


class _BadDayError(Exception):
    """This day cannot be had, though the next one may."""


def check_source(source: str) -> None:
    with contextlib.suppress(ValueError):
        parts = urllib.parse.urlsplit(source)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        is_plain = source.isascii() and source.isprintable() and " " not in source
        if is_web and is_plain and "{date}" in source:
            return
    raise InputError(
        f"--source must be an http or https address with {{date}} in it, not {source!r}"
    )


def yesterday() -> datetime.date:
    """The game turns over at local midnight, and the server would tell weeks ahead."""
    return datetime.date.today() - datetime.timedelta(1)


def last_day_over_everywhere() -> datetime.date:
    """The latest day that nobody on Earth is still playing. It moves on at 12:00 UTC."""
    return datetime.datetime.now(LAST_TIME_ZONE).date() - datetime.timedelta(1)


def fetch_answers(
    source: str, days: Iterable[datetime.date]
) -> Iterator[tuple[datetime.date, str]]:
    """Each past day that the source knows, with its answer. A bad reply is passed over."""
    bad_days = 0
    for day in (day for day in days if day <= yesterday()):
        try:
            yield day, _answer_in(_reply(source.replace("{date}", day.isoformat())), day)
            bad_days = 0
        except _BadDayError as error:
            log.warning("%s: %s", day, error)
            bad_days += 1
            if bad_days == MOST_BAD_DAYS_RUNNING:
                raise SourceError(f"the source failed for {bad_days} days running") from error
        time.sleep(PAUSE_SECONDS)


def _answer_in(reply: bytes, day: datetime.date) -> str:
    if len(reply) > MAX_REPLY_BYTES:
        raise _BadDayError(f"the reply is larger than {MAX_REPLY_BYTES >> 10} KB")
    try:
        fields = orjson.loads(reply)
    except orjson.JSONDecodeError:
        raise _BadDayError("the reply is not JSON; it may be an error or log-in page") from None
    answer = fields.get("solution") if isinstance(fields, dict) else None
    if not (isinstance(answer, str) and answer.isalpha() and len(answer) <= MAX_LENGTH):
        raise _BadDayError("the reply holds no answer")
    if fields.get("print_date") != day.isoformat():
        raise _BadDayError("the reply is not for that day")
    return answer.lower()


def _reply(address: str) -> bytes:
    retries = RETRIES
    while True:
        asked = 0.0
        try:
            return _within_timeout(address)
        except urllib.error.HTTPError as error:
            problem = f"the source answered with status {error.code}"
            if error.code in (404, 410):
                raise _BadDayError(problem) from error
            if not retries.is_retry("GET", error.code):
                raise SourceError(problem) from error
            with contextlib.suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
                asked = retries.parse_retry_after(error.headers.get("Retry-After", ""))
        except OSError as error:
            cause = getattr(error, "reason", None) or error
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise SourceError(f"cannot trust the source: {cause}") from error
            problem = f"cannot reach the source: {str(cause) or 'timed out'}"
        except (http.client.HTTPException, ValueError):
            problem = "the source's reply is broken"
        if asked > LONGEST_WAIT_SECONDS:
            minutes = counted(round(asked / 60), "minute")
            raise SourceError(f"{problem}, and asks for a wait of {minutes}")
        if not retries.total:
            raise SourceError(problem)
        retries = retries.increment()
        wait = max(asked, retries.get_backoff_time())
        log.info("%s; trying again in %.0f s", problem, wait)
        time.sleep(wait)


def _within_timeout(address: str) -> bytes:
    """By urllib, as urllib3 ignores the user's proxy; on a thread, as a reply may trickle for ever."""
    outcome: Future[bytes] = Future()

    def ask() -> None:
        request = urllib.request.Request(address, headers={"User-Agent": "wordle-trees"})
        try:
            trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            trust.load_default_certs()  # so that SSL_CERT_FILE counts on every system
            with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS, context=trust) as reply:
                body = reply.read(MAX_REPLY_BYTES + 1)
                if reply.length and len(body) <= MAX_REPLY_BYTES:  # more was promised
                    raise http.client.IncompleteRead(b"")
                outcome.set_result(body)
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    return outcome.result(TIMEOUT_SECONDS)
