"""Every card plays as its stored scenes say. After a deliberate change, store them again and read the diff:

python -m tests.playthroughs.test_playthroughs
"""

from collections import defaultdict
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import first_set
from kf_widgets.decks.sets import lies_outside
from kf_widgets.text.language import say
from tests.playthroughs.scenes import playthrough

GROUPS = defaultdict(list)
for card in kf.CARDS.values():
    GROUPS[f"{first_set(card.id).folder}/{card.house or 'no-house'}"].append(card)


def stored(group):
    return Path(__file__).parent / f"{group}.txt"


def played(group):
    return "\n".join(map(playthrough, GROUPS[group]))


@pytest.mark.parametrize("group", GROUPS)
def test_the_cards_of_a_house_play_as_stored(group):
    assert played(group).split("\n") == stored(group).read_text("utf-8").split("\n")


@pytest.mark.parametrize("group", GROUPS)
def test_the_scenes_play_every_card_or_say_why_not(group):
    text = stored(group).read_text("utf-8")
    cards = (card for card in GROUPS[group] if not lies_outside(card.id))
    lines = {card.id: (say("log.played", you=True, card=card.title), f"play {card.id}? ") for card in cards}
    assert [card for card, either in lines.items() if not any(line in text for line in either)] == []


if __name__ == "__main__":
    kf.set_language("en")
    for each in GROUPS:
        stored(each).parent.mkdir(exist_ok=True)
        stored(each).write_text(played(each), "utf-8", newline="\n")
