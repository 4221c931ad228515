"""A position as one word that survives a chat: "kf1", then its compressed JSON in base 32."""

from __future__ import annotations

import base64
import json
import re
import zlib
from itertools import islice
from typing import Any
from urllib.parse import unquote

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
# Amid other words, only what is too long to be a file's name, or is a link's fragment, is taken for a code.
CODE_AMID_WORDS = re.compile(r"kf\d{1,3}x[a-z2-7]{60}")
CODE_IN_A_LINK = re.compile(r"https?://[^\s#]{1,2000}#kf\d", re.IGNORECASE)
MOST_TRIED = 5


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
    """Less the line breaks, quotes, marks and percent-encoding that a chat adds."""
    return re.sub(r"[\W_]+", "", unquote(text)).lower()


def looks_like_a_code(text: str) -> bool:
    if text.endswith(".json"):
        return False
    begins_as_one = CODE.match(_bare(text[:100])) and "/" not in text
    text = text[: LONGEST_CODE + 1]
    return bool(begins_as_one or CODE_IN_A_LINK.search(text) or CODE_AMID_WORDS.search(_bare(text)))


def game_from_code(text: str, hold: bool = False, most_bytes: int = MOST_BYTES) -> Game:
    """The code may stand amid other words, as in a message copied whole. Of several, the first whole one opens."""
    if len(text) > LONGEST_CODE:
        raise KeyForgeError(say("saving.code_too_long", most=LONGEST_CODE))
    bare = _bare(text)
    starts = (found.start() for found in re.finditer(r"kf\d{1,3}x", bare))
    codes = [found for start in islice(starts, MOST_TRIED) if (found := CODE.match(bare, start))]
    if not codes:
        raise KeyForgeError(say("saving.not_a_code"))
    for found in codes:
        if int(found[1]) <= VERSION and (data := _unpacked(found[2], most_bytes)) is not None:
            # Past the limit on files, their reader names the cause.
            if most_bytes < len(data) <= MOST_BYTES:
                raise KeyForgeError(say("saving.code_holds_too_much"))
            return game_from_bytes(data, say("saving.the_code"), hold)
    raise KeyForgeError(say("saving.newer_code" if int(codes[0][1]) > VERSION else "saving.damaged_code"))


def _unpacked(letters: str, most_bytes: int) -> bytes | None:
    """The packed data marks its own end, so letters that follow it do no harm."""
    packed = base64.b32decode(letters.upper() + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    unpacker = zlib.decompressobj(zdict=COMMON_TEXT)
    try:
        data = unpacker.decompress(packed, most_bytes + 1)
    except zlib.error:
        return None
    return data if unpacker.eof or len(data) > most_bytes else None
