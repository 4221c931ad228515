"""Links for a chat: what a widget offers to link to (link_button.js), and what a chat has made of a link."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import unquote

# A tracker that takes no notice of the "?" that a link already has.
_TRACKING = re.compile(r"[?&](utm_\w+|\w*clid|si|igsh\w*|ref\w*)=\S*$")
_SENTENCE_MARKS = " \t\r\n.,;:!?…)]}>*~`|/\\'\"”’»"


def link_to(place: str, caution: str | None = None, **values: str) -> dict[str, Any]:
    """The part `link`: a place on the bar, and all that its address must hold. The page around makes the address."""
    return {"link": {"place": place, "values": values, "caution": caution}}


def text_as_sent(text: str) -> str:
    """Less a tracker, and a second round of percent-encoding, which leaves no spaces."""
    text = _TRACKING.sub("", text) if "=" in text else text
    return text if " " in text else unquote(text)


def name_as_sent(name: str) -> str:
    """Also less the end of the sentence that the link stood in."""
    text = text_as_sent(name)
    # A closing mark is the name's own if the name opens it.
    return text if "<" in text and text.endswith(">") else text.rstrip(_SENTENCE_MARKS)
