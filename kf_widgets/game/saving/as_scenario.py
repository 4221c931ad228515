"""A position as the Python call that rebuilds it."""

from __future__ import annotations

import pprint
from typing import Any

from kf_widgets.cards.house_rules import read_stored_name
from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.needs import printed_in
from kf_widgets.engine.sides import PILES, ROW_OF_TYPE
from kf_widgets.game.card_rules import asks_about_tide
from kf_widgets.game.filler import filler_deck
from kf_widgets.game.game import Game
from kf_widgets.game.positions.card_entries import NUMBERED_KEYWORDS, token_fields
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.scenario import REMEMBERED, TIDES
from kf_widgets.text.names import title

SEATS = ("you", "opponent")
PLACED = (*token_fields(), "upgrades", "under", "house", "owner", "enhancements", "top_enhancements")
DERIVED = ("card", "printed", "power", "armor", "active", "counters")
WIDTH = 100


class PythonCode(str):
    """Python code, which a notebook shows as it is."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def _call(name: str, *arguments: Any, **options: Any) -> PythonCode:
    parts = [*map(repr, arguments), *(f"{word}={value!r}" for word, value in options.items())]
    return PythonCode(f"kf.{name}({', '.join(parts)})")


def _made_up(facts: dict[str, Any]) -> PythonCode:
    keywords = [f"{name} {value}" if name in NUMBERED_KEYWORDS else name for name, value in facts["keywords"].items()]
    options = {"armor": facts["armor"], "keywords": keywords} | {
        word: facts[word] for word in ("title", "house", "traits")
    }
    return _call("made_up", facts["power"], **{word: value for word, value in options.items() if value})


def _name(stored: str) -> str:
    """A house-rule card keeps its stored name, by which the call can say that it is missing."""
    return stored if read_stored_name(stored) or LIBRARY[stored].is_top_half else title(LIBRARY[stored])


def _card(entry: str | dict[str, Any]) -> Any:
    entry = {"card": entry} if isinstance(entry, str) else entry
    card: Any = _made_up(entry["printed"]) if entry["card"] == MADE_UP else _name(entry["card"])
    if remembered := {name: value for name, value in entry.items() if name not in (*PLACED, *DERIVED)}:
        card = (
            PythonCode(f"{card!r} | {remembered!r}") if isinstance(card, PythonCode) else {"card": card, **remembered}
        )
    options = {name: entry[name] for name in PLACED if name in entry} | entry.get("counters", {})
    options |= {name: [_card(each) for each in options[name]] for name in ("upgrades", "under") if name in options}
    if "owner" in options:
        options["owner"] = SEATS[options["owner"]]
    return _call("placed", card, **options) if options else card


def _side(seat: str, player: dict[str, Any]) -> dict[str, Any]:
    prefix = "" if seat == "you" else "opponent_"
    words: dict[str, Any] = {seat: [_card(each) for each in player["battleline"] + player["artifacts"]]}
    piles = (zone for zone in PILES if zone not in ("battleline", "artifacts", "deck"))
    words |= {prefix + zone: [_card(each) for each in player[zone]] for zone in piles}
    words |= {prefix + name: player[name] for name in ("aember", "keys", "chains", "houses")}
    words |= {prefix + name: player.get(name) for name in ("key_colors", "token", "archon_power")}
    words[f"{prefix}prophecies"] = [_card(each) for each in player.get("prophecies", ())]
    words = {word: value for word, value in words.items() if value}
    if player["deck"] != filler_deck(player["houses"]):
        words[f"{prefix}deck"] = [_card(each) for each in player["deck"]]
    return words


def _is_beyond_words(game: Game) -> bool:
    state = game.moment.state
    if game.choice or game.winner is not None or (game.step == "main" and game.house is None):
        return True
    return any(ROW_OF_TYPE.get(state.pieces(card)[0].type) != state.zone(card) for card in state.table())


def as_scenario(game: Game) -> str:
    position = game.position()
    if _is_beyond_words(game):
        return PythonCode(
            f"kf.Game.from_position({pprint.pformat(position, width=WIDTH, compact=True, sort_dicts=False)})"
        )
    words = _side("you", position["players"][0]) | _side("opponent", position["players"][1])
    words |= {"house": game.house} if game.house else {"step": game.step}
    state = game.moment.state
    if state.tide is not None or any(map(asks_about_tide, printed_in(state))):
        words["tide"] = next(word for word, tide in TIDES.items() if tide == state.tide)
    so_far = {name: position[name] for name in REMEMBERED if name in position and (name, position[name]) != ("turn", 1)}
    rest = {"active": game.active_player and "opponent", "first_turn": position.get("first_turn")}
    words |= {
        word: value for word, value in (rest | {"seed": int(position["chance"], 16), "so_far": so_far}).items() if value
    }
    return PythonCode("kf.scenario(\n" + "".join(f"    {word}={value!r},\n" for word, value in words.items()) + ")")
