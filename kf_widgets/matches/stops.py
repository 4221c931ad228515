"""A match for a learner, which stops at each rule that is new to them and waits until they have read it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.card_words import words_in
from kf_widgets.game.log import LogLine, log_line
from kf_widgets.game.table import Table
from kf_widgets.guide import Button, Page, Paragraph
from kf_widgets.matches.match import Match
from kf_widgets.matches.novelties import TOLD_WITH, WORDS, Novelty, applied, arrivals
from kf_widgets.matches.recap import Recap
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.text.rules import RULES

LEARNER = 0
WHO_YOU_IS, FIRST_TURN = "ability.you", "turn.first-turn"
# The rules that concern no card, with the part of the table that each is about.
PARTS = {"setup.mulligan": "hand", FIRST_TURN: "hand", "turn.check": "aember", "draw.reshuffle": "deck"}
LEAD_INS = {"reap": "reap.abilities", "fight": "fight.abilities", "destroyed": "destroy.ability"}
TOPICS = WORDS | {*PARTS, *LEAD_INS.values(), WHO_YOU_IS, "forge.current-cost"}
# The words of the cards' vocabulary that read as "you", "your opponent" or "enemy".
SIDED = frozenset(("you", "opponent", "friendly", "enemy", "gain", "their_aember", "their_keys"))


def _on_card(card: Card, at: int | None = None) -> Iterator[Novelty]:
    words = words_in(card.id)
    rules = (rules_of(card.id) | {rule for word, rule in LEAD_INS.items() if word in words}) - {WHO_YOU_IS}
    sided = [WHO_YOU_IS] if card.owner != LEARNER and words & SIDED else []
    return (Novelty(TOLD_WITH.get(rule, rule), card, at) for rule in (*sided, *sorted(rules)))


def _before_deciding(moment: Moment) -> Iterator[Novelty]:
    """What the learner needs for the decision in hand, and for a hint about it."""
    state = moment.state
    if question := moment.question:
        yield Novelty(TOLD_WITH.get(question.rule, question.rule), question.source)
        return
    if state.first_turn:
        yield Novelty(FIRST_TURN)
    for move in moment.legal:
        if move.card and move.kind == "play":
            yield from _on_card(move.card)


def _met_at(moment: Moment) -> list[Novelty]:
    """In the order of the move's events. A rule that the move applies is met there, and not as its card arrives."""
    happened = list(applied(moment))
    rules = {each.rule for each in happened}
    brought = (each for card, at in arrivals(moment) for each in _on_card(card, at) if each.rule not in rules)
    met = sorted((*happened, *brought), key=lambda each: each.at or 0)
    if moment.state.winner is None and moment.state.active == LEARNER:
        met += _before_deciding(moment)
    return [each for each in met if each.rule in TOPICS]


class StoppingMatch(Match):
    """A stop follows from the moment and from what has been explained, so a saved game comes back to it."""

    known: frozenset[str] = frozenset()
    """The rules that the learner has met elsewhere."""

    def arrive(self, moment: Moment) -> None:
        super().arrive(moment)
        self._met = _met_at(moment)

    @property
    def stop(self) -> Novelty | None:
        told = self.known | self.coach.novelties.explained
        return next((each for each in self._met if each.rule not in told), None)

    @property
    def delay(self) -> float | None:
        return None if self.stop else super().delay

    def press(self, id: str) -> None:
        if id == "step" and (stop := self.stop):
            self.coach.novelties.explained.add(stop.rule)
            self.save(even_unchanged=True)
        elif id == "skip":
            while self.is_bots(self.game.moment) and not self.stop:
                self.tick()
        else:
            return super().press(id)
        return self.on_change()

    # What is shown

    @property
    def on_show(self) -> list[Card]:
        stop = self.stop
        return super().on_show if stop is None else [stop.card] if stop.card else []

    @property
    def recap(self) -> Recap | None:
        return None if self.stop else super().recap

    def stand_in(self) -> tuple[Table, Sequence[LogLine]] | None:
        """At a stop, the table and the log as they were just after its event."""
        stop, game = self.stop, self.game
        if stop is None:
            return super().stand_in()
        if stop.at is None:
            return game.table(), game.log
        log, to_come = game.log, len(game.moment.story) - stop.at - 1
        return game.frames()[stop.at].table, log[: len(log) - to_come]

    def page_of_the_stop(self, stop: Novelty) -> Page:
        moment = self.game.moment
        event = None if stop.at is None else moment.story[stop.at]
        if event:
            occasion = [Paragraph(log_line(event, moment.state.turn, LEARNER, reveal=False).text)]
        else:
            occasion = [Paragraph(say("novelties.your_card", card=title(stop.card)))] if stop.card else []
        rule = say("novelties.rule", name=RULES[stop.rule].title, text=stop.explanation)
        part = [f"{PARTS[stop.rule]}/{event.player if event else LEARNER}"] if stop.rule in PARTS else []
        return Page(
            [*occasion, Paragraph(rule, "task", stop.rule)],
            [Button("step", say("novelties.got_it"), primary=True)],
            spotlight=[stop.card.handle] if stop.card else part,
        )
