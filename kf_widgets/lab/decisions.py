"""A line of play as the timeline lists it: its decisions, each with a label."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from kf_widgets.engine.actions import Action, Edit, Staged
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.state import State
from kf_widgets.game.choice import Option
from kf_widgets.lab.placing import beneath
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, title

MOST_NAMED = 4


class TimelineEntry(NamedTuple):
    """A move with its answers, or a run of edits, which leads from the state `before` to `moment`."""

    kind: Literal["start", "edit", "move", "answer"]
    before: State
    moment: Moment

    @property
    def label(self) -> str:
        action = self.moment.action
        if self.kind == "start" or action is None:
            return say("lab.timeline.start")
        if self.kind == "answer":
            return ", ".join(_answers(self.moment))
        if isinstance(action, Edit):
            return _edit_label(self.before, action.state)
        return " → ".join([action_label(action), *_answers(self.moment)])


def _facts(state: State, card: Card) -> object:
    tokens = frozenset((name, holders[card]) for name, holders in state.tokens.items() if card in holders)
    printed = (
        card.house,
        card.owner,
        card.enhancements,
        card in state.face_up,
        card.printed.power,
        card.printed.armor,
        *card.printed.keywords.items(),
    )
    armor_used, _ = state.armor_used.get(card, (0, 0))
    return *printed, state.place[card], tokens, armor_used, ("attacked", card) in state.marks


def _cards(state: State) -> Iterator[Card]:
    """As they lie. Decks are left out, since their plain cards change with the houses."""
    for side in state.sides:
        piles = side.battleline + side.artifacts + side.hand + side.discard + side.archives + side.purged
        for card in piles + side.prophecies + side.archon_power:
            yield from (card, *beneath(state, card))


def _edit_label(before: State, after: State) -> str:
    old, new = (Counter((title(card), _facts(state, card)) for card in _cards(state)) for state in (before, after))
    names = [name for name, _ in (new - old) + (old - new)]
    for number in ("aember", "keys", "chains"):
        if any(
            getattr(was, number) != getattr(now, number) for was, now in zip(before.sides, after.sides, strict=True)
        ):
            names.append(say(f"words.{number}"))
    names += [
        title(now.token)
        for was, now in zip(before.sides, after.sides, strict=True)
        if now.token and now.token is not was.token
    ]
    names += [say("lab.labels.extras.tide")] if before.tide != after.tide else []
    names = list(dict.fromkeys(names))
    if not names:
        return say("lab.timeline.edit")
    return say("lab.timeline.edit_of", what=", ".join(names[:MOST_NAMED]) + ("…" if names[MOST_NAMED:] else ""))


def _answers(moment: Moment) -> list[str]:
    """Those given in this decision, without any that an earlier one gave."""
    earlier = len(moment.parent.answers) if _is_answer(moment) and moment.parent else 0
    given = moment.given_answers()[earlier:] if moment.answers else []
    options = (Option(asked, 0, answer) for asked, answer in given)
    return [option.card.title if option.card else option.label for option in options]


def _is_answer(moment: Moment) -> bool:
    return bool(moment.parent and moment.parent.question and moment.action is moment.parent.action)


def action_label(action: Action) -> str:
    move = action.move if isinstance(action, Staged) else action
    if not isinstance(move, Move):
        return say("lab.timeline.edit" if isinstance(move, Edit) else "lab.labels.begin")
    if move.house:
        return say("lab.timeline.house", house=house_name(move.house))
    verb = say(f"words.move.{move.kind}")
    return f"{verb}: {title(move.card)}" if move.card else verb


def decisions_to(tip: Moment) -> list[TimelineEntry]:
    root, *later = tip.lineage()
    found = [TimelineEntry("start", root.state, root)]
    for moment in later:
        if _is_answer(moment):
            found.append(TimelineEntry("answer", found[-1].moment.state, moment))
        elif isinstance(moment.action, Edit):
            # Edits that follow each other count as one, unless the rules had to settle the earlier one.
            if found[-1].kind == "edit" and len(found[-1].moment.story) == 1:
                found.pop()
            found.append(TimelineEntry("edit", found[-1].moment.state, moment))
        else:
            found.append(TimelineEntry("move", found[-1].moment.state, moment))
    return found
