"""Every card plays as its stored scenes say. After a deliberate change, store them again and read the diff:

python -m tests.playthroughs.test_playthroughs
"""

from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.text.language import say
from tests.playthroughs.scenes import playthrough

HOUSES = sorted({card.house for card in kf.CARDS.values()})


def stored(house):
    return Path(__file__).with_name(f"{house}.txt")


def played(house):
    return "\n".join(playthrough(kf.CARDS[each]) for each in sorted(kf.CARDS) if kf.CARDS[each].house == house)


@pytest.mark.parametrize("house", HOUSES)
def test_the_cards_of_a_house_play_as_stored(house):
    assert played(house).split("\n") == stored(house).read_text("utf-8").split("\n")


def test_the_scenes_play_every_card():
    text = "".join(stored(house).read_text("utf-8") for house in HOUSES)
    lines = {card.id: say("log.played", you=True, card=card.title) for card in kf.CARDS.values()}
    assert [card for card, line in lines.items() if line not in text] == []


if __name__ == "__main__":
    kf.set_language("en")
    for each in HOUSES:
        stored(each).write_text(played(each), "utf-8", newline="\n")
