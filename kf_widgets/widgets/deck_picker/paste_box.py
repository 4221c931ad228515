"""The picker's box for a typed list or a link, and the fetch of the deck that a link names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kf_widgets.decks import links
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.work import STEP_SECONDS, work_parts

if TYPE_CHECKING:
    from kf_widgets.decks.fetching import Fetch

# The first follows the words that link to the deck's address.
_STEPS = ("shows", "copy", "paste", "read")


class PasteBox:
    """What is typed stays when the box is closed. `name` tells the boxes of one page apart."""

    def __init__(self, name: str) -> None:
        self._name = name
        # None is a text too large for the page to send.
        self.text: str | None = ""
        self.is_open = False
        self._closings = self._steps = 0
        self._fetch: Fetch | None = None

    @property
    def is_waiting(self) -> bool:
        """It is open, and holds something that hasn't been read."""
        return self.is_open and (self.text is None or bool(self.text.strip()))

    @property
    def deck_id(self) -> str | None:
        return links.deck_id_in(self.text or "") if self.is_open else None

    def type(self, text: str | None) -> None:
        self.stop_fetching()
        self.text, self.is_open = text, True

    def cancel(self) -> None:
        """The page has closed it."""
        self.stop_fetching()
        self.is_open = False

    def close(self) -> None:
        """And have the page close it."""
        self.cancel()
        self._closings += 1

    def start_fetching(self) -> None:
        if (deck_id := self.deck_id) and links.can_fetch() and not self._fetch:
            from kf_widgets.decks.fetching import Fetch

            self._fetch = Fetch(deck_id)

    def await_reply(self) -> bytes | None:
        """For one step. None if there is none yet. Raises KeyForgeError if there will be none."""
        self._steps += 1
        if not (fetch := self._fetch) or not fetch.wait(STEP_SECONDS):
            return None
        self._fetch = None
        return fetch.reply()

    def stop_fetching(self) -> None:
        if self._fetch:
            self._fetch.abandon()
        self._fetch = None

    def parts(self) -> Parts:
        waiting = say("decks.link.waiting", host=links.HOST)
        return (work_parts(self._steps, self._fetch.share_of_time, waiting) if self._fetch else {}) | {
            "link": _link_parts(deck_id) if (deck_id := self.deck_id) else None,
            "box": {"name": self._name, "open": self.is_open, "text": self.text or "", "closings": self._closings},
        }


def _link_parts(deck_id: str) -> Parts:
    if links.can_fetch():
        return {name: say(f"decks.link.{name}", host=links.HOST) for name in ("fetch", "about")}
    steps = [say(f"decks.link.steps.{step}", button=say("decks.picker.read")) for step in _STEPS]
    return {
        "about": say("decks.link.in_a_browser"),
        "open": say("decks.link.steps.open"),
        "steps": steps,
        "address": links.address_of(deck_id),
    }
