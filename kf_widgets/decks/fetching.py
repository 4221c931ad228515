"""Asking the Master Vault for one deck. It is done only when the player asks."""

from __future__ import annotations

import json
import ssl
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from threading import Event, Thread
from time import monotonic
from typing import Any
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPErrorProcessor, Request, build_opener

from kf_widgets.decks import links
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

MOST_SECONDS = 20.0
# A deck's reply has about 25 kB.
MOST_REPLY_BYTES = 1_000_000
MOST_REDIRECTS = 3
REDIRECTS = (301, 302, 303, 307, 308)
# These need no more of the reply. Their values are the keys of the messages.
PLAIN_REFUSALS: dict[int, str] = {HTTPStatus.TOO_MANY_REQUESTS: "too_many", HTTPStatus.NOT_FOUND: "no_such_deck"}
# Nothing compressed is asked for or unpacked, so the size limit holds.
HEADERS = {"Accept": "application/json", "Accept-Language": "en", "User-Agent": "kf-widgets"}


class _NoDeck(Exception):
    """Its argument is the key of the message."""


class _EveryReply(HTTPErrorProcessor):
    """Hands over a reply of any status, so that no redirect is followed unseen."""

    def http_response(self, request: Request, response: HTTPResponse) -> HTTPResponse:
        return response

    https_response = http_response


class Fetch:
    """Begins at once, on a thread of its own. So the time limit covers every step, even looking up the host."""

    def __init__(self, deck_id: str) -> None:
        self._address = links.address_of(deck_id)
        self._deadline = monotonic() + MOST_SECONDS
        self._ended = Event()
        # The reply, or the key of the message that says why there is none.
        self._outcome: bytes | str = "too_slow"
        Thread(target=self._run, name="deck fetch", daemon=True).start()

    @property
    def share_of_time(self) -> float:
        return 1 - self._seconds_left() / MOST_SECONDS

    def wait(self, seconds: float) -> bool:
        """For at most so long. True if there is no more to wait for."""
        return self._ended.wait(min(seconds, self._seconds_left())) or not self._seconds_left()

    def abandon(self) -> None:
        self._deadline = monotonic()

    def reply(self) -> bytes:
        """Waits for it. Raises KeyForgeError if there is none, or it isn't a deck."""
        self.wait(MOST_SECONDS)
        if isinstance(outcome := self._outcome, bytes):
            return outcome
        problem = say(f"decks.link.{outcome}", host=links.HOST, seconds=round(MOST_SECONDS))
        way_out = [] if outcome == "no_such_deck" else [say("decks.link.by_hand"), self._address]
        raise KeyForgeError("\n".join([problem, *way_out]))

    def _seconds_left(self) -> float:
        return max(0.0, self._deadline - monotonic())

    def _run(self) -> None:
        try:
            self._outcome = _checked(*self._ask())
        except _NoDeck as refusal:
            self._outcome = refusal.args[0]
        except OSError as error:
            cause = getattr(error, "reason", error)
            is_untrusted = isinstance(cause, ssl.SSLCertVerificationError)
            self._outcome = (
                "too_slow" if isinstance(cause, TimeoutError) else "untrusted" if is_untrusted else "offline"
            )
        except (HTTPException, ValueError):
            self._outcome = "not_a_deck"
        finally:
            self._ended.set()

    def _ask(self) -> tuple[int, bytes]:
        address, opener = self._address, build_opener(_EveryReply)
        for _ in range(MOST_REDIRECTS + 1):
            if not (seconds := self._seconds_left()):
                raise TimeoutError
            with opener.open(Request(address, headers=HEADERS), timeout=seconds) as response:
                if response.status not in REDIRECTS:
                    return response.status, b"" if response.status in PLAIN_REFUSALS else self._body(response)
                address = urljoin(address, response.headers.get("Location", ""))
            if urlsplit(address)[:2] != urlsplit(self._address)[:2]:
                break
        raise _NoDeck("redirected")

    def _body(self, response: HTTPResponse) -> bytes:
        body = bytearray()
        while piece := response.read1(65_536):
            body += piece
            if len(body) > MOST_REPLY_BYTES:
                raise _NoDeck("too_large")
            if not self._seconds_left():
                raise TimeoutError
        return bytes(body)


def _checked(status: int, body: bytes) -> bytes:
    """The Master Vault also gives an error's status in the reply, as `code`."""
    try:
        value: Any = json.loads(body)
    except (ValueError, RecursionError):
        value = None
    fields = value if isinstance(value, dict) else {}
    for refusal, message in PLAIN_REFUSALS.items():
        if refusal in (status, fields.get("code")):
            raise _NoDeck(message)
    if status != HTTPStatus.OK:
        raise _NoDeck("refused")
    if not all(isinstance(fields.get(part), dict) and fields[part] for part in ("data", "_linked")):
        raise _NoDeck("not_a_deck")
    return body
