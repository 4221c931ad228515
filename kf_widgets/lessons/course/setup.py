from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import Game
from kf_widgets.lessons.kitchen.drawings import IdentityCard, Kit
from kf_widgets.lessons.vocabulary import *

YOUR_DECK = Deck(
    3 * ["Groke", "Foozle", "Brammo", "Blood of Titans"]
    + 3 * ["Sir Marrows", "Healing Blast", "Protect the Weak", "“Lion” Bautrem"]
    + 3 * ["Mighty Tiger", "Knoxx", "Regrowth", "World Tree"]
)
THEIR_DECK = Deck(
    3 * ["Shooler", "Dust Imp", "Charette", "Gub"]
    + 3 * ["Brain Eater", "Professor Sutterkin", "Library of Babble", "Titan Mechanic"]
    + 3 * ["Yantzee Gang", "Bad Penny", "Umbra", "Redlock"]
)
# With this seed, the learner wins the toss.
SEED = 0


def _going_second() -> Game:
    game = Game(YOUR_DECK, THEIR_DECK, SEED, first=1)
    game.choose("keep")
    return game


LESSONS = [
    Walkthrough(
        id="setup/lay-the-table",
        rules=[
            "setup.starting-hands",
            "setup.choose-deck",
            "setup.identity-card",
            "setup.shuffle",
            "setup.keys",
            "key.two-sides",
            "setup.common-supply",
            "setup.first-player",
            "setup.mulligan",
        ],
        start=Game(YOUR_DECK, THEIR_DECK, SEED),
        stages=[
            Stage("decks", at="took_seat", rule="setup.choose-deck", spotlight=["deck"]),
            Stage("identity", at="took_seat", rule="setup.identity-card", drawing=IdentityCard(YOUR_DECK.houses)),
            Stage("shuffled", at="shuffled 2", rule="setup.shuffle", spotlight=["deck"]),
            Stage("keys", at="keys_set_out", rule="setup.keys", spotlight=["keys"]),
            Stage("supply", at="supply_set_out", rule="setup.common-supply", drawing=Kit()),
            Stage("toss", at="goes_first", rule="setup.first-player"),
            Stage("hands", at="drew 2", rule="setup.starting-hands", spotlight=["hand"]),
            Stage("mulligan", choose("keep"), rule="setup.mulligan", spotlight=["buttons"]),
        ],
        between=[choose("keep")],
    ),
    Prediction(
        id="setup/mulligan",
        rules=["setup.mulligan", "setup.starting-hands"],
        start=_going_second(),
        script=[choose("mulligan")],
        asks=[Ask(hand_size(), {"free": 6}), Ask(hand_size("opponent"), {"same-for-both": 6})],
    ),
]
