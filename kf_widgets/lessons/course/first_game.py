from kf_widgets.lessons.guided_game import GuidedGame, PracticeDeck

# What each game's welcome tells.
SETTING_UP = (
    "setup.identity-card",
    "setup.shuffle",
    "setup.keys",
    "setup.common-supply",
    "setup.first-player",
    "setup.starting-hands",
)

# After changing a card or a seed, check the games' length and balance: python -m tests.lessons.guided_games
LESSONS = [
    GuidedGame(
        id="first-game/guided",
        rules=["win.three-keys", *SETTING_UP, "setup.mulligan", "turn.first-turn", "turn.check"],
        deck=PracticeDeck(
            {"Bumpsy": 2, "Punch": 2, "Smith": 1, "Blood of Titans": 1},
            {"Champion Anaphiel": 2, "Virtuous Works": 4},
            {"Dust Pixie": 3, "Dew Faerie": 2, "Ritual of Balance": 1},
        ),
        # With six creatures in all, its battleline stays short.
        opponent_deck=PracticeDeck(
            {"The Terror": 2, "Misery Exploit": 2, "Cull the Weak": 2},
            {"Doc Bookton": 2, "Twin Bolt Emission": 2, "Library of Babble": 2},
            {"Noddy the Thief": 2, "Ghostly Hand": 2, "Whistling Darts": 2},
        ),
        seed=26,
        folder="first-games",
        help=["full", "full", "full", "reminders", "reminders", "reminders"],
        later_help=["reminders", "reminders", "reminders"],
    ),
    GuidedGame(
        id="first-game/second",
        rules=["win.three-keys", *SETTING_UP],
        deck=PracticeDeck(
            {"Groke": 3, "Smaaash": 2, "Pound": 4, "Smith": 3},
            {"Raiding Knight": 3, "Challe the Safeguard": 3, "Virtuous Works": 6},
            {"Fanghouse": 3, "Grovekeeper": 3, "Dust Pixie": 3, "Way of the Wolf": 3},
        ),
        opponent_deck=PracticeDeck(
            {"Charette": 3, "Dust Imp": 3, "Misery Exploit": 4, "Cull the Weak": 2},
            {"Titan Mechanic": 3, "Labwork": 3, "Twin Bolt Emission": 2, "Library of Babble": 4},
            {"Umbra": 3, "Ghostly Hand": 2, "Whistling Darts": 3, "Skeleton Key": 4},
        ),
        seed=26,
        folder="second-games",
        help=["reminders", "reminders", "reminders"],
        later_help=["reminders"],
    ),
]
