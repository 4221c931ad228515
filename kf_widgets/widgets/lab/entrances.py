"""The ways into the lab: by a name such as "lab/card/troll", and with the stories of a lesson."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.examples.choosing import demonstration_of
from kf_widgets.examples.example import Example
from kf_widgets.game.reference import CardFacts, card
from kf_widgets.lab.gathering import NamedCard, gathered
from kf_widgets.lab.trials import on_trial, trial
from kf_widgets.rulings import RULINGS
from kf_widgets.rulings.ruling import Case
from kf_widgets.scripts.story import Story
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.lab.widget import Lab


def lab_name(yours: Sequence[NamedCard], theirs: Sequence[NamedCard] = ()) -> str:
    """The name of a lab that has these cards on each side."""
    if len(yours) == 1 and not theirs and yours[0] == NamedCard(yours[0].card):
        return f"lab/card/{yours[0].card}"
    return "/".join(["lab/cards", *(",".join(each.name for each in side) for side in (yours, theirs))]).rstrip("/")


def _pieces(names: str) -> list[NamedCard]:
    return [NamedCard.named(each) for each in names.split(",") if each]


def lab_named(name: str) -> Lab:
    """`name` is what follows "lab/"."""
    match name.split("/", 1):
        case ["card", card_id]:
            return _to_try(card(card_id))
        case ["cards", names] if names.strip(",/"):
            return Lab(gathered(*map(_pieces, names.split("/", 1))))
        case ["fight", names] if len(pieces := _pieces(names)) > 1:
            return Lab(gathered([pieces[0], *pieces[2:]], [pieces[1]]))
        case ["new"]:
            return Lab()
        case ["ruling", slug]:
            return _of_case(RULINGS[slug].case)
        case ["variation", slug]:
            return _of_case(RULINGS[slug].variation)
        case ["example", rule_id] if isinstance(example := demonstration_of(rule_id), Example):
            return _of_case(example.case)
        case ["code", code]:
            return Lab.of_link(code)
        case ["kept", table_id]:
            return Lab.of_kept_table(table_id)
    raise KeyForgeError(say("sheet.unknown", name=shortened(f"lab/{name}")))


def _to_try(facts: CardFacts) -> Lab:
    lab = Lab(trial(facts))
    lab.spotlight = [*on_trial(lab.game, facts)]
    return lab


def _of_case(case: Case) -> Lab:
    return lab_of_stories([case.stops()[-1].story])


def lab_of_stories(stories: Sequence[Story]) -> Lab:
    """Each story is a line of play. The lab opens at the start of the first that has a move."""
    stories = sorted(stories, key=lambda story: not story.moments)
    lab = Lab(stories[0].rewound())
    with lab.hold_sync():
        lab.timeline.resume([story.now for story in stories], 1, stories[0].start)
    return lab
