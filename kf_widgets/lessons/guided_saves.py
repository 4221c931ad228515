"""Where the learner's guided games are saved: like any matches, but apart from those of `kf.play()`."""

from __future__ import annotations

from dataclasses import replace

from kf_widgets.matches.saved import FORMAT, SavedMatches
from kf_widgets.storage.formats import Fields
from kf_widgets.storage.store import PRIVATE_FOLDER

VERSION_1_FILE = f"{PRIVATE_FOLDER}/first-game.json"


def _position_to_match(fields: Fields) -> Fields:
    """Version 1 holds one game, as a position alone."""
    position = fields["position"]
    return {
        "opponent": "beginner",
        "decks": ["", ""],
        "coach": True,
        "explained": fields["explained"],
        "games_played": fields["games_played"],
        "turn": position.get("turn", 1),
        "keys": [player.get("keys") for player in position["players"]],
        "over": position.get("winner") is not None,
        "game": position,
    }


GUIDED_FORMAT = replace(FORMAT, version=2, migrations={1: _position_to_match})


def saved_guided_games() -> SavedMatches:
    return SavedMatches("first-games", GUIDED_FORMAT, also=[VERSION_1_FILE])
