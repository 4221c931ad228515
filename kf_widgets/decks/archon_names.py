"""A name for the Archon of a generated deck."""

from __future__ import annotations

import tomllib
from functools import cache

from kf_widgets.decks.dice import Dice
from kf_widgets.text.catalogue import FOLDER


@cache
def _parts() -> dict[str, list[str]]:
    return tomllib.loads((FOLDER / "archon_names.toml").read_text("utf-8"))


def archon_name(dice: Dice) -> str:
    def one(*kinds: str) -> str:
        return "".join(dice.pick(_parts()[kind]) for kind in kinds)

    return one("patterns").format(
        title=one("titles"),
        given=one("beginnings", "given_endings"),
        nickname=one("nicknames"),
        particle=one("particles"),
        family=one("beginnings", "family_endings"),
        other_family=one("beginnings", "given_endings"),
        numeral=one("numerals"),
    )
