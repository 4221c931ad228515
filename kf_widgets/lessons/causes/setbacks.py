"""The events of a try that worked against the aims that it lost. No other line of the log is ever quoted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Event, Move
from kf_widgets.engine.state import State
from kf_widgets.lessons.causes.aims import Aim
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.deeds import FIZZLES, Deed, by_turns, name
from kf_widgets.lessons.causes.inquiry import Inquiry
from kf_widgets.lessons.causes.lines import Step
from kf_widgets.scripts.statements import SEATS

LEAVING = ("destroyed", "returned", "archived", "purged", "put_on_deck", "put_on_bottom", "shuffled_in", "grafted")
SHIELDS = ("armor", "eluded", "immune", "invulnerability", "invulnerable", "redirected", "rescued")
# Facts that only a card in play can make true.
OF_THE_TABLE = ("in_play", "is_ready", "on_flank", "are_neighbors", "attached", "power_of", "armor_of", "aember_on")


def told(*events: Event) -> Claim:
    return Claim("told", events[-1].rule, detail=events)


def _done_better(inquiry: Inquiry) -> list[Event]:
    """What the same move does on the way to the goal, if it is made there."""
    return [event for step in inquiry.way if step.is_like(inquiry.fatal) for event in step.events]


def departure(inquiry: Inquiry, card: Card) -> Event | None:
    """The event by which the card left play in the fatal move, unless it has come back."""
    left = (event for event in by_turns(inquiry.fatal.events, 0) if event.kind in LEAVING and card in event.cards)
    return None if card in inquiry.after.in_play or card not in inquiry.before.in_play else next(left, None)


def _blows(inquiry: Inquiry, card: Card) -> Iterator[Event]:
    """Each time that the card was damaged: in a fight, as the line that says by whom."""
    fight: Event | None = None
    for event in by_turns(inquiry.fatal.events, 0):
        if event.kind == "traded_blows" and card in (event.card, event.other):
            fight = event
        elif event.kind == "damaged" and event.card is card:
            yield fight if fight and not event.cause else event


def _downfalls(inquiry: Inquiry, cards: Sequence[Card]) -> Iterator[Claim]:
    by_ability: dict[Card, list[Card]] = {}
    for card in cards:
        if (event := departure(inquiry, card)) is None:
            continue
        if event.rule == "damage.destroys":
            yield told(*_blows(inquiry, card), event)
        elif event.kind == "destroyed" and event.cause and event.rule != "power.drop-destroys":
            by_ability.setdefault(event.cause, []).append(card)
        else:
            yield told(event)
    yield from (Claim("felled", None, cause, cards=victims) for cause, victims in by_ability.items())


def _harms(aim: Aim, event: Event, named: Sequence[Card]) -> bool:
    """Does the event itself move the aim's number the wrong way?"""
    kind, mine = event.kind, event.player == 0
    if aim.wants("more", "keys", who="you") and kind in ("short_of_key", "forge_barred"):
        # What step 1 comes to is told with the shortfall.
        return mine and (kind == "forge_barred" or bool(event.cause))
    if aim.gathers_aember:
        return bool(event.amount) and mine and kind in ("lost", "captured", "intercepted")
    if aim.denies_aember:
        return bool(event.amount) and not mine and kind in ("gained", "recovered", "was_paid")
    if aim.wants("less", "aember", who="you"):
        return bool(event.amount) and mine and kind in ("gained", "bonus", "stole", "recovered")
    if aim.wants("less", "chains"):
        return mine == (aim.fact.who == "you") and kind == "chains_gained"
    if aim.wants("less", "is_stunned"):
        return kind == "stunned" and event.card in named
    if aim.wants("less", "damage_on", "damage_taken"):
        return kind == "damaged" and event.card in named
    return False


def _with_its_source(event: Event, events: Sequence[Event]) -> Claim:
    """The log says where a gain or a loss comes from only in an earlier line."""
    abilities = (each for each in events if each.kind == "ability" and each.card is event.cause)
    return told(*islice(abilities, 0 if event.cards or event.kind == "short_of_key" else 1), event)


def _repriced(inquiry: Inquiry, aim: Aim) -> Iterator[Claim]:
    if (aim.fact.name in ("keys", "at_check") or aim.calls_check) and inquiry.after.turn == inquiry.before.turn:
        player = int(aim.denies_aember)
        before, after = (stats.key_cost(state, player) for state in (inquiry.before, inquiry.after))
        if (aim.denies_aember and after < before) or (aim.gathers_aember and after > before):
            yield Claim("repriced", "forge.current-cost", amount=after, bound=before, detail=player)


def to_keep(aim: Aim, named: Sequence[Card], state: State) -> Sequence[Card]:
    """The cards that the aim needs in play."""
    if aim.wants("more", *OF_THE_TABLE) or aim.wants("less", "destroyed"):
        return named
    return state.sides[0].battleline if aim.wants("more", "creatures", who="you") else ()


def harm(inquiry: Inquiry) -> Iterator[Claim]:
    """What the fatal move itself did against the aims, but for a price that it has on the way to the goal too."""
    events = list(by_turns(inquiry.fatal.events, 0))
    anyway = {(event.kind, event.amount, event.cause) for event in _done_better(inquiry)}
    for aim in inquiry.aims:
        named = aim.cards(inquiry.lines.start.story)
        yield from _downfalls(inquiry, to_keep(aim, named, inquiry.before))
        harmful = (x for x in events if _harms(aim, x, named) and (x.kind, x.amount, x.cause) not in anyway)
        yield from (_with_its_source(event, events) for event in harmful)
        yield from _repriced(inquiry, aim)
        if aim.wants("less", "happened") and not aim.part.holds(inquiry.fatal.to.story):
            counted = (x for x in events if x.kind in aim.fact.kinds and (not named or x.card in named))
            yield from (told(x) for x in counted if SEATS[aim.fact.who] in (None, x.player))


def blunted(inquiry: Inquiry) -> Iterator[Claim]:
    """What kept the fatal move from destroying a creature that had to go."""
    events = list(by_turns(inquiry.fatal.events, 0))
    any_enemy = any(aim.wants("less", "creatures", who="opponent") for aim in inquiry.aims)
    named = [card for aim in inquiry.aims if aim.destroys for card in aim.cards(inquiry.lines.start.story)]
    for card in inquiry.after.sides[1].battleline:
        fall = Deed("destroy", name(card))
        if not (any_enemy or card in named or inquiry.had_to_fall(fall)):
            continue
        shields = [event for event in events if event.kind in SHIELDS and event.card is card]
        wounded = any(event.kind == "damaged" and event.card is card for event in events)
        if any(event.kind == "token_spent" and event.card is card for event in events):
            yield Claim("warded", "ward.protects", card)
        elif shields:
            yield told(shields[0])
        elif wounded and card not in named and not inquiry.possible[fall] and fall in inquiry.lost(certain=False):
            damage, power = inquiry.after.damage.get(card, 0), stats.power(inquiry.after, card)
            yield Claim("survived", "damage.destroys", card, amount=damage, bound=power)


def fizzled(inquiry: Inquiry) -> Iterator[Claim]:
    """A part of the moved card's ability, or its attack, that did nothing, though it works on the way to the goal."""
    card, better = inquiry.moved, _done_better(inquiry)
    targets = [event.other for event in better if event.kind == "attacked"]
    for event in by_turns(inquiry.fatal.events, 0):
        wasted = event.kind in FIZZLES and (event.card if event.kind == "icon_idle" else event.cause) is card
        dodged = event.kind == "eluded" and event.other is card and event.card in targets
        if (wasted or dodged) and better and all(each.kind != event.kind for each in better):
            # The log's "is ready already" would be false by the end of a move that goes on to use the card.
            yield Claim("was_ready", event.rule, card, event.card) if event.kind == "already_ready" else told(event)


def unfulfilled(inquiry: Inquiry) -> list[Claim]:
    """The prophecy that was made active comes true on no line, and one does on the way to the goal."""

    def fulfilled(steps: Sequence[Step]) -> bool:
        return any(event.kind == "fulfilled" and event.player == 0 for step in steps for event in step.events)

    in_vain = fulfilled(inquiry.way) and not fulfilled(inquiry.lines.ahead(inquiry.fatal))
    return [Claim("unfulfilled", "prophecy.fulfill", inquiry.moved)] if in_vain else []


def doomed(inquiry: Inquiry) -> Iterator[Claim]:
    """A creature that had to be kept, which a card that the goal needed would now destroy on every line."""
    card = inquiry.moved
    kept = any(aim.wants("more", "creatures", who="you") or aim.wants("more", "in_play") for aim in inquiry.aims)
    if not kept or not card or card not in inquiry.after.in_play or not inquiry.needed:
        return
    later = inquiry.lines.ahead(inquiry.fatal)[1:]
    for threat in inquiry.after.sides[0].hand:
        plays = [step for step in later if step.move == Move("play", threat) and card in step.made.before.in_play]
        fallen = ({x.card for x in step.events if x.kind == "destroyed" and x.cause is threat} for step in plays)
        if plays and inquiry.needed[Deed("play", name(threat))] and all(card in each for each in fallen):
            yield Claim("doomed", None, threat, card)
