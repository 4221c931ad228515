"""Whatever a file holds, the reader gives decks or a KeyForgeError."""

import json
import os
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kf_widgets as kf
from kf_widgets.decks.filling import Filling
from kf_widgets.decks.gaps import gaps_in
from kf_widgets.decks.loading import read_decks
from kf_widgets.decks.shelf import FORMAT
from tests.decks.samples import FORMATS, LATER_FORMATS

FILES = [*FORMATS.values(), *LATER_FORMATS.values()]

EXAMPLES = int(os.environ.get("KF_FUZZ_EXAMPLES", "150"))
seeded = settings(
    max_examples=EXAMPLES, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
WORDS = [
    *'\n\n\t,;|"():#x× 0²٣-',
    "2x",
    "12",
    "435",
    "Set: ",
    "AoA",
    "Name: ",
    "Dis",
    "Troll",
    "Houses",
    "Cards",
    "\ud800",
    *("Token: ", "Prophecies: ", "Senator", "Heads, I Win", " +draw", "(enhanced)", "Deusillus", "Gniew", "Evil Twin"),
    *(", alliance", "A01", "VM25 ", "(MM)", "(top half)"),
]
scraps = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12).map("".join)
leaves = st.none() | st.booleans() | st.integers() | st.floats() | scraps
KEYS = "data deck cards _links _linked name id count house expansion card_id bonus_icons enhancements cardTitle"
KEYS += " card_number mixed guessed prophecies tokenInfo"
keys = st.sampled_from(KEYS.split())
values = st.recursive(leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner), max_leaves=8)


def read(content):
    with suppress(kf.KeyForgeError):
        for deck in read_decks(content).decks:
            assert len(deck.cards) == 36
            assert deck.name.encode().decode() == deck.name
            assert Filling(deck).finished() == deck
            (kept,) = FORMAT.decode(FORMAT.encode((deck,)))
            assert (kept, gaps_in(kept)) == (deck, gaps_in(deck))


@seeded
@given(st.binary() | scraps | values.map(json.dumps))
def test_anything_at_all(content):
    read(content)


@seeded
@given(st.sampled_from(FILES), st.floats(0, 1), st.integers(0, 40), scraps)
def test_a_file_with_a_piece_replaced(text, where, length, scrap):
    at = int(where * len(text))
    read(text[:at] + scrap + text[at + length :])


@seeded
@given(st.sampled_from([text for text in FILES if text.startswith("{")]), st.data())
def test_json_with_a_value_replaced(text, data):
    root = part = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not isinstance(part[key], dict | list) or not part[key] or data.draw(st.integers(0, 3)) == 0:
            break
        part = part[key]
    part[key] = data.draw(values)
    read(json.dumps(root))
