"""What the address of a live page asks for. A widget's part called `address` is mirrored back into it."""

from __future__ import annotations

import os
from urllib.parse import parse_qsl

# Whatever runs the page sets this before its first cell, as Voilà does.
QUERY_VARIABLE = "QUERY_STRING"


def asked(name: str) -> str | None:
    """The value is text from a link that anyone may have written."""
    return dict(parse_qsl(os.environ.get(QUERY_VARIABLE, ""))).get(name)
