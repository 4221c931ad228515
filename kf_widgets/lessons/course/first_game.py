from kf_widgets.decks.deck import Deck
from kf_widgets.lessons.guided_game import GuidedGame


def _deck(*houses: dict[str, int]) -> Deck:
    return Deck(card for house in houses for card, copies in house.items() for _ in range(copies))


# After changing a card, check that the decks are still evenly matched: python benchmarks/bots.py
LEARNERS_DECK = _deck(
    {
        "Groke": 2,
        "Foozle": 2,
        "Tremor": 1,
        "Brammo": 1,
        "Culf the Quiet": 1,
        "Ganger Chieftain": 1,
        "Pound": 2,
        "Blood of Titans": 2,
    },
    {"Bordan the Redeemed": 3, "Challe the Safeguard": 2, "Lion Bautrem": 2, "Healing Blast": 3, "Protect the Weak": 2},
    {
        "Knoxx": 2,
        "Mighty Tiger": 2,
        "Grovekeeper": 1,
        "Fanghouse": 2,
        "Regrowth": 2,
        "World Tree": 1,
        "Way of the Porcupine": 2,
    },
)
OPPONENTS_DECK = _deck(
    {"Charette": 3, "Dust Imp": 4, "Shooler": 4, "Gub": 1},
    {"Brain Eater": 4, "Professor Sutterkin": 2, "Titan Mechanic": 2, "Library of Babble": 1, "Labwork": 3},
    {"Umbra": 2, "Yantzee Gang": 4, "Knuckles Bolton": 2, "Redlock": 2, "Ring of Invisibility": 2},
)

LESSONS = [
    GuidedGame(
        id="first-game/guided",
        rules=["turn.five-steps", "win.three-keys", "setup.mulligan", "turn.first-turn", "house.choose", "turn.check"],
        deck=LEARNERS_DECK,
        opponent_deck=OPPONENTS_DECK,
        seed=22,
        help=["full", "full", "full", "reminders", "reminders", "reminders"],
        later_help=["reminders", "reminders", "reminders"],
    ),
]
