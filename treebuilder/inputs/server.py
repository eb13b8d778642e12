"""Asking the game's server for past answers: the only code here that fetches anything.

The server is unofficial, so nothing in a reply is trusted. No message quotes a reply either, since
it might hold an answer.
"""

import contextlib
import datetime
import email.utils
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
import tenacity
import truststore

from player.errors import InputError, WordleError
from player.game.days import yesterday
from player.game.notation import counted
from player.game.spelling import MAX_LENGTH

DEFAULT_SOURCE = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
PAUSE_SECONDS = 0.1  # between days
TIMEOUT_SECONDS = 10  # for a whole reply
LONGEST_WAIT_SECONDS = 60
MAX_REPLY_BYTES = 16 << 10
MOST_BAD_DAYS_RUNNING = 3
TRIES = 4
BACK_OFF = tenacity.wait_exponential()  # 1, 2 and 4 s
PASSING_STATUSES = (408, 429, *range(500, 600))

log = logging.getLogger(__name__)


class SourceError(WordleError):
    """There is no point in asking for more days now."""


class _PassingError(SourceError):
    """Another try may succeed."""

    def __init__(self, problem: str, asked_wait: float = 0) -> None:
        super().__init__(problem)
        self.asked_wait = asked_wait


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


def fetch_answers(
    source: str, days: Iterable[datetime.date]
) -> Iterator[tuple[datetime.date, str]]:
    """Each past day that the source knows, with its answer. A bad reply is passed over."""
    bad_days = 0
    for day in (day for day in days if day <= yesterday()):  # the server would tell weeks ahead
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


def _wait_before_retry(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, _PassingError)
    return max(error.asked_wait, BACK_OFF(state))


def _log_retry(state: tenacity.RetryCallState) -> None:
    error = state.outcome and state.outcome.exception()
    log.info("%s; trying again in %.0f s", error, state.upcoming_sleep)


@tenacity.retry(
    retry=tenacity.retry_if_exception_type(_PassingError),
    stop=tenacity.stop_after_attempt(TRIES),
    wait=_wait_before_retry,
    before_sleep=_log_retry,
    reraise=True,
)
def _reply(address: str) -> bytes:
    try:
        return _within_timeout(address)
    except urllib.error.HTTPError as error:
        raise _meaning_of(error) from error
    except OSError as error:
        cause = getattr(error, "reason", None) or error
        if isinstance(cause, ssl.SSLCertVerificationError):
            raise SourceError(f"cannot trust the source: {cause}") from error
        raise _PassingError(f"cannot reach the source: {str(cause) or 'timed out'}") from error
    except (http.client.HTTPException, ValueError) as error:
        raise _PassingError("the source's reply is broken") from error


def _meaning_of(refusal: urllib.error.HTTPError) -> Exception:
    problem = f"the source answered with status {refusal.code}"
    if refusal.code in (404, 410):
        return _BadDayError(problem)
    if refusal.code not in PASSING_STATUSES:
        return SourceError(problem)
    wait = _asked_wait(refusal.headers.get("Retry-After", "").strip())
    if wait > LONGEST_WAIT_SECONDS:
        minutes = counted(round(wait / 60), "minute")
        return SourceError(f"{problem}, and asks for a wait of {minutes}")
    return _PassingError(problem, wait)


def _asked_wait(retry_after: str) -> float:
    """The header holds seconds, or a time, which is Greenwich time unless it names a zone."""
    with contextlib.suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return float(int(retry_after))
        when = email.utils.parsedate_to_datetime(retry_after)
        return when.replace(tzinfo=when.tzinfo or datetime.UTC).timestamp() - time.time()
    return 0


def _within_timeout(address: str) -> bytes:
    """On a thread, as a reply may trickle for ever."""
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
