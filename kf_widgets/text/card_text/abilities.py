"""Whole abilities: those with a lead-in, rules of play, and constant and triggered ones with their conditions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.engine.abilities import KEYWORDS, ConstantAbility, LeadInAbility
from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import SELF, when
from kf_widgets.text.card_text.amounts import TOKENS_ON, rate
from kf_widgets.text.card_text.clauses import governed, one_sentence, tell
from kf_widgets.text.card_text.conditions import condition, state_of
from kf_widgets.text.card_text.constants import CONSTANTS
from kf_widgets.text.card_text.descriptions import describe, keyword, measure
from kf_widgets.text.card_text.icons import enhancements
from kf_widgets.text.card_text.numbers import counted, counter, unit
from kf_widgets.text.card_text.phrase import Phrase, grammar, joined, phrase, sentence
from kf_widgets.text.card_text.picks import kind_of
from kf_widgets.text.card_text.references import just_spoken_of, known_as, refer_as_subject
from kf_widgets.text.card_text.replacements import REPLACEMENTS, replacement
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, call, is_word, operands, require, word
from kf_widgets.text.card_text.triggers import MOMENTS, OCCASIONS, says_which_house
from kf_widgets.text.card_text.verbs import VERBS
from kf_widgets.text.language import say

_ON_YOUR_TURN = {"scrap", "play", "reap", "fight", "before_fight", "action", "omni"}
_SCOPE = ("cards", "players", "condition", "once")
_NAMING = ("choose_house", "choose_player", "name_card", "name_trait")
_HOOKS = {"may_play_or_use": {"may_play", "may_use"}}


def gained_abilities(ability: Term) -> list[Term]:
    """The abilities, other than keywords, that a `gets` gives."""
    given = (each for value in ability.options.values() if isinstance(value, tuple) for each in value)
    return list(dict.fromkeys(given)) if ability.name == "gets" else []


def _keyword(scope: Scope, name: str, value: int | Term) -> Phrase:
    if isinstance(value, int):
        return keyword(name, value)
    if value.name == "power":
        return phrase("gift.keyword_x", keyword=phrase(f"keyword.{name}", n="X"), value=measure(scope, value))
    n, each = rate(scope, value)
    return phrase("gift.keyword_each", keyword=keyword(name, n), each=each)


def _gets(scope: Scope, cards: Term, **gifts: Any) -> Phrase:
    amounts = (term for each in gifts.values() if isinstance(each, Term) for term in each.walk())
    card_by_card = any(term.name in TOKENS_ON for term in amounts)
    subject = kind_of(scope, cards, "every" if card_by_card else "all", subject=True)
    gainer = just_spoken_of(scope)
    scope.candidate = gainer if "sg" in subject else None
    numbers, gains = [], []
    for name, value in gifts.items():
        if name in ("power", "armor"):
            n, each = rate(scope, value)
            numbers.append(phrase(f"gift.{name}", n=f"{n:+}".replace("-", "−"), each=each))
        elif name in KEYWORDS:
            gains.append(_keyword(scope, name, value))
        else:
            require(isinstance(value, tuple), name)
            for given in value:
                hooks = {hook for hook, others in gifts.items() if isinstance(others, tuple) and given in others}
                require(hooks == (set(given.args[0]) if isinstance(given, LeadInAbility) else {"standing"}), given)
                giver = known_as("self", "upgrade") if cards.name == "host" else known_as("origin", "card")
                inner = Scope(scope.effects, gained_by=gainer.head, cards={"origin": giver})
                text = ability_words(inner, given).removesuffix(".")
                if (quoted := phrase("gift.ability", text=phrase("gift.quotation", text=text))) not in gains:
                    gains.append(quoted)
    parts = [phrase(f"gift.{verb}", gifts=joined(each)) for verb, each in (("has", numbers), ("gains", gains)) if each]
    require(parts, "a gift of nothing")
    return phrase("constant.gets", subject=subject, gifts=joined(parts, "and" if len(numbers) < 2 else "and_also"))


def _statement(scope: Scope, ability: Term, parts: dict[str, Any]) -> list[Phrase]:
    if ability.name == "gets":
        return [call(_gets, scope, **parts)]
    hooks = {name: parts.pop(name) for name in list(parts) if name not in _SCOPE}
    if ability.name in REPLACEMENTS:
        return replacement(scope, hooks, parts)
    require(ability.name in CONSTANTS and set(hooks) == _HOOKS.get(ability.name, {ability.name}), ability)
    values = [value for value in hooks.values() if value is not None]
    require(len(hooks) == 1 or not values, ability)
    statement = call(CONSTANTS[ability.name], scope, **parts, **({"value": values[0]} if values else {}))
    return [statement.marked("once" * ("once" in parts))]


def _triggered(scope: Scope, ability: Term, parts: dict[str, Any]) -> list[Phrase]:
    effect = parts.pop(ability.name)
    inner = Scope(scope.effects, scope.gained_by, house_named=scope.house_named, opening=scope.opening)
    inner.cards = {name: cards for name, cards in scope.cards.items() if name in ("self", "host", "origin")}
    inner.last, inner.called_it = scope.last, scope.called_it
    occasion = call(OCCASIONS[ability.name], inner, **parts)
    scope.last = None
    # An ability that is all the trigger's can take several sentences. A lasting one shares its text with other steps.
    steers = any(step.name not in VERBS for step in operands(effect, "then")[1:])
    steers |= effect.name in _NAMING or (effect.name == "when" and len(effect.args) > 2)
    sentences = tell(inner, effect) if steers and not scope.lasting else one_sentence(inner, effect)
    return governed("flow.whenever", sentences, *occasion.features & {"second", "opponent"}, occasion=occasion)


def standing(scope: Scope, ability: Term) -> list[Phrase]:
    """A constant or triggered ability, with the conditions under which it works."""
    require(isinstance(ability, ConstantAbility) and not ability.args, ability)
    parts = dict(ability.options)
    holds = parts.get("condition")
    in_the_occasion = holds is not None and (says_which_house(ability.name, holds) or holds.name == "is_this_upgrade")
    holds = None if holds is None or in_the_occasion else parts.pop("condition")
    if holds is not None and ability.name in (*MOMENTS, "house_chosen"):  # at one moment, "while" is "if"
        parts[ability.name], holds = when(holds, parts[ability.name]), None
    clauses = [] if holds is None else [condition(scope, holds)]
    if "cards" in parts and ability.name not in OCCASIONS and (state := state_of(scope, parts["cards"])):
        clauses.append(state)
        parts["cards"] = operands(parts["cards"], "and")[0]
    sentences = _triggered(scope, ability, parts) if ability.name in OCCASIONS else _statement(scope, ability, parts)
    if holds is not None and holds.name == "your_turn" and len(clauses) == 1:
        return governed("flow.on_your_turn", sentences)
    if holds is not None and holds.name == "not" and is_word(holds.args[0], "your_turn") and len(clauses) == 1:
        return governed("flow.on_their_turn", sentences)
    if clauses and ability.name == "destroyed_at_once":
        return governed("flow.when", sentences, condition=joined(clauses))
    return governed("flow.as_long_as", sentences, condition=joined(clauses)) if clauses else sentences


def _only_if(scope: Scope, holds: Term) -> Phrase:
    if holds.name == "never":
        return phrase("play_rule.never")
    scope.own_turn, scope.opening = True, False
    return phrase("play_rule.only_if", condition=condition(scope, holds))


def _copies(scope: Scope, cards: Term) -> Phrase:
    return phrase("play_rule.copies", cards=describe(scope, cards, single=True).quantified(scope, "one"))


def _provided(scope: Scope, holds: Term, then: Callable[[], Phrase]) -> Phrase:
    scope.own_turn, scope.opening = True, False
    return phrase("flow.when", condition=condition(scope, holds), effect=then())


def _enters_ready(scope: Scope, only_if: Term | None = None) -> Phrase:
    if only_if is not None:
        return _provided(scope, only_if, lambda: _enters_ready(scope))
    return phrase("play_rule.enters_ready", subject=refer_as_subject(scope, SELF))


def _enters_with(scope: Scope, token: str, only_if: Term | None = None) -> Phrase:
    if only_if is not None:
        return _provided(scope, only_if, lambda: _enters_with(scope, token))
    subject = refer_as_subject(scope, SELF)
    if f"play_rule.enters_{token}" in grammar().entries:
        return phrase(f"play_rule.enters_{token}", subject=subject)
    return phrase("play_rule.enters_with", subject=subject, amount=counted(1, counter(token)))


def _attaches_to(scope: Scope, cards: Term) -> Phrase:
    return phrase("play_rule.attaches_to", cards=kind_of(scope, cards, "a"))


def _as_upgrade(scope: Scope, ability: Term, *, rule: str = "as_upgrade") -> Phrase:
    scope.opening = False
    statement, *rest = standing(scope, ability)
    require(not rest, ability)
    return phrase(f"play_rule.{rule}", effect=statement)


def _from_discard(scope: Scope, ability: Term, *others: Term) -> Phrase:
    refer_as_subject(scope, SELF)
    scope.cards["self"].name = scope.cards["self"].name.marked("yours")
    statement, *rest = standing(scope, ability)
    require(not rest and not others, ability)
    return phrase("play_rule.from_discard", effect=statement)


def _says(name: str) -> Callable[[Scope], Phrase]:
    return lambda scope: phrase(f"play_rule.{name}")


_PLAY_RULES: Wordings[Phrase] = {
    **{name: _says(name) for name in ("kept_in_hand", "archived_face_up", "opens_archives")},
    "from_discard": _from_discard,
    "enters_ready": _enters_ready,
    "enters_with": _enters_with,
    "costs": lambda scope, aember: phrase("play_rule.costs", amount=counted(aember, unit("aember"))),
    "enhance": enhancements,
    "only_if": _only_if,
    "copies": _copies,
    "as_upgrade": _as_upgrade,
    "once_attached": lambda scope, ability: _as_upgrade(scope, ability, rule="once_attached"),
    "attaches_to": _attaches_to,
}


def with_lead_in(labels: tuple[str, ...], text: str) -> str:
    """Put "Play/Reap:" before the text, or the opening words of an ability whose moment has no such label."""
    if f"lead_in.{labels[0]}" in grammar().entries:
        require(len(labels) == 1, labels)
        return sentence(phrase(f"lead_in.{labels[0]}", text=text[0].lower() + text[1:].removesuffix(".")))
    return f"{'/'.join(say(f'words.label.{label}') for label in labels)}: {text}"


def _led_in(scope: Scope, labels: tuple[str, ...], effect: Term) -> list[Phrase]:
    scope.own_turn = set(labels) <= _ON_YOUR_TURN
    if set(labels) <= {"fight", "before_fight"}:
        scope.cards["foe"] = known_as("target")
    elif labels == ("destroys_foe",):
        scope.cards["foe"] = known_as("destroyed")
    elif labels == ("armor_prevents",):
        scope.outcome = LastVerb("prevent", unit="damage")
    if f"lead_in.{labels[0]}" in grammar().entries:
        scope.opening = False
        return one_sentence(scope, effect)
    return tell(scope, effect)


def ability_words(scope: Scope, ability: Term) -> str:
    if isinstance(ability, LeadInAbility):
        labels, effect = ability.args
        return with_lead_in(labels, " ".join(map(sentence, _led_in(scope, labels, effect))))
    sentences = (
        standing(scope, ability) if isinstance(ability, ConstantAbility) else [word(_PLAY_RULES, scope, ability)]
    )
    return " ".join(map(sentence, sentences))
