"""The panel of `kf.play()`: the choices before a game, a bar during it, and the look back after it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import Any, Protocol

from kf_widgets.bots.entrants import Entrant
from kf_widgets.engine.stats import MOST_CHAINS
from kf_widgets.matches.looking_back import LookingBack
from kf_widgets.matches.match import Match
from kf_widgets.matches.saved import SavedMatch
from kf_widgets.matches.seats import OPPONENTS, OWN, names
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.language import say, settings
from kf_widgets.text.seats import you
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts

WORDS = "play.panel."


class DescribedTable(Protocol):
    """What the panel shows of the table that it belongs to."""

    own_bot: Entrant | None
    coach: bool
    chains: list[int]
    saved: list[SavedMatch]
    messages: list[str]

    @property
    def opponent(self) -> str: ...

    @property
    def match(self) -> Match | None: ...


class Panel(BaseWidget):
    def __init__(self, table: DescribedTable, on_click: Callable[[dict[str, Any]], None], in_address: bool) -> None:
        self._table, self._on_click, self._in_address = table, on_click, in_address
        super().__init__(_module="play.js")

    def follow_match(self) -> None:
        self._redraw()

    def _receive(self, message: dict[str, Any]) -> None:
        self._on_click(message)

    def describe(self) -> Parts:
        table, match = self._table, self._table.match
        words = {key.removeprefix(WORDS): say(key) for key in section("play", FALLBACK) if key.startswith(WORDS)}
        parts: Parts = {"language": settings.language, "words": words | {"lost": say("board.labels.kernel.lost")}}
        parts["messages"] = list(table.messages)
        saved_id = match and match.slot.id
        # A table that has had no game leaves the address alone, since another on the page may have one.
        self._in_address |= bool(saved_id)
        if self._in_address:
            parts["address"] = {"game": saved_id}
        if match is None:
            return parts | {"lobby": self._lobby()}
        parts["coach"] = match.notes.coach
        parts["players"] = [
            {"name": name, "deck": deck} for name, deck in zip(match.names, match.notes.decks, strict=True)
        ]
        return parts | {"after": match.looking_back and _after(match.looking_back, match.names)}

    def _lobby(self) -> Parts:
        table = self._table
        titles = {OWN: table.own_bot.name} if table.own_bot else {}
        titles |= {each: say(f"play.opponents.{each}") for each in OPPONENTS}
        seated = names(table.opponent, titles[OWN] if table.opponent == OWN else "")
        return {
            "opponents": [[each, title, say(f"play.about.{each}")] for each, title in titles.items()],
            "opponent": table.opponent,
            "chains": [[name, count] for name, count in zip(seated, table.chains, strict=True)],
            "most_chains": MOST_CHAINS,
            "coach": table.coach,
            "saved": [*map(_saved, sorted(table.saved, key=lambda each: each.over))],
        }


def _saved(saved: SavedMatch) -> Parts:
    when = datetime.fromtimestamp(saved.time).strftime("%Y-%m-%d %H:%M")
    standing = say("play.finished") if saved.over else say("play.turn", n=saved.turn)
    keys = say("play.keys", yours=saved.keys[0], theirs=saved.keys[1])
    facts = [saved.notes.own_bot or say(f"play.opponents.{saved.notes.opponent}"), standing, keys, when]
    return {
        "id": saved.id,
        "decks": " – ".join(saved.notes.decks),
        "facts": facts,
        "over": saved.over,
    }


def _after(back: LookingBack, names: tuple[str, str]) -> Parts:
    reviews = [
        {
            "name": names[seat] if len(back.reviews) > 1 else None,
            "summary": back.summary(seat),
            "findings": [
                {"seat": seat, "turn": each.turn, "title": say("play.turn", n=each.turn)}
                | {"moves": each.moves, "gain": each.gain_for(you(seat, seat, back.numbered))}
                for each in review.findings
            ],
        }
        for seat, review in back.reviews.items()
    ]
    race = [{"turn": each.turn, "aember": list(each.aember), "keys": list(each.keys)} for each in back.standings]
    return {"race": race, "most_keys": back.most_keys, "reviews": reviews}
