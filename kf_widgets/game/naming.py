"""Working out which card or which answer a person means."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Spot
from kf_widgets.engine.sources import face
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import as_seen
from kf_widgets.game.choice import Choice, Option
from kf_widgets.game.reasons import against_answer, refuse
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import CardView
from kf_widgets.text.errors import IllegalMove, KeyForgeError, UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import find_printed, recognise, shortened, title

# A title or an id, "Plague Rat#12" for one copy, a bare handle, or a card taken from the game or `kf.CARDS`.
CardName = str | int | CardView | Card | CardFacts
Answer = CardName | Option | bool | None


def _shown(state: State, card: Card) -> Printed:
    return face(state, card) if card in state.in_play else card.printed


def _is_called(printed: Printed, name: str) -> bool:
    return shortened(name) == printed.title or fold(title(printed)) == fold(shortened(name))


def _copies(seen: Mapping[Card, Printed], name: CardName) -> list[Card]:
    """`seen` has the face that each card shows. A copy of another card also answers to its own name."""
    if isinstance(name, CardFacts):
        name = name.id
    if isinstance(name, CardView | Card):
        found = [card for card in seen if (card.handle, card.id) == (name.handle, name.id)]
        name = title(name.printed)
    elif isinstance(name, int):
        found = [card for card in seen if card.handle == name]
    elif not (found := [card for card, shown in seen.items() if _is_called(shown, name)]):
        text, mark, handle = shortened(name).rpartition("#")
        if mark and handle.strip().isdecimal():
            copies = _copies(seen, text) if text.strip() else seen
            found = [card for card in copies if card.handle == int(handle)]
        else:
            printed = find_printed(name)
            found, name = [card for card in seen if printed.id in (card.id, seen[card].id)], title(printed)
    if not found:
        raise UnknownName(say("errors.not_on_table", card=shortened(name)))
    return sorted(found, key=lambda card: card.handle)


def _without_handles(view: CardView) -> CardView:
    return replace(view, handle=0, really=view.really and _without_handles(view.really))


def _alike(sight: Sight, cards: Sequence[Card]) -> bool:
    """Copies are alike if they look the same and, in a battleline, stand side by side."""
    if len({(_without_handles(sight.card(card)), card.printed) for card in cards}) > 1:
        return False
    player, zone = sight.state.place[cards[0]]
    if zone != "battleline":
        return zone != "upgrades" or len({sight.state.holder[card] for card in cards}) == 1
    places = [sight.state.sides[player].battleline.index(card) for card in cards]
    return max(places) - min(places) < len(cards)


def _where(sight: Sight, card: Card) -> str:
    state = sight.state
    card = state.holder.get(card, card)
    player, zone = state.place[card]
    number = state.sides[player].pile(zone).index(card) + 1
    return say("table.place", you=sight.you(player), zone=say(f"words.zone.{zone}").lower(), n=number)


def find_card(sight: Sight, name: CardName, *preferences: Callable[[Card], bool]) -> Card:
    """The copy that is meant, among those that the viewer sees. Each preference that some of them meet narrows them.

    A copy in a deck is meant only if there is no other, and then the viewer's own before the opponent's.
    """
    place = sight.state.place
    copies = _copies({card: _shown(sight.state, card) for card in place if sight.sees(card)}, name)
    fallbacks = (lambda card: place[card][1] != "deck", lambda card: place[card] == (sight.viewer, "deck"))
    for prefer in (*preferences, *fallbacks):
        copies = list(filter(prefer, copies)) or copies
    if _alike(sight, copies):
        return copies[0]
    card_title = title(copies[0])
    lines = [say("errors.ambiguous_card", card=card_title, example=f"{card_title}#{copies[0].handle}")]
    lines += [f"  {card_title}#{card.handle}: {_where(sight, card)}; {sight.card(card)}" for card in copies]
    raise KeyForgeError("\n".join(lines))


def _plain_answer(options: list[Option], answer: Answer) -> Option | None:
    if answer is None or isinstance(answer, bool):
        return next((each for each in options if each.word in (("yes",) if answer else ("no", "skip", "done"))), None)
    if isinstance(answer, int):
        numbers = {each.value.slot if isinstance(each.value, Spot) else each.value: each for each in options}
        return numbers.get(answer)
    if isinstance(answer, str):
        for each in options:
            if each.kind != "card" and fold(each.label) == fold(shortened(answer)):
                return each
            if each.word and recognise(answer, "house" if each.kind == "house" else "answer", [each.word]):
                return each
    return None


def find_answer(moment: Moment, answer: Answer, reveal: bool) -> int:
    """The number of the answer that is meant. One that isn't allowed is an `IllegalMove`."""
    assert moment.question
    choice = Choice(moment, moment.question)
    options = choice.all_options
    if isinstance(answer, Option):
        if answer.value not in moment.question.answers:
            _not_an_answer(choice, answer.label)
        return moment.question.answers.index(answer.value)
    if plain := _plain_answer(options, answer):
        return plain.number
    on_offer = {
        each.value if each.kind == "card" else each.value.source.card: each for each in options[::-1] if each.card
    }
    # An ability also answers to the card that grants it.
    granted = {each.value.source.origin: each for each in options[::-1] if each.card and each.kind != "card"}
    on_offer = {card: each for card, each in granted.items() if card} | on_offer
    if not on_offer or answer is None or isinstance(answer, bool):
        _not_an_answer(choice, answer)
    state = moment.state
    try:
        card = find_card(
            Sight(state, choice.player, reveal, moment.question),
            answer,
            on_offer.__contains__,
            lambda card: state.place[card] in {state.place[each] for each in on_offer},
            state.in_play.__contains__,
        )
    except UnknownName as unknown:
        raise IllegalMove(f"{unknown} {choice!r}", choice.rule) from None
    if card not in on_offer:
        refuse(against_answer(moment, card))
    return on_offer[card].number


def went_unasked(moment: Moment, answer: Answer, reveal: bool) -> bool:
    """Nobody is asked for the only possible target or place, but naming it anyway is no mistake."""
    if recognise(answer, "answer", ("left", "right")):
        return any(event.kind == "played" and event.cards[0].type == "creature" for event in moment.events)
    if isinstance(answer, int | Option | None):
        return False
    affected = [
        card
        for event in moment.events
        if event.cause or event.kind in ("attached", "attacked", "prophesied")
        for card in (*as_seen(event, moment.before.active, reveal).cards, event.other)
        if card
    ]
    try:
        return bool(_copies({card: card.printed for card in affected}, answer))
    except UnknownName:
        return False


def _not_an_answer(choice: Choice, answer: object) -> NoReturn:
    raise IllegalMove(f"{say('errors.not_an_option', name=shortened(answer))} {choice!r}", choice.rule)
