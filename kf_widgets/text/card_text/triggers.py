"""What an ability waits for: "whenever you play an artifact", "as your turn ends"."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import IT
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.picks import kind_of
from kf_widgets.text.card_text.players import as_subject, player
from kf_widgets.text.card_text.references import just_spoken_of, known_as, refer
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, require
from kf_widgets.text.names import house_name

Wording = Callable[..., Phrase]
MOMENTS = ("game_begins", "hand_dealt", "turn_starts", "draw_step_starts", "draw_step_ends", "turn_ends")


def _doer(scope: Scope, players: Term) -> Phrase:
    """Who did it, and so is `THAT_PLAYER`."""
    if players.name == "each_player":
        who = phrase("player.that")
        scope.that_player = lambda: who
        as_subject(scope, who)
        return phrase("player.any")
    who = player(scope, players)
    scope.that_player = lambda: who
    return as_subject(scope, who)


def _card(scope: Scope, cards: Term, *, subject: bool = False) -> Phrase:
    """The card to which it happened, and so is `IT`."""
    found = kind_of(scope, cards, "a", subject=subject)
    scope.cards["it"] = just_spoken_of(scope)
    return found


def _turn(occasion: str) -> Wording:
    def wording(scope: Scope, players: Term) -> Phrase:
        scope.own_turn, scope.opening = players.name == "you", False
        who = player(scope, players)
        scope.that_player = lambda: phrase("player.that") if "each_player" in who else who
        return phrase(f"occasion.{occasion}", "moment", player=who)

    return wording


def _done_by_a_player(occasion: str) -> Wording:
    return lambda scope, players: phrase(f"occasion.{occasion}", subject=_doer(scope, players))


def _moves_aember(occasion: str, verb: str) -> Wording:
    """How much moved is `THAT_MANY`."""

    def wording(scope: Scope, players: Term) -> Phrase:
        scope.outcome = LastVerb(verb, unit="aember")
        return _done_by_a_player(occasion)(scope, players)

    return wording


def _done_to_a_card(occasion: str) -> Wording:
    def wording(scope: Scope, cards: Term, players: Term) -> Phrase:
        return phrase(f"occasion.{occasion}", subject=_doer(scope, players), cards=_card(scope, cards))

    return wording


def _befalls_a_card(occasion: str) -> Wording:
    def wording(scope: Scope, cards: Term) -> Phrase:
        if occasion in ("card_destroyed", "destroyed_in_fight"):
            scope.that_player = lambda: phrase("player.controller", cards=refer(scope, IT))
        said_as = "survives_damage" if occasion == "creature_damaged" and cards.name == "self" else occasion
        return phrase(f"occasion.{said_as}", subject=_card(scope, cards, subject=True))

    return wording


def _card_used(scope: Scope, cards: Term, players: Term | None = None) -> Phrase:
    if players is not None:
        return _done_to_a_card("card_used_by")(scope, cards, players)
    return _befalls_a_card("card_used")(scope, cards)


def _card_readied(scope: Scope, cards: Term, players: Term | None = None) -> Phrase:
    if players is not None:
        return _done_to_a_card("card_readied_by")(scope, cards, players)
    return _befalls_a_card("card_readied")(scope, cards)


def _destroys_with(occasion: str) -> Wording:
    def wording(scope: Scope, cards: Term) -> Phrase:
        require(cards.name == "self", cards)
        dealer = _card(scope, cards)
        scope.cards["foe"], scope.last = known_as("destroyed"), None
        return phrase(f"occasion.{occasion}", cards=dealer)

    return wording


def _house_chosen(scope: Scope, players: Term, condition: Term | None = None) -> Phrase:
    if condition is None:
        return phrase("occasion.any_house_chosen", subject=_doer(scope, players))
    subject, negated = _doer(scope, players), condition.name == "not"
    which = condition.args[0] if negated else condition
    if which.name == "that_house_is_active":
        require(scope.house_named, which)
        return phrase("occasion.that_house_chosen", "negated" * negated, subject=subject)
    return phrase(f"occasion.{'other_' * negated}house_chosen", subject=subject, house=house_name(*which.args))


def says_which_house(occasion: str, condition: Term) -> bool:
    """Such a condition is worded as a part of the occasion."""
    which = condition.args[0] if condition.name == "not" else condition
    return occasion == "house_chosen" and which.name in ("active_house", "that_house_is_active")


def _prophecy_activated(scope: Scope, cards: Term) -> Phrase:
    require(cards.name == "self", cards)
    return phrase("occasion.prophecy_activated")


def _upgrade_attached(scope: Scope, cards: Term, condition: Term | None = None) -> Phrase:
    require(condition is None or condition.name == "is_this_upgrade", condition)
    scope.subject = None
    return phrase(
        "occasion.upgrade_attached" if condition is None else "occasion.this_attached", cards=_card(scope, cards)
    )


OCCASIONS: Wordings[Phrase] = {
    **{occasion: _turn(occasion) for occasion in MOMENTS},
    **{occasion: _done_to_a_card(occasion) for occasion in ("card_played", "card_discarded")},
    **{occasion: _befalls_a_card(occasion) for occasion in ("enters_play", "card_destroyed", "creature_damaged")},
    **{occasion: _befalls_a_card(occasion) for occasion in ("creature_reaps", "creature_fights")},
    "tide_raised": _done_by_a_player("tide_raised"),
    "key_forged": _moves_aember("key_forged", "spend"),
    "aember_stolen": _moves_aember("aember_stolen", "steal"),
    "creature_exalted": _done_to_a_card("creature_exalted"),
    "creature_captures": _befalls_a_card("creature_captures"),
    **{occasion: _befalls_a_card(occasion) for occasion in ("destroyed_in_fight", "damaged_by_icon")},
    **{occasion: _destroys_with(occasion) for occasion in ("assault_destroys", "splash_destroys")},
    "card_readied": _card_readied,
    **{occasion: _done_by_a_player(occasion) for occasion in ("card_drawn", "extra_card_drawn", "archives_taken")},
    **{occasion: _done_by_a_player(occasion) for occasion in ("deck_shuffled", "discard_shuffled_in")},
    "upgrade_attached": _upgrade_attached,
    "card_used": _card_used,
    "played_from_discard": _done_to_a_card("played_from_discard"),
    **{occasion: _done_by_a_player(occasion) for occasion in ("icon_resolved", "draw_icon_resolved")},
    "before_action_resolves": lambda scope: phrase("occasion.before_action_resolves"),
    "house_chosen": _house_chosen,
    "prophecy_activated": _prophecy_activated,
}
