"""The one reader behind `load_decks`, the upload button and the paste box."""

from __future__ import annotations

import os
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kf_widgets.decks import links
from kf_widgets.decks.deck import Deck
from kf_widgets.decks.draft import Draft, at_line
from kf_widgets.decks.finishing import UnknownSet, finished
from kf_widgets.decks.formats.deck_table import find_header, read_table
from kf_widgets.decks.formats.decoding import text_of
from kf_widgets.decks.formats.json_records import json_start, read_json
from kf_widgets.decks.formats.typed_list import read_list
from kf_widgets.decks.gaps import gap_notes
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, quoted, shortened

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_DECKS = 10_000
MOST_LISTED = 10
WEB_PAGE = re.compile(r"\s*<(!doctype|html|\?xml)", re.IGNORECASE)


class Reading(NamedTuple):
    """`notes` says what was left out, and what was worked out though the file didn't state it."""

    decks: list[Deck]
    notes: list[str]


def load_decks(path: str | os.PathLike[str]) -> list[Deck]:
    """The decks in a file from the Master Vault, Decks of KeyForge or The Crucible, or in a typed list of cards.

    A file with no usable deck raises `KeyForgeError`. If only some are usable, they are returned, and a warning
    says what was left out. A warning also says what the file leaves unsaid, such as a deck's token creature.

    Given a deck's link on one of the first two sites, or its id, it connects to the Master Vault to fetch that deck.
    """
    reading = read_decks(_content(path))
    if reading.notes:
        # Not `warn`, which would keep quiet when the same cell is run again.
        warnings.warn_explicit("\n".join(reading.notes), UserWarning, os.fspath(path), 1)
    return reading.decks


def _content(path: object) -> bytes:
    if isinstance(path, str) and not _exists(path):
        if deck_id := _one_deck_id(path):
            return _fetched(deck_id)
        if links.ANY_LINK.match(path):
            raise KeyForgeError(say("decks.only_a_link"))
    if not isinstance(path, str | os.PathLike) or "\n" in str(path):
        raise KeyForgeError(say("decks.not_a_path"))
    try:
        file = Path(path).expanduser()
        if file.is_dir():
            raise KeyForgeError(say("decks.a_folder", path=file))
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise KeyForgeError(say("decks.no_file", path=file.absolute())) from None
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise KeyForgeError(say("decks.cannot_open", path=shortened(path), reason=reason)) from None


def _exists(path: str) -> bool:
    try:
        return Path(path).exists()
    except OSError:  # a text too long to be a name
        return False


def _one_deck_id(text: str) -> str | None:
    if links.deck_ids_in(text)[1:]:
        raise KeyForgeError(say("decks.link.several"))
    return links.deck_id_in(text)


def _fetched(deck_id: str) -> bytes:
    if not links.can_fetch():
        raise KeyForgeError(
            "\n".join([say("decks.link.in_a_browser"), say("decks.link.by_hand"), links.address_of(deck_id)])
        )
    # Only now, since it brings in much of the standard library.
    from kf_widgets.decks.fetching import Fetch

    return Fetch(deck_id).reply()


def read_decks(content: bytes | str, *, with_gaps: bool = True) -> Reading:
    """The format is told from the content, never from a file's name. `with_gaps` notes what each deck lacks."""
    if len(content) > MOST_BYTES:
        raise KeyForgeError(say("decks.too_large", most=MOST_MEGABYTES))
    drafts = list(islice(_drafts(text_of(content)), MOST_DECKS + 1))
    if not drafts:
        raise KeyForgeError(say("decks.no_decks"))
    if len(drafts) > MOST_DECKS:
        raise KeyForgeError(say("decks.too_many", most=MOST_DECKS))
    decks: list[Deck] = []
    notes: list[str] = []
    lacking: list[tuple[Draft, UnknownSet]] = []
    broken: list[str] = []
    for draft in drafts:
        try:
            decks.append(finished(draft, suggest=len(broken) < MOST_LISTED))
            notes += [_about(draft, note) for note in (*draft.notes, *(gap_notes(decks[-1]) if with_gaps else ()))]
        except KeyForgeError as refusal:
            if isinstance(refusal, UnknownSet) and len(drafts) > 1:
                lacking.append((draft, refusal))
            else:
                broken.append(_about(draft, str(refusal), with_line=len(drafts) > 1))
    left_out = [*_unknown_sets(lacking), *_first_few(broken)]
    if not decks:
        heading = [say("decks.none_usable", n=len(drafts))] if len(drafts) > 1 else []
        raise KeyForgeError("\n".join([*heading, *left_out]))
    heading = [say("decks.left_out", n=len(drafts) - len(decks), total=len(drafts))] if left_out else []
    return Reading(decks, [*heading, *left_out, *_first_few(notes)])


def _drafts(text: str) -> Iterator[Draft]:
    if not text.strip():
        raise KeyForgeError(say("decks.empty"))
    if _one_deck_id(text):
        raise KeyForgeError(say("decks.link.not_fetched"))
    if WEB_PAGE.match(text):
        raise KeyForgeError(say("decks.web_page"))
    if (start := json_start(text)) is not None:
        return read_json(text, start)
    if header := find_header(text):
        return read_table(text, header)
    return read_list(text)


def _about(draft: Draft, text: str, with_line: bool = False) -> str:
    if draft.name:
        text = say("decks.about", name=shortened(draft.name), text=f"\n{text}" if "\n" in text else text)
    return at_line(draft.line, text) if with_line else text


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], say("decks.and_more", n=more)] if more > 0 else lines


def _unknown_sets(lacking: list[tuple[Draft, UnknownSet]]) -> list[str]:
    """A line for each set, since a collection may have hundreds of such decks."""
    lines = []
    for name, count in Counter(refusal.set_name for _, refusal in lacking).most_common(2 * MOST_LISTED):
        names = [quoted(shortened(draft.name)) for draft, refusal in lacking if refusal.set_name == name]
        shown = listed(names) if count <= MOST_LISTED else ", ".join([*names[:MOST_LISTED], "…"])
        lines.append(say("decks.of_set_lacking", n=count, set=name, names=shown))
    return lines
