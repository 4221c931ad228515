"""Constant abilities as statements. Each wording names the parts of the ability that it words."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Cards, SetTo
from kf_widgets.engine.vocabulary import FRIENDLY
from kf_widgets.text.card_text import conditions
from kf_widgets.text.card_text.amounts import rate
from kf_widgets.text.card_text.faces import FACE_CONSTANTS
from kf_widgets.text.card_text.fight_phrases import FIGHT_CONSTANTS
from kf_widgets.text.card_text.icons import ICON_CONSTANTS
from kf_widgets.text.card_text.key_phrases import KEY_CONSTANTS
from kf_widgets.text.card_text.numbers import counted, plain_number, unit
from kf_widgets.text.card_text.phrase import Phrase, joined, phrase
from kf_widgets.text.card_text.picks import kind_of
from kf_widgets.text.card_text.players import as_subject, mention
from kf_widgets.text.card_text.playing import PLAY_CONSTANTS
from kf_widgets.text.card_text.references import REFERENCES
from kf_widgets.text.card_text.scope import Scope, Wordings, require
from kf_widgets.text.names import house_name

Wording = Callable[..., Phrase]


def _player(scope: Scope, players: Term) -> Phrase:
    return as_subject(scope, conditions.players(scope, players))


def forbidden(scope: Scope, players: Term) -> Phrase:
    """The player who can't do something, which is "nobody can" if it is both."""
    who = _player(scope, players)
    return phrase("player.nobody") if "each_player" in who else who


def _of_cards(aspect: str, determiner: str = "bare") -> Wording:
    def wording(scope: Scope, cards: Term) -> Phrase:
        return phrase(f"constant.{aspect}", subject=kind_of(scope, cards, determiner, subject=True))

    return wording


def _of_players(aspect: str, who: Wording) -> Wording:
    return lambda scope, players: phrase(f"constant.{aspect}", subject=who(scope, players))


def _of_keywords(aspect: str) -> Wording:
    def wording(scope: Scope, cards: Term, value: tuple[str, ...]) -> Phrase:
        subject = kind_of(scope, cards, "all", subject=True)
        return phrase(
            f"constant.{aspect}", subject=subject, keywords=joined([phrase(f"keyword.{name}", n="") for name in value])
        )

    return wording


def _toll(aspect: str) -> Wording:
    def wording(scope: Scope, cards: Term, players: Term, value: int) -> Phrase:
        require(players.name == "opponent", players)
        subject, amount = _player(scope, players), counted(value, unit("aember"))
        return phrase(f"constant.{aspect}", subject=subject, cards=kind_of(scope, cards, "a"), amount=amount)

    return wording


def _permission(aspect: str) -> Wording:
    """One that works `once` does so once in all if it is lasting, and else once a turn."""

    def wording(scope: Scope, cards: Term, players: Term, once: bool = False) -> Phrase:
        require(players.name == "you" and not (once and cards.name in REFERENCES), players)
        subject, allowed = _player(scope, players), kind_of(scope, cards, "single" if once else "bare")
        clause = phrase(f"constant.{aspect}", subject=subject, cards=allowed)
        return phrase("constant.each_turn", subject=clause) if once and not scope.lasting else clause

    return wording


def _key_cost(scope: Scope, players: Term, value: int | Term) -> Phrase:
    scope.subject, scope.opening = None, False
    payer = mention(scope, conditions.players(scope, players))
    n, each = rate(scope, value)
    amount = counted(abs(n), unit("aember"))
    return phrase("constant.key_cost", "less" * (n < 0), player=payer, n=abs(n), amount=amount, each=each)


def _refill(scope: Scope, players: Term, value: int | Term) -> Phrase:
    if isinstance(value, Term):
        require(players.name == "you", players)
        subject, scope.subject = _player(scope, players), None  # in Polish, the subject is the hand's limit
        n, each = rate(scope, value)
        return phrase("constant.refill_for_each", subject=subject, amount=counted(n, unit("card")), each=each)
    n = plain_number(value)
    amount = counted(abs(n), unit("card"))
    return phrase("constant.refill", "less" * (n < 0), subject=_player(scope, players), amount=amount)


def _fight_damage(scope: Scope, cards: Term, value: int | SetTo) -> Phrase:
    """A plain number changes the damage, and `SetTo` fixes it."""
    subject = kind_of(scope, cards, "every", subject=True)
    if isinstance(value, SetTo):
        n = plain_number(*value.args)
        return phrase("constant.fixed_fight_damage", subject=subject, n=n, amount=counted(n, unit("damage")))
    n = plain_number(value)
    return phrase(
        "constant.fight_damage", "less" * (n < 0), subject=subject, n=abs(n), amount=counted(abs(n), unit("damage"))
    )


def _enters_ready(scope: Scope, cards: Cards, players: Term, once: bool = False) -> Phrase:
    """Once, it is about the next card that is played. Otherwise it covers cards put into play as well."""
    require(players.name == "you" and (scope.lasting or not once), players)
    require(not any(term.name in (*REFERENCES, "friendly", "enemy") for term in cards.walk()), cards)
    if once:
        return phrase("constant.next_enters_ready", subject=kind_of(scope, cards, "next", subject=True))
    return phrase("constant.enters_ready", subject=kind_of(scope, cards & FRIENDLY, "bare", subject=True))


def _cannot_play(scope: Scope, cards: Term, players: Term) -> Phrase:
    return phrase("constant.cannot_play", subject=forbidden(scope, players), cards=kind_of(scope, cards, "bare"))


def _cannot_use(scope: Scope, cards: Term, players: Term | None = None) -> Phrase:
    if players is None:
        return _of_cards("cannot_use")(scope, cards)
    return phrase("constant.player_cannot_use", subject=forbidden(scope, players), cards=kind_of(scope, cards, "bare"))


def _cannot_attack(scope: Scope, cards: Term, value: Term) -> Phrase:
    subject = kind_of(scope, cards, "bare", subject=True)
    only = value.name == "not"
    targets = kind_of(scope, value.args[0] if only else value, "bare")
    return phrase("constant.attacks_only" if only else "constant.cannot_attack", subject=subject, cards=targets)


def _choice_of_house(aspect: str, who: Wording) -> Wording:
    def wording(scope: Scope, players: Term, value: str | None = None) -> Phrase:
        require(value or scope.house_named, "a house that was never named")
        house = phrase("part.house", house=house_name(value)) if value else phrase("part.that_house")
        return phrase(f"constant.{aspect}", subject=who(scope, players), house=house)

    return wording


def _of_one_card(aspect: str) -> Wording:
    def wording(scope: Scope, cards: Term) -> Phrase:
        require(cards.name in REFERENCES, cards)
        scope.subject = None
        return phrase(f"constant.{aspect}", cards=kind_of(scope, cards, "a"))

    return wording


CONSTANTS: Wordings[Phrase] = {
    **{aspect: _of_cards(aspect) for aspect in ("cannot_reap", "cannot_fight", "cannot_act", "blank")},
    **{aspect: _of_cards(aspect) for aspect in ("cannot_ready", "stays_exhausted", "cannot_exhaust", "damage_doubled")},
    **{aspect: _of_cards(aspect, "every") for aspect in ("must_fight", "flank", "switched", "destroyed_at_once")},
    "loses_traits": _of_cards("loses_traits", "all"),
    "controlled": _of_one_card("controlled"),
    **KEY_CONSTANTS,
    **FACE_CONSTANTS,
    **FIGHT_CONSTANTS,
    **{aspect: _of_keywords(aspect) for aspect in ("loses_keywords", "ignores_keywords")},
    **{aspect: _toll(aspect) for aspect in ("play_toll", "use_toll")},
    **{aspect: _permission(aspect) for aspect in ("may_play", "may_use", "may_reap", "may_fight", "may_play_or_use")},
    "must_choose": _choice_of_house("must_choose", _player),
    "cannot_choose": _choice_of_house("cannot_choose", forbidden),
    **{aspect: _of_players(aspect, _player) for aspect in ("skips_forge", "skips_ready", "skips_draw")},
    **{aspect: _of_players(aspect, forbidden) for aspect in ("cannot_raise_tide", "cannot_mulligan")},
    "cannot_forge": _of_players("cannot_forge", forbidden),
    "key_cost": _key_cost,
    "refill": _refill,
    **{aspect: _of_players(aspect, forbidden) for aspect in ("cannot_discard", "cannot_take_archives")},
    **{aspect: _of_players(aspect, _player) for aspect in ("top_card_shown", "haunted", "right_flank_barred")},
    **PLAY_CONSTANTS,
    **ICON_CONSTANTS,
    "fight_damage": _fight_damage,
    "enters_ready": _enters_ready,
    "cannot_play": _cannot_play,
    "cannot_use": _cannot_use,
    "cannot_attack": _cannot_attack,
}
