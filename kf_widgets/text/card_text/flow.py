"""The words that steer an effect: "then", "may", "if", "for each", "pick"."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import NEIGHBORS
from kf_widgets.text.card_text.amounts import for_each
from kf_widgets.text.card_text.clauses import begin_clause, governed, in_turn, one_sentence, tell
from kf_widgets.text.card_text.conditions import condition, players
from kf_widgets.text.card_text.numbers import counted, unit
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, joined, phrase, sentence
from kf_widgets.text.card_text.picks import PICKS, noun_phrase
from kf_widgets.text.card_text.players import player, whose
from kf_widgets.text.card_text.scope import Scope, Wordings, is_word, operands, require, word
from kf_widgets.text.card_text.verbs import VERBS

_NAMED = ("it", "that_house", "that_player", "that_name", "that_trait", "that_type", "x")


def _acts_on(step: Term, *names: str) -> bool:
    return step.name in VERBS and any(is_word(part, *names) for part in (*step.args, *step.options.values()))


def _then(scope: Scope, *steps: Term) -> list[Phrase]:
    """A sentence for each step, but one that goes on with the same card goes on with the sentence."""
    sentences: list[Phrase] = []
    for step in steps:
        same_card = [name for name, cards in scope.cards.items() if cards is scope.last]
        before = sentences[-1].features if sentences else frozenset()
        if before >= {"simple", "order"} and not before & {"joined", "open_ended"} and _acts_on(step, *same_card):
            first, *rest = tell(scope, step)
            sentences[-1:] = [in_turn([sentences[-1], first]), *rest]
            continue
        scope.begin_sentence()
        first, *rest = tell(scope, step)
        if "conditional" in before and not first.features & {"dependent", "conditional"}:
            first = phrase("flow.either_way", subject=first)
        sentences += [first, *rest]
    return sentences


@contextmanager
def _in_mood(scope: Scope, mood: str | None) -> Iterator[None]:
    outer, scope.mood = scope.mood, mood
    yield
    scope.mood = outer


@contextmanager
def branch(scope: Scope) -> Iterator[None]:
    """What may not happen leaves nothing for later words to refer to."""
    cards = dict(scope.cards)
    yield
    if scope.cards.get("it") is not cards.get("it"):
        del scope.cards["it"]
    scope.outcome = scope.may_destroy = None


def _either_of(scope: Scope, *effects: Term) -> list[Phrase]:
    """The options of a "may": "you may do this, or do that"."""
    options = []
    for effect in effects:
        with branch(scope):
            option, *rest = one_sentence(scope, effect)
        require(not rest and "joined" not in option, effect)
        options.append(option)
    return [joined(options, "or_else")]


def _may(scope: Scope, effect: Term) -> list[Phrase]:
    require(not scope.mood and "you" in scope.you, "a choice within a choice")
    with _in_mood(scope, "inf"):
        sentences = (
            word({"either": _either_of}, scope, effect) if effect.name == "either" else one_sentence(scope, effect)
        )
    require("inf" in sentences[0], effect)
    return governed("flow.may", sentences, "you", "second")


def _when(scope: Scope, holds: Term, then: Term, otherwise: Term | None = None) -> list[Phrase]:
    # "If that destroys it" and the like can only follow from the sentence before.
    reached = holds.name in ("ge", "gt", "eq") and is_word(holds.args[0], "that_many")
    not_done = holds.name == "not" and is_word(holds.args[0], "you_did")
    follows = otherwise is None and (holds.name == "it_is_destroyed" or reached or not_done)
    if follows:
        scope.begin_sentence()
    require(follows or not scope.mood, "a condition within a choice")
    clause = condition(scope, holds)
    last, outcome = scope.last, scope.outcome
    with _in_mood(scope, None), branch(scope):
        sentences = governed("flow.when", one_sentence(scope, then), "conditional", condition=clause)
    if follows and (not_done or "negated" not in clause):
        sentences[0] = sentences[0].marked("dependent")
    if otherwise is not None:
        require(len(sentences) == 1 and "conditional" not in sentences[0].values["effect"], "otherwise, of which if?")
        scope.begin_sentence()
        scope.last, scope.outcome = last if last is scope.last else None, outcome
        scope.named = None if scope.named and "each_player" in scope.named else scope.named
        with branch(scope):
            sentences += governed("flow.otherwise", one_sentence(scope, otherwise), "conditional")
    return sentences


def _if_you_do(scope: Scope, then: Term, otherwise: Term | None = None) -> list[Phrase]:
    require(scope.outcome and scope.actor == scope.you and "you" in scope.you, "if you do what?")
    befell = "befell" * (scope.outcome is not None and scope.outcome.verb == "lose")
    scope.begin_sentence()
    with _in_mood(scope, None), branch(scope):
        sentences = governed("flow.if_you_do", one_sentence(scope, then), "dependent", "conditional", befell)
    if otherwise is not None:
        require(len(sentences) == 1 and "conditional" not in sentences[0].values["effect"], "otherwise, of which if?")
        scope.begin_sentence()
        scope.last = None
        with _in_mood(scope, None), branch(scope):
            sentences += governed("flow.otherwise", one_sentence(scope, otherwise), "dependent", "conditional")
    return sentences


def _either(scope: Scope, *effects: Term) -> list[Phrase]:
    """In one sentence if each option is a plain order, and else as a numbered list."""
    require(not scope.mood, "a choice within a choice")
    with suppress(NoPhrase):
        _either_or(replace(scope, cards=dict(scope.cards)), effects)
        return _either_or(scope, effects)
    options = []
    for number, effect in enumerate(effects, 1):
        scope.begin_sentence()
        scope.last = None
        with branch(scope):
            text = " ".join(map(sentence, tell(scope, effect)))
        options.append(phrase("flow.option", n=number, text=text).spelled(frozenset()))
    return [phrase("flow.options", "open_ended", options=" ".join(options).removesuffix("."))]


def _either_or(scope: Scope, effects: tuple[Term, ...]) -> list[Phrase]:
    options = []
    for effect in effects:
        with _in_mood(scope, "order"), branch(scope):
            option, *rest = one_sentence(scope, effect)
        require(not rest and "order" in option and "joined" not in option, effect)
        options.append(option)
    return [phrase("flow.either", "open_ended", options=joined(options, "or_else"))]


def pick_first(scope: Scope, pick: Term) -> Phrase:
    """ "Pick one creature", as a sentence of its own."""
    subject, cards = begin_clause(scope), noun_phrase(scope, pick, use="in")
    require(not scope.repeats, pick)
    scope.begin_sentence()
    return phrase("clause.whole", "open_ended", subject=subject, predicate=phrase("verb.pick", cards=cards))


def _choose(scope: Scope, pick: Term, then: Term) -> list[Phrase]:
    steps = operands(then, "then")
    # With nothing to pick nothing follows, which goes without saying only for steps that are about the pick.
    require(all(any(term.name == "it" for term in step.walk()) for step in steps), then)
    if _acts_on(steps[0], "it"):
        scope.unspoken_pick = pick
        sentences = tell(scope, then)
        require(scope.unspoken_pick is None, pick)
        return sentences
    return [pick_first(scope, pick), *_following(scope, then)]


def _one_at_a_time(scope: Scope, cards: Term, effect: Term) -> list[Phrase]:
    require(_acts_on(effect, "it") and not any(term.name in PICKS for term in (*cards.walk(), *effect.walk())), effect)
    scope.unspoken_pick = cards
    with branch(scope):
        sentences = one_sentence(scope, effect)
    scope.cards.pop("it", None)
    return governed("flow.one_at_a_time", sentences)


def after_naming(scope: Scope, subject: Phrase, predicate: Phrase, then: Term) -> list[Phrase]:
    scope.begin_sentence()
    return [phrase("clause.whole", "open_ended", subject=subject, predicate=predicate), *_following(scope, then)]


def _following(scope: Scope, then: Term) -> list[Phrase]:
    """Steps that are all about what was just named or picked plainly depend on that."""
    depends = all(any(term.name in _NAMED for term in step.walk()) for step in operands(then, "then"))
    return [each.marked("dependent" * depends) for each in tell(scope, then)]


def _choose_house(scope: Scope, then: Term, of: Term | None = None) -> list[Phrase]:
    subject, scope.house_named = begin_clause(scope), True
    if of is None:
        return after_naming(scope, subject, phrase("verb.name_house"), then)
    deck = whose(scope, phrase("pile.deck", "sg"), player(scope, of))
    return after_naming(scope, subject, phrase("verb.name_house_of", deck=deck), then)


def _choose_player(scope: Scope, then: Term, among: Term | None = None) -> list[Phrase]:
    subject, scope.that_player = begin_clause(scope), lambda: phrase("player.that")
    if among is None:
        return after_naming(scope, subject, phrase("verb.pick_player"), then)
    require(among.name == "players_who", among)
    return after_naming(scope, subject, phrase("verb.pick", cards=players(scope, among)), then)


def _repeat(scope: Scope, times: int | Term, effect: Term) -> list[Phrase]:
    scope.subject = scope.you if effect.name in VERBS and effect.name != "capture" else None
    if isinstance(times, int):
        each = counted(times, unit("time"), "amount.times")
    else:
        each = phrase("amount.x", things=unit("time")) if times.name == "x" else for_each(scope, times)
    scope.subject = None
    with branch(scope):
        clause, *rest = one_sentence(scope, effect)
    require(not rest, effect)
    return [phrase("flow.for_each", "open_ended", each=each, subject=clause)]


def _repeat_while(scope: Scope, effect: Term, again: Term) -> list[Phrase]:
    require(not scope.mood, "a repeat within a choice")
    with branch(scope):
        is_plain = all(step.name in VERBS for step in operands(effect, "then"))
        first, *rest = one_sentence(scope, effect) if is_plain else tell(scope, effect)
        scope.begin_sentence()
        repeat = phrase("flow.repeat_all_while" if rest else "flow.repeat_while", condition=condition(scope, again))
        return [first.marked("open_ended"), *rest, repeat]


def _as_player(scope: Scope, who: Term, effect: Term) -> list[Phrase]:
    """Only an effect whose clauses name who acts, or its reader would never learn that it isn't them."""
    require(all(step.name in VERBS for step in operands(effect, "then")), effect)
    you, scope.you = scope.you, players(scope, who)
    require(scope.you != you, who)
    sentences = one_sentence(scope, effect)
    scope.you, scope.outcome, scope.may_destroy = you, None, None
    return [sentences[0].marked("open_ended"), *sentences[1:]]


FLOW: Wordings[list[Phrase]] = {
    "then": _then,
    "may": _may,
    "when": _when,
    "if_you_do": _if_you_do,
    "either": _either,
    "choose": _choose,
    "choose_house": _choose_house,
    "choose_player": _choose_player,
    "repeat": _repeat,
    "repeat_while": _repeat_while,
    "each_neighbor": lambda scope, effect: _one_at_a_time(scope, NEIGHBORS, effect),
    "one_at_a_time": _one_at_a_time,
    "as_player": _as_player,
}
