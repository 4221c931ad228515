"""The tide, prophecies, Archon powers, and what cards do to a player's turn."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "tide.high-and-low": Case(
        {"you": ["Photic Raider"], "opponent_houses": ["dis", "logos", "mars"], "tide": "neutral"},
        [
            power_of("Photic Raider").equals(2),
            raise_tide(),
            power_of("Photic Raider").equals(6),
            end_turn(),
            choose_house("dis"),
            raise_tide(),
            power_of("Photic Raider").equals(2),
        ],
    ),
    "tide.raise": Case(
        {"you": ["Abyssal Zealot"], "hand": ["Cross Porpoises"], "opponent_aember": 4, "tide": "neutral"},
        [
            raise_tide(),
            chains().equals(3),
            aember_on("Abyssal Zealot").equals(2),
            is_forbidden(raise_tide(), by="tide.raise"),
            play("Cross Porpoises"),
            aember_on("Abyssal Zealot").equals(2),
        ],
    ),
    "prophecy.activate": Case(
        {
            "hand": ["Punch", "Coup de Grâce"],
            "prophecies": ["Overreach", "Bad Omen", "The Early Bird", "Stars Aligned"],
        },
        [
            prophesy("Overreach", "Coup de Grâce"),
            hand_size().equals(1),
            is_forbidden(prophesy("The Early Bird"), by="prophecy.activate"),
        ],
    ),
    "prophecy.fulfill": Case(
        {"you": ["Troll"], "opponent_prophecies": [placed("Overreach", under="oh-you-shouldnt-have"), "Bad Omen"]},
        [reap("Troll"), aember().equals(1), aember("opponent").equals(3)],
    ),
    "setup.archon-power": Case(
        {"archon_power": "Divine Spark", "opponent_houses": ["dis", "logos", "sanctum"]},
        [end_turn(), choose_house("sanctum"), aember().equals(2)],
    ),
    "creature.overwhelmed": Case(
        {"you": ["Nightmare Urchin"], "opponent": ["Troll", "Groke"], "opponent_aember": 3},
        [reap("Nightmare Urchin"), aember("opponent").equals(1)],
    ),
    "ability.naming": Case(
        {"hand": ["etans-jar", "Shooler"]},
        [play("etans-jar", "Shooler"), is_forbidden(play("Shooler"), by="ability.card-beats-rules")],
    ),
    "turn.extra": Case(
        {"you": ["Tachyon Manifold"], "aember": 6},
        [action("Tachyon Manifold"), end_turn(), your_turn(), keys().equals(1)],
    ),
    "turn.skipped-step": Case(
        {"you": ["book-of-leq"], "deck": ["CALV-1N", "Troll"]},
        [action("book-of-leq"), opponents_turn(), is_exhausted("book-of-leq"), hand_size().equals(0)],
    ),
}
