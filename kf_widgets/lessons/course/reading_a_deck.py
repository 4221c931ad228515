from collections import Counter

from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import Game
from kf_widgets.lessons.course.aims import KEY_STOPPED
from kf_widgets.lessons.strategy import Alternative, Odds, Prospect
from kf_widgets.lessons.vocabulary import *

YOUR_CARDS = Counter(
    {"Charette": 2, "Shooler": 2, "Dust Imp": 3, "Gub": 2, "Binding Irons": 2, "Library of the Damned": 1}
    | {"Yantzee Gang": 3, "Umbra": 3, "Redlock": 3, "Ring of Invisibility": 1, "Skeleton Key": 1, "Swindle": 1}
    | {"Regrowth": 3, "Way of the Porcupine": 3, "Knoxx": 2, "Mighty Tiger": 2, "Fanghouse": 2}
)
THEIR_CARDS = Counter(
    {"Groke": 1, "Ganger Chieftain": 3, "Foozle": 3, "Cowfyne": 3, "Tremor": 2}
    | {"Shooler": 3, "Dust Imp": 3, "Gub": 3, "Binding Irons": 3}
    | {"Knoxx": 3, "Fanghouse": 3, "Grovekeeper": 3, "World Tree": 3}
)
YOUR_DECK, THEIR_DECK = Deck(YOUR_CARDS.elements()), Deck(THEIR_CARDS.elements())

WIN_IS_SAFE = Prospect(at_check() | (keys() >= 3))
THEY_REAP = [end_turn(), choose_house("brobnar"), reap("Culf the Quiet"), end_turn()]
REAP_TWICE = [reap("Culf the Quiet"), reap("Brammo"), end_turn()]
DESTROY_GROKE = [fight("Culf the Quiet", "Groke"), reap("Brammo"), end_turn()]


def _about_to_draw(aember: int, opponent_aember: int) -> Game:
    deck = [*YOUR_CARDS.elements()]
    return scenario(opponent=["Culf the Quiet"], deck=deck, aember=aember, opponent_aember=opponent_aember)


def _houses(**totals: int) -> dict[str, Alternative]:
    return {house: Alternative([*THEY_REAP, choose_house(house)], total) for house, total in totals.items()}


def _they_have_discarded(*discarded: str) -> Game:
    unseen = [*(THEIR_CARDS - Counter(["Groke", *discarded])).elements()]
    return scenario(
        you=["Culf the Quiet", "Brammo"],
        opponent=["Groke"],
        aember=5,
        keys=2,
        opponent_discard=discarded,
        opponent_hand=unseen[:6],
        opponent_deck=unseen[6:],
    )


LESSONS = [
    Odds(
        id="reading/fast-aember",
        rules=["play.aember-bonus", "play.enters-exhausted"],
        start=_about_to_draw(aember=5, opponent_aember=0),
        deck=YOUR_DECK,
        options=_houses(dis=0, shadows=28, untamed=75),
        measure=Prospect(at_check()),
        deals=100,
    ),
    Odds(
        id="reading/key-stoppers",
        rules=["play.enters-exhausted", "play.ability", "aember.steal"],
        start=_about_to_draw(aember=0, opponent_aember=5),
        deck=YOUR_DECK,
        options=_houses(dis=56, shadows=23, untamed=0),
        measure=Prospect(KEY_STOPPED),
        deals=100,
    ),
    Odds(
        id="reading/what-is-left",
        rules=["zone.visibility", "discard.face-up", "aember.steal"],
        start=_they_have_discarded("Knoxx", *(3 * ["Ganger Chieftain"]), "Gub"),
        deck=THEIR_DECK,
        options={"reap": Alternative(REAP_TWICE, 94), "fight": Alternative(DESTROY_GROKE, 43)},
        measure=WIN_IS_SAFE,
        deals=100,
        spotlight=["discard/1"],
    ),
    Odds(
        id="reading/what-is-gone",
        rules=["zone.visibility", "discard.face-up", "use.ready-and-fight"],
        start=_they_have_discarded("Knoxx", *(3 * ["Shooler"]), "Gub"),
        deck=THEIR_DECK,
        options={"reap": Alternative(REAP_TWICE, 48), "fight": Alternative(DESTROY_GROKE, 100)},
        measure=WIN_IS_SAFE,
        deals=100,
        spotlight=["discard/1"],
    ),
]
