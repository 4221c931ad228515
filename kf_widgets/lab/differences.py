"""How one table differs from another, in a few words for each change."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.key_colors import shown_colors
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.piles import order_is_read, top_is_read
from kf_widgets.engine.sides import HIDDEN_ZONES
from kf_widgets.engine.state import State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.sight import Sight, as_players_count_them, face_of
from kf_widgets.game.table import CardView
from kf_widgets.text.catalogue import FALLBACK, lookup
from kf_widgets.text.language import say
from kf_widgets.text.lasting_summaries import lasting_summary
from kf_widgets.text.names import house_name, keyword_name, listed, title, token_name
from kf_widgets.text.seats import you
from kf_widgets.text.sentences import lasting_sentence


def differences(before: Sight, after: Sight) -> list[str]:
    found = [*_turn(before, after), *_numbers(before, after)]
    for card in after.state.place:
        if change := _card(before, after, card):
            found.append(change)
    found += [*_hidden_piles(before, after), *_lines(before, after), *_discard_orders(before, after)]
    begun = as_players_count_them(tuple(each for each in after.state.lasting if each not in before.state.lasting))
    found += [say("table.lasting", text=lasting_summary(each) or lasting_sentence(each)) for each in begun]
    return [text if n == 1 else say("changes.times", text=text, n=n) for text, n in Counter(found).items()]


def told_apart(state: State, card: Card, viewer: int, numbered: bool = False) -> str:
    """The title of a card in play, with whose it is, and which, if another in play has that title too."""
    twins = [each for each in state.in_play if each is not card and title(each) == title(card)]
    if card not in state.in_play or not twins:
        return title(card)
    player = state.in_play[card]
    line = state.sides[player].battleline
    if card in line:
        return say("outcomes.copy", card=title(card), you=you(player, viewer, numbered), n=line.index(card) + 1)
    if holder := state.holder.get(card):
        return say("outcomes.copy_on", card=title(card), holder=told_apart(state, holder, viewer, numbered))
    return say("outcomes.whose", card=title(card), you=you(player, viewer, numbered))


def lasting_marks(state: State) -> Iterator[tuple[Card, str]]:
    """What no token shows, but the rest of the turn depends on."""
    for card, mark in sorted(((card, mark) for mark, card in set(state.marks)), key=lambda each: each[1]):
        if mark == "spent" or (mark == "attacked" and stats.keyword(state, card, "elusive")):
            yield card, mark


def discards_in_order(state: State, seat: int) -> Pile:
    """As much of the discard pile, from the top, as some card of this game goes by the order of."""
    pile = state.sides[seat].discard
    return pile if order_is_read(state, seat) else pile[:1] if top_is_read(state, seat) else ()


def _turn(before: Sight, after: Sight) -> Iterator[str]:
    old, new = before.state, after.state
    if new.winner is not None:
        yield say("table.won", you=after.you(new.winner))
    elif new.active != old.active:
        yield say("changes.turn", you=after.you(new.active))
    elif new.house and new.house != old.house:
        yield say("changes.house", house=house_name(new.house))
    if new.tide != old.tide:
        yield say("changes.tide", you=after.you(new.tide)) if isinstance(new.tide, int) else say("changes.neutral_tide")


def _numbers(before: Sight, after: Sight) -> Iterator[str]:
    for seat in (after.viewer, 1 - after.viewer):
        for name in ("aember", "keys", "chains"):
            old, new = (getattr(sight.state.sides[seat], name) for sight in (before, after))
            if old != new:
                yield say(f"changes.{name}", you=after.you(seat), old=old, new=new)
        colors = shown_colors(after.state, seat)
        if colors and set(colors) != set(shown_colors(before.state, seat)):
            names = listed(say(f"words.answer.{color}").lower() for color in colors)
            yield say("changes.key_colors", you=after.you(seat), colors=names)


def _is_known(before: Sight, after: Sight, card: Card) -> bool:
    """A card that comes off a deck is not given away, unless the viewer sees everything.

    The cards that refill a hand as the turn ends are only counted even then.
    """
    ender = before.state.active
    way = before.state.place[card], after.state.place[card]
    if after.state.active != ender and way == ((ender, "deck"), (ender, "hand")):
        return False
    return before.sees(card) or (after.sees(card) and after.state.place[card][1] not in HIDDEN_ZONES)


def _card(before: Sight, after: Sight, card: Card) -> str:
    if card not in before.state.place:
        return _in_another_form(before, after, card)
    if card not in after.state.in_play and before.state.place[card] == after.state.place[card]:
        return ""
    if not _is_known(before, after, card):
        return ""
    old, new = before.card(card), after.card(card)
    notes = []
    if holder := after.state.holder.get(card):
        if holder is not before.state.holder.get(card):
            notes.append(say(f"changes.to.{new.zone}", card=_named(before, after, holder)))
    elif (old.zone, old.controller) != (new.zone, new.controller):
        notes.append(say(f"changes.to.{new.zone}", you=after.you(new.controller)))
    if card in after.state.in_play:
        notes += _tokens(old, new)
        marked = [each for each in lasting_marks(after.state) if each not in lasting_marks(before.state)]
        notes += [say(f"outcomes.mark.{mark}") for each, mark in marked if each is card]
    return say("changes.card", card=_named(before, after, card), notes=", ".join(notes)) if notes else ""


def _in_another_form(before: Sight, after: Sight, card: Card) -> str:
    """A token or gigantic creature or a creature as an upgrade: as it arrives, or by what it was as it leaves play."""
    state = after.state
    player, zone = state.place[card]
    wholes = (each for each in before.state.in_play if card in before.state.pieces(each))
    was = card if card in state.in_play else next(wholes, card)
    if was is not card and before.state.pieces(was)[0] is not card:
        return ""  # the other half has said it
    holder = state.holder.get(card)
    notes = [say(f"changes.to.{zone}", you=after.you(player), card=_named(before, after, holder) if holder else "")]
    notes += _tokens(face_of(card, player, zone), after.card(card)) if card in state.in_play else ()
    return say("changes.card", card=_named(before, after, was), notes=", ".join(notes))


def _named(before: Sight, after: Sight, card: Card) -> str:
    """By where it stood, since that is the table in view."""
    return told_apart((before if card in before.state.in_play else after).state, card, after.viewer, after.numbered)


def _tokens(old: CardView, new: CardView) -> Iterator[str]:
    for name, token in TOKENS.items():
        if not token.is_status:
            yield from _token(name, old.count(name), new.count(name))
    if old.power != new.power:
        yield say("changes.token.power", old=old.power, new=new.power)
    if old.armor_left != new.armor_left:
        yield say("changes.token.armor", old=old.armor_left, new=new.armor_left)
    for name, token in reversed(TOKENS.items()):
        if token.is_status:
            yield from _token(name, old.count(name), new.count(name))
    for gained, first, second in ((True, new, old), (False, old, new)):
        for each in first.keywords:
            if each not in second.keywords:
                yield say("changes.token.keyword", gained=gained, keyword=keyword_name(*each).lower())


def _token(name: str, old: int, new: int) -> Iterator[str]:
    if old != new:
        key = f"tokens.{name}.changed" if lookup(f"tokens.{name}.changed", FALLBACK) else "changes.token.other"
        yield say(key, name=token_name(name).lower(), old=old, new=new, now=bool(new))


def _hidden_piles(before: Sight, after: Sight) -> Iterator[str]:
    for seat in (after.viewer, 1 - after.viewer):
        for zone in ("hand", "archives"):
            old, new = (sight.state.sides[seat].pile(zone) for sight in (before, after))
            if unseen := [
                card
                for card in new
                if card not in old and card in before.state.place and not _is_known(before, after, card)
            ]:
                where = say(f"changes.to.{zone}", you=after.you(seat))
                yield say("changes.card", card=say("table.cards", n=len(unseen)), notes=where)


def _lines(before: Sight, after: Sight) -> Iterator[str]:
    """A battleline is spelt out if more has happened to it than creatures leaving."""
    for seat in (after.viewer, 1 - after.viewer):
        old, new = (sight.state.sides[seat].battleline for sight in (before, after))
        if len(new) > 1 and new != tuple(card for card in old if card in new):
            yield say("changes.line", you=after.you(seat), cards=" | ".join(map(title, new)))


def _discard_orders(before: Sight, after: Sight) -> Iterator[str]:
    """Where the order matters, the top of a pile is spelt out if it could lie in more than one way."""
    for seat in (after.viewer, 1 - after.viewer):
        old, new = (sight.state.sides[seat].discard for sight in (before, after))
        kept = tuple(card for card in old if card in new)
        arrived = len(new) - len(kept)
        changed = arrived if new[arrived:] == kept else len(new)
        if changed > 1 and (top := discards_in_order(after.state, seat)[:changed]):
            yield say("changes.discard_order", you=after.you(seat), cards=" | ".join(map(title, top)))
