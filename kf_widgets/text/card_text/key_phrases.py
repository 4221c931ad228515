"""What is said of keys: their colors, and the constant abilities about paying for them and winning."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.text.card_text.numbers import counted, unit
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.picks import kind_of
from kf_widgets.text.card_text.players import as_subject, player, whose
from kf_widgets.text.card_text.references import REFERENCES
from kf_widgets.text.card_text.scope import Scope, Wordings, is_word, operands, require


def colored_key(color: str) -> Phrase:
    return phrase(f"key.{color}", "sg", noun=unit("key"))


def key_condition(scope: Scope, term: Term, negated: bool) -> Phrase:
    scope.subject, scope.opening = None, False
    if term.name == "color_in_common":
        return phrase("condition.color_in_common", "negated" * negated)
    color, owner = term.args
    if owner.name == "each_player":
        return phrase("condition.anyone_has_key", "negated" * negated, key=colored_key(color))
    return phrase("condition.has_key", "negated" * negated, key=whose(scope, colored_key(color), player(scope, owner)))


def _spendable(scope: Scope, cards: Term, players: Term | None = None) -> Phrase:
    """With no player named it is the cards' controller, who is you only for your own cards."""
    known = cards.name in REFERENCES
    require(known or players is not None or any(is_word(part, "friendly") for part in operands(cards, "and")), cards)
    require(players is None or players.name in ("you", "opponent"), players)
    scope.subject = None
    holders = kind_of(scope, cards, "a" if known else "bare")
    return phrase("constant.spendable_by_them" if is_word(players, "opponent") else "constant.spendable", cards=holders)


def _spent_as_aember(scope: Scope, cards: Term) -> Phrase:
    require(cards.name == "self", cards)
    return phrase("constant.spent_as_aember")


def _for_you(aspect: str, of: str) -> Wordings[Phrase]:
    def wording(scope: Scope, players: Term, value: int) -> Phrase:
        require(players.name == "you" and "you" in scope.you, players)
        return phrase(f"constant.{aspect}", n=value, amount=counted(value, unit(of)))

    return {aspect: wording}


def _color_cost(scope: Scope, value: tuple[str, int]) -> Phrase:
    color, n = value
    return phrase("constant.color_cost", key=colored_key(color), n=n, amount=counted(n, unit("aember")))


def _additional_key(scope: Scope, players: Term) -> Phrase:
    return phrase("constant.additional_key", subject=as_subject(scope, player(scope, players)))


KEY_CONSTANTS: Wordings[Phrase] = {
    "spendable": _spendable,
    "spent_as_aember": _spent_as_aember,
    **_for_you("spends_their_aember", "aember"),
    **_for_you("keys_to_win", "key"),
    "color_cost": _color_cost,
    "additional_key": _additional_key,
}
