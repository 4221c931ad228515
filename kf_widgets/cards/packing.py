"""House-rule cards on their way to a process of our own. They hold code, so no file is written this way."""

from __future__ import annotations

import io
import pickle
from collections.abc import Iterable
from contextlib import suppress

from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.cards.library import register
from kf_widgets.engine import vocabulary
from kf_widgets.engine.term import Term


def packed(card_ids: Iterable[str]) -> bytes:
    """Those of the cards that are house-rule cards, or nothing if one holds such a thing as an open file."""
    cards = [DECLARED[each] for each in dict.fromkeys(card_ids) if each in DECLARED]
    if not cards:
        return b""
    import cloudpickle  # type: ignore[import-untyped]

    # The rules know words such as `IT` by their identity, so these travel by name.
    names = {id(word): name for name, word in vars(vocabulary).items() if isinstance(word, Term)}

    class CardPacker(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> str | None:
            return names.get(id(value))

    data = io.BytesIO()
    with suppress(Exception):
        CardPacker(data).dump(cards)
        return data.getvalue()
    return b""


class _CardUnpacker(pickle.Unpickler):
    def persistent_load(self, name: str) -> object:
        return getattr(vocabulary, name)


def unpack(data: bytes) -> None:
    for printed in _CardUnpacker(io.BytesIO(data)).load() if data else ():
        register(printed)
