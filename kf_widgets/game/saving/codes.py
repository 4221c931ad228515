"""A position as one word that survives a chat: "kf1", then its compressed JSON in base 32."""

from __future__ import annotations

import base64
import binascii
import json
import re
import zlib
from typing import Any

from kf_widgets.game.game import Game
from kf_widgets.game.saving.files import MOST_BYTES, game_from_bytes
from kf_widgets.game.saving.record import write_game
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

VERSION = 1
LONGEST_CODE = 200_000
# Text that most positions have, which the code can then leave out. Version 1 is read with exactly these bytes.
COMMON_TEXT = (
    b'"format":"kf-widgets game","seating":{"names":["",""],"viewer":0,"reveal":true,"editable":true},"decisions":'
    b'"pending":{"start":"move":{"kind":"fight","at":"0.battleline.0"},"answers":[{"slot":'
    b'"lasting":[{"ability":"source":"controller":"duration":"this_turn","cards":"last_turn":"first_turn":true'
    b'"acted":true,"this_turn":[{"kind":"played","player":0,"card":"kind":"used","reaped""destroyed_in_fight"'
    b'"culf-the-quiet","groke","foozle","pound","charette","dust-imp","shooler","binding-irons","brain-eater",'
    b'"professor-sutterkin","research-smoko","labwork","skybooster-squadron","mindwarper","yxilx-dominator",'
    b'"mars-first","bordan-the-redeemed","challe-the-safeguard","rothais-the-fierce","healing-blast","yantzee-gang",'
    b'"knuckles-bolton","umbra","skeleton-key","knoxx","mighty-tiger","fanghouse","regrowth",'
    b'"brobnar","dis","logos","mars","sanctum","shadows","untamed"'
    b'"upgrades":["owner":1,"power_counters":"stunned":true,"exhausted":true,"damage":1,"armor_used":'
    b'{"version":1,"active":0,"step":"main","house":"players":[{"houses":["aember":"keys":"chains":'
    b'"hand":["deck":["discard":["archives":["artifacts":[{"battleline":[{"card":"turn":1,"chance":"0"}'
)
CODE = re.compile(r"kf(\d{1,3})x([a-z2-7]*)")


def _trimmed(value: Any) -> Any:
    """Less what a reader fills in or works out by itself."""
    if isinstance(value, list):
        return [_trimmed(each) for each in value]
    if not isinstance(value, dict) or "pending" in value or "kind" in value:
        return value
    idle = ("power", "armor") if "card" in value else ()
    kept = {name: _trimmed(each) for name, each in value.items() if name not in idle and each not in (None, [])}
    return {name: each for name, each in kept.items() if each or name not in ("aember", "keys", "chains")}


def code(game: Game, history: bool = False) -> str:
    data = write_game(game) if history else _trimmed(game.position())
    packer = zlib.compressobj(level=9, zdict=COMMON_TEXT)
    packed = packer.compress(json.dumps(data, separators=(",", ":")).encode()) + packer.flush()
    return f"kf{VERSION}x{base64.b32encode(packed).decode().rstrip('=').lower()}"


def _bare(text: str) -> str:
    """Less the line breaks, quotes and marks that a chat adds."""
    return re.sub(r"[\W_]+", "", text).lower()


def looks_like_a_code(text: str) -> bool:
    return bool(re.match(r"kf\d{1,3}x", _bare(text[:100]))) and "/" not in text and not text.endswith(".json")


def game_from_code(text: str, hold: bool = False) -> Game:
    if len(text) > LONGEST_CODE:
        raise KeyForgeError(say("saving.code_too_long", most=LONGEST_CODE))
    if not looks_like_a_code(text):
        raise KeyForgeError(say("saving.not_a_code"))
    found = CODE.match(_bare(text))
    assert found
    if int(found[1]) > VERSION:
        raise KeyForgeError(say("saving.newer_code"))
    unpacker = zlib.decompressobj(zdict=COMMON_TEXT)
    try:
        data = unpacker.decompress(base64.b32decode(found[2].upper() + "=" * (-len(found[2]) % 8)), MOST_BYTES + 1)
    except (binascii.Error, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= MOST_BYTES:
        raise KeyForgeError(say("saving.damaged_code"))
    return game_from_bytes(data, say("saving.the_code"), hold)
