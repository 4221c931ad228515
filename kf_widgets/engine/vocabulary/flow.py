"""Words that steer an ability: "may", "if", "for each", "choose"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rounds import Rounds
from kf_widgets.engine.rules.house_choice import nameable
from kf_widgets.engine.terms import Cards, Condition, Context, Effect, Number, Players, number
from kf_widgets.engine.vocabulary.picks import Declined, one
from kf_widgets.engine.vocabulary.words import condition, targets_of, tell_condition_unmet, tell_nothing_counted

# No ability of the game can honestly repeat this often: every round takes a card or a token from somewhere.
MOST_REPEATS = 100
ORDINALS = ("first", "second", "third")

# Whether the effect before was done in full.
YOU_DID = condition("you_did", lambda context: context.complete)


def _starts_with_a_pick(effect: Effect) -> bool:
    first = effect.steps[0]
    return any(isinstance(part, Cards) and part.name == "one" for part in (*first.args, *first.options.values()))


def acted_on(effect: Effect) -> Cards | None:
    """Of a single verb such as `exalt(IT)` or `purge(IT & DISCARD)`: the cards, which an earlier word has fixed."""
    if len(effect.args) != 1 or not isinstance(cards := effect.args[0], Cards):
        return None
    return cards if (cards.args[0] if cards.name == "and" else cards).name == "it" else None


def may(effect: Effect) -> Effect:
    """If the effect begins by picking a card, declining is one more answer to that question."""
    by_picking = _starts_with_a_pick(effect)
    subject = acted_on(effect)

    def is_taken(context: Context) -> bool:
        if subject is not None and not targets_of(context, subject):
            return False
        if context.run.ask("may", "ability.mandatory", ("yes", "no"), effects=(offer,)) == "yes":
            return True
        context.run.tell("declined", "ability.mandatory", context.state.active)
        return False

    def resolve(context: Context) -> None:
        try:
            context.may_decline = by_picking
            if not by_picking and not is_taken(context):
                raise Declined
            context.complete = True
            effect.resolve(context)
        except Declined:
            context.did(0, False)
        context.may_decline = False

    offer = Effect(resolve, "may", effect)
    return offer


def choose(cards: Cards, then: Effect, *, to: str = "choose") -> Effect:
    """Pick one card, which is `IT` for what follows. With none to pick, nothing follows.

    `to` names the words with which the prompt says what the card is picked for.
    """
    pick = one(cards)

    def resolve(context: Context) -> None:
        context.verb = to
        if targets_of(context, pick):
            then.resolve(context)

    return Effect(resolve, "choose", pick, then)


def holding(pick: Cards, then: Effect, *, to: str = "choose") -> Effect:
    """Make a pick of several cards, which are `IT` for what follows."""

    def resolve(context: Context) -> None:
        context.verb = to
        pick.find(context)
        then.resolve(context)

    return Effect(resolve, "holding", pick, then)


def choose_player(then: Effect, among: Players | None = None) -> Effect:
    """The player is `THAT_PLAYER` for what follows. With none `among` whom to choose, nothing follows."""

    def resolve(context: Context) -> None:
        seats = {"opponent": 1 - context.state.active, "you": context.state.active}
        if answers := [word for word, seat in seats.items() if among is None or seat in among.find(context)]:
            context.player = seats[context.run.ask("player", "choice.active-player", answers)]
            then.resolve(context)
        else:
            tell_condition_unmet(context)

    return Effect(resolve, "choose_player", then, *([] if among is None else [among]))


def choose_house(then: Effect, of: Players | None = None) -> Effect:
    """Any house, or one on a player's identity card."""

    def resolve(context: Context) -> None:
        houses = context.state.sides[of.find(context)[0]].houses if of is not None else nameable(context.state)
        context.house = context.run.ask("house", "choice.active-player", houses)
        context.run.tell("named_house", "choice.active-player", context.state.active, detail=context.house)
        then.resolve(context)

    return Effect(resolve, "choose_house", then, *([] if of is None else [of]))


def options_of(effects: Sequence[Effect]) -> dict[str, Effect]:
    """Those of a "choose one", by the answers that pick them."""
    by_name = {effect.steps[0].name: effect for effect in effects}
    return by_name if len(by_name) == len(effects) else dict(zip(ORDINALS[: len(effects)], effects, strict=True))


def either(*effects: Effect) -> Effect:
    """ "Choose one". The answers are the names of the effects' first verbs or, if two are alike, `ORDINALS`."""
    by_name = options_of(effects)

    def resolve(context: Context) -> None:
        by_name[context.run.ask("either", "choice.active-player", list(by_name), effects=effects)].resolve(context)

    return Effect(resolve, "either", *effects)


def when(condition: Condition, then: Effect, otherwise: Effect | None = None) -> Effect:
    """If, then and otherwise, as in `when(THEIR_AEMBER > 3, steal(2), gain(1))`."""

    def resolve(context: Context) -> None:
        if condition.holds(context):
            then.resolve(context)
        elif otherwise is not None:
            otherwise.resolve(context)
        else:
            tell_condition_unmet(context)
            context.did(0, False)

    return Effect(resolve, "when", condition, then, *([] if otherwise is None else [otherwise]))


def if_you_do(then: Effect, otherwise: Effect | None = None) -> Effect:
    """Only if the effect before it was done in full, as in `lose(1) >> if_you_do(draw(2))`."""

    def resolve(context: Context) -> None:
        if context.complete:
            then.resolve(context)
        elif otherwise is not None:
            otherwise.resolve(context)
        else:
            context.run.tell("not_done", "ability.if-you-do", context.you)

    return Effect(resolve, "if_you_do", then, *([] if otherwise is None else [otherwise]))


def if_you_do_not(then: Effect) -> Effect:
    """Only if the effect before it was not done in full."""
    return when(~YOU_DID, then)


def repeat(times: Number, effect: Effect) -> Effect:
    """Count first, then resolve once for each (ability.for-each)."""

    def resolve(context: Context) -> None:
        wanted = number(context, times)
        if wanted <= 0:
            tell_nothing_counted(context)
        with Rounds(context, effect) as rounds:
            for _ in range(wanted):
                effect.resolve(context)
                rounds.end_one()

    return Effect(resolve, "repeat", times, effect)


def repeat_while(effect: Effect, again: Condition) -> Effect:
    """ "Repeat this effect if…", for as long as the card stays and each round changes something (ability.repeat)."""

    def resolve(context: Context) -> None:
        state = context.state
        began_in = state.zone(context.card)  # an action's ability, a "Scrap:" or a borrowed one begins out of play
        with Rounds(context, effect) as rounds:
            for _ in range(MOST_REPEATS):
                before = state.copy()
                effect.resolve(context)
                rounds.end_one()
                stays = context.card in state.in_play or state.zone(context.card) == began_in
                if not stays or state.is_like(before) or not again.holds(context):
                    return

    return Effect(resolve, "repeat_while", effect, again)


def one_at_a_time(cards: Cards, effect: Effect, up_to: int | None = None) -> Effect:
    """Resolve the effect with each of the cards as `IT`, picking the next only when the last is over.

    The cards are counted at the start. With `up_to`, they are looked for afresh, and the player may stop early.
    """

    def resolve(context: Context) -> None:
        counted: list[Any] = list(targets_of(context, cards))
        done: list[Card] = []
        while len(done) != up_to:
            left = [card for card in (cards.find(context) if up_to else counted) if card not in done]
            if not left:
                return
            card: Any = context.run.ask(
                "next", "ability.for-each", [*left, "done"] if up_to else left, picked=tuple(done)
            )
            if card == "done":
                return
            done.append(card)
            context.it = (card,)
            effect.resolve(context)

    return Effect(resolve, "one_at_a_time", cards, effect, *([up_to] if up_to else []))


def as_player(players: Players, effect: Effect) -> Effect:
    """Resolve the effect with each of the players as "you"."""

    def resolve(context: Context) -> None:
        you, found = context.you, players.find(context)
        if not found:
            tell_condition_unmet(context)
        for player in found:
            context.you = player
            effect.resolve(context)
        context.you = you

    return Effect(resolve, "as_player", players, effect)
