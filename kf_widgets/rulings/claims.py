"""What a ruling says of a game. Each claim can be checked, said in words, and written as an `assert`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kf_widgets.game.game import Game
from kf_widgets.rulings.moves import ScriptedMove, label
from kf_widgets.rulings.spelling import call, card_ids, literal, local_title
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name

PLAYERS = ("you", "opponent")
PILES = ("battleline", "artifacts", "hand", "deck", "discard", "archives", "purged")


@dataclass(frozen=True)
class Claim:
    """That something, which `about` names, has the value `expected`."""

    about: tuple[Any, ...]
    expected: Any

    def read(self, game: Game) -> object:
        raise NotImplementedError

    def code(self) -> str:
        """The claim as an expression in `game`, `you` and `opponent`."""
        raise NotImplementedError

    def words(self, game: Game) -> str:
        raise NotImplementedError

    def holds(self, game: Game) -> bool:
        return bool(self.read(game) == self.expected)

    def _compared(self, expression: str) -> str:
        if isinstance(self.expected, bool):
            return expression if self.expected else f"not {expression}"
        return f"{expression} == {literal(self.expected)}"


class OfCard(Claim):
    def read(self, game: Game) -> object:
        card, name = self.about
        return getattr(game.find(card), name)

    def code(self) -> str:
        card, name = self.about
        return self._compared(f"{call('game.find', card)}.{name}")

    def words(self, game: Game) -> str:
        (card, name), value = self.about, self.expected
        if isinstance(value, bool):
            name = name if value else f"not_{name}"
        return say(f"rulings.card.{name}", card=local_title(card), n=house_name(value) if name == "house" else value)


class Place(Claim):
    def read(self, game: Game) -> object:
        card = game.find(*self.about)
        places = ((player, pile) for player in game.players for pile in PILES)
        return next(((player.seat, pile) for player, pile in places if card in getattr(player, pile)), None)

    def code(self) -> str:
        seat, pile = self.expected
        return f"{call('game.find', *self.about)} in {PLAYERS[seat]}.{pile}"

    def words(self, game: Game) -> str:
        seat, pile = self.expected
        return say(f"rulings.place.{pile}", card=local_title(*self.about), you=seat == 0)


class OfPlayer(Claim):
    """A number, or the size of a pile."""

    def read(self, game: Game) -> object:
        seat, name = self.about
        value = getattr(game.players[seat], name)
        return len(value) if name in PILES else value

    def code(self) -> str:
        seat, name = self.about
        trait = f"{PLAYERS[seat]}.{name}"
        return self._compared(f"len({trait})" if name in PILES else trait)

    def words(self, game: Game) -> str:
        seat, name = self.about
        return say(f"rulings.player.{name}", n=self.expected, you=seat == 0)


class Along(Claim):
    """One attribute of each card of a pile, in order."""

    def read(self, game: Game) -> object:
        seat, pile, name = self.about
        cards = getattr(game.players[seat], pile)
        return [_english(card.id) if name == "title" else getattr(card, name) for card in cards]

    def code(self) -> str:
        seat, pile, name = self.about
        return self._compared(f"[card.{name} for card in {PLAYERS[seat]}.{pile}]")

    def words(self, game: Game) -> str:
        seat, pile, name = self.about
        return say(f"rulings.along.{pile}_{name}", values=", ".join(map(label, self.expected)), you=seat == 0)


class FirstRefusal(Claim):
    """The first rule that forbids a move, or None if it is allowed."""

    def read(self, game: Game) -> object:
        return next((reason.rule for reason in game.why_not(*self.about)), None)

    def code(self) -> str:
        asked = call("game.why_not", *self.about)
        return self._compared(f"{asked}[0].rule") if self.expected else f"not {asked}"

    def words(self, game: Game) -> str:
        kind, *names = self.about
        move = ScriptedMove("choose_house" if kind == "house" else kind, tuple(names)).words()
        reasons = game.why_not(*self.about)
        return (
            say("rulings.forbidden", move=move, reason=reasons[0].text)
            if reasons
            else say("rulings.allowed", move=move)
        )


class WhoseTurn(Claim):
    def read(self, game: Game) -> object:
        return game.active_player

    def code(self) -> str:
        return f"game.active_player == {PLAYERS[self.expected]}.seat"

    def words(self, game: Game) -> str:
        return say("rulings.whose_turn", you=self.expected == 0)


class Answers(Claim):
    """All that the open question offers: each answer's value, or for a card or its ability, the title."""

    def read(self, game: Game) -> object:
        options = game.choice.all_options if game.choice else []
        return [_english(each.card.id) if each.card else each.value for each in options]

    def code(self) -> str:
        cards = [each in card_ids() for each in self.expected]
        mixed = "option.card.title if option.card else option.value"
        read = "option.card.title" if all(cards) else mixed if any(cards) else "option.value"
        return self._compared(f"[{read} for option in game.choice.all_options]")

    def words(self, game: Game) -> str:
        options = game.choice.all_options if game.choice else []
        return say("rulings.answers", values="; ".join(each.label for each in options))


def _english(card_id: str) -> str:
    return next(name for name, each in card_ids().items() if each == card_id)


@dataclass(frozen=True)
class PlayerClaims:
    """Claims about one player: `YOU.aember(2)`, `OPPONENT.has("discard", "Groke")`."""

    seat: int

    def aember(self, amount: int) -> Claim:
        return OfPlayer((self.seat, "aember"), amount)

    def keys(self, count: int) -> Claim:
        return OfPlayer((self.seat, "keys"), count)

    def chains(self, count: int) -> Claim:
        return OfPlayer((self.seat, "chains"), count)

    def cards(self, pile: str, count: int) -> Claim:
        return OfPlayer((self.seat, pile), count)

    def has(self, pile: str, card: str) -> Claim:
        return Place((card,), (self.seat, pile))

    def in_order(self, pile: str, *cards: str) -> Claim:
        return Along((self.seat, pile, "title"), list(cards))

    def captured(self, *amounts: int) -> Claim:
        return Along((self.seat, "battleline", "aember"), list(amounts))

    def to_move(self) -> Claim:
        return WhoseTurn((), self.seat)


YOU, OPPONENT = PlayerClaims(0), PlayerClaims(1)


def damage(card: str, amount: int) -> Claim:
    return OfCard((card, "damage"), amount)


def aember_on(card: str, amount: int) -> Claim:
    return OfCard((card, "aember"), amount)


def power(card: str, amount: int) -> Claim:
    return OfCard((card, "power"), amount)


def armor_left(card: str, amount: int) -> Claim:
    return OfCard((card, "armor_left"), amount)


def house_of(card: str, house: str) -> Claim:
    return OfCard((card, "house"), house)


def is_exhausted(card: str, so: bool = True) -> Claim:
    return OfCard((card, "exhausted"), so)


def is_ready(card: str) -> Claim:
    return is_exhausted(card, False)


def is_stunned(card: str, so: bool = True) -> Claim:
    return OfCard((card, "stunned"), so)


def allowed(kind: str, *names: str) -> Claim:
    return FirstRefusal((kind, *names), None)


def forbidden(kind: str, *names: str, by: str) -> Claim:
    return FirstRefusal((kind, *names), by)


def answers(*offered: str | int) -> Claim:
    return Answers((), list(offered))


Script = Sequence[ScriptedMove | Claim]
