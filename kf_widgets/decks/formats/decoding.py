"""From bytes to text, however the file was saved.

That may be UTF-8, UTF-16, UTF-32, Windows-1250 or 1252, ISO 8859-2 or Mac Roman. The old encodings aren't marked in a
file, so one is chosen by its letters, and Windows-1250 wins a tie.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from contextlib import suppress

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

# UTF-32's marks begin with UTF-16's, so they come first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
NOT_TEXT = {
    b"PK\x03\x04": "office",
    b"\xd0\xcf\x11\xe0": "office",
    b"{\\rtf": "office",
    b"%PDF": "picture",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
}
PUNCTUATION = "“”„‘’–—…•"
POLISH = f"ąćęłńóśźżĄĆĘŁŃÓŚŹŻäéöüß{PUNCTUATION}"
WESTERN = f"àáâäçèéêìíîïñòóôöùúûüßæÆÉ{PUNCTUATION}"
# The one that yields most of its usual letters wins, and the first in a tie.
OLD_ENCODINGS = {"cp1250": POLISH, "cp1252": WESTERN, "iso8859-2": POLISH, "mac-roman": WESTERN}
SAMPLE = 4096
# What Æ, curly quotes and Polish letters become when UTF-8 is opened as an old encoding and saved again.
GARBLED = re.compile("[ÃĂ]†|â€|[ÅĹ]‚|Ä[…™]|ï»¿|ď»ż")
LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Stray marks, the end-of-file character of DOS, and a terminal's colours.
INVISIBLE = re.compile("[\ufeff\u200b\x1a]|\x1b\\[[0-9;]{0,20}m")


def text_of(content: bytes | str) -> str:
    """Plain text in composed form, with only "\\n" between lines."""
    text = _ungarbled(content if isinstance(content, str) else _decoded(content)).rstrip("\0")
    if "\0" in text:
        raise KeyForgeError(say("decks.not_text.binary"))
    return INVISIBLE.sub("", LINE_END.sub("\n", text))


def clean_name(name: str) -> str:
    """As written, but on one line, and without the half characters that JSON can hold and UTF-8 can't."""
    name = " ".join(INVISIBLE.sub("", name[:SAMPLE]).split())
    return unicodedata.normalize(
        "NFC", "".join(char for char in name if unicodedata.category(char) not in ("Cc", "Cs"))
    )


def _decoded(data: bytes) -> str:
    for start, kind in NOT_TEXT.items():
        if data.startswith(start):
            raise KeyForgeError(say(f"decks.not_text.{kind}"))
    encoding = next((name for mark, name in MARKS.items() if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise KeyForgeError(say("decks.not_text.damaged", encoding=encoding.upper())) from None
    return data.decode(_old_encoding(data), errors="replace")


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:SAMPLE]
    halves = {"utf-16-le": sample[1::2], "utf-16-be": sample[::2]}
    return next((name for name, half in halves.items() if half.count(0) > len(half) / 2), None)


def _old_encoding(data: bytes) -> str:
    if re.search(b"[\xc6\xe6]mber", data):
        return "cp1252"
    accented = data.translate(None, delete=bytes(range(128)))[:SAMPLE]

    def usual_letters(encoding: str) -> int:
        return sum(char in OLD_ENCODINGS[encoding] for char in accented.decode(encoding, errors="replace"))

    return max(OLD_ENCODINGS, key=usual_letters)


def _ungarbled(text: str) -> str:
    if GARBLED.search(text):
        for encoding in ("cp1252", "cp1250"):
            # Windows passes the bytes that an encoding leaves undefined through as control characters.
            table = {ord(bytes([byte]).decode(encoding, "ignore") or chr(byte)): byte for byte in range(128, 256)}
            with suppress(UnicodeError):
                return text.removeprefix("\ufeff").translate(table).encode("latin-1").decode("utf-8")
    return text
