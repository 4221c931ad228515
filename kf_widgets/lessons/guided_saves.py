"""Where the learner's guided games are saved: like any matches, but apart from those of `kf.play()`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kf_widgets.lessons.course.outline import GAME
from kf_widgets.lessons.guided_game import GuidedGame
from kf_widgets.matches.saved import FORMAT, SavedMatch, SavedMatches, write_match
from kf_widgets.storage.formats import Fields
from kf_widgets.storage.store import PRIVATE_FOLDER

# By the folder that each belongs with.
VERSION_1_FILES = {"first-games": [f"{PRIVATE_FOLDER}/first-game.json"]}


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


GUIDED_FORMAT = replace(FORMAT, version=2, write=write_match, migrations={1: _position_to_match})


def saved_guided_games(lesson: GuidedGame) -> SavedMatches:
    return SavedMatches(lesson.folder, GUIDED_FORMAT, also=VERSION_1_FILES.get(lesson.folder, ()))


def guided_games() -> list[GuidedGame]:
    return [lesson for lesson in GAME.lessons if isinstance(lesson, GuidedGame)]


def latest_guided_games() -> Iterator[tuple[GuidedGame, SavedMatch]]:
    """Of each guided game that has been begun, the save that its page opens."""
    for lesson in guided_games():
        yield from ((lesson, saved) for saved in saved_guided_games(lesson).listed(tidy=False)[0][:1])
