"""Token creatures, copies, changed cards, moving upgrades, and places in the battleline."""

from kf_widgets.rulings.vocabulary import *

_FACE_DOWN_PUNCH = {"card": "Punch", "token": True}

CASES = {
    "creature.center": Case(
        {"you": ["Troll", "Kaloch Stonefather", "Groke"], "hand": ["Bumpsy"], "opponent": ["Krump", "Dust Imp"]},
        [
            fight("Troll", "Krump"),
            damage_on("Troll").equals(0),
            play("Bumpsy", flank="left"),
            fight("Groke", "Dust Imp"),
            damage_on("Groke").equals(2),
        ],
    ),
    "creature.token": Case(
        {"hand": ["Arm the Plebeians"], "deck": ["Punch", "Troll"], "token": "Grunt"},
        [play("Arm the Plebeians"), titles_in("battleline").equals(["Grunt"])],
    ),
    "creature.token-hidden": Case(
        {"hand": ["Hypnobeam"], "token": "Scholar", "opponent": [_FACE_DOWN_PUNCH], "opponent_token": "Grunt"},
        [play("Hypnobeam"), titles_in("battleline").equals(["Grunt"])],
    ),
    "creature.token-leaves": Case(
        {"you": ["Troll"], "opponent": [_FACE_DOWN_PUNCH], "opponent_token": "Grunt"},
        [fight("Troll", "Grunt"), titles_in("discard", "opponent").equals(["Punch"])],
    ),
    "card.flip": Case(
        {"you": [placed("Gĕzdrutyŏ the Arcane", damage=1)], "token": "Blorb", "opponent_aember": 2},
        [action("Gĕzdrutyŏ the Arcane"), aember().equals(2), titles_in("discard").equals(["Gĕzdrutyŏ the Arcane"])],
    ),
    "card.copy": Case(
        {"hand": ["Mimic Gel"], "opponent": [placed("Troll", damage=9, upgrades=["Blood of Titans"])]},
        [play("Mimic Gel"), creatures().equals(1)],
    ),
    "card.gained-text": Case(
        {"you": ["Troll", "Creed of Nurture"], "hand": ["Dew Faerie"], "house": "brobnar"},
        [action("Creed of Nurture"), power_of("Troll").equals(8), reap("Troll"), aember().equals(2)],
    ),
    "card.changed-type": Case(
        {"you": ["Animator", "Cannon"]},
        [
            action("Animator", "Cannon"),
            power_of("Cannon").equals(3),
            is_ready("Cannon"),
            reap("Cannon"),
            aember().equals(1),
        ],
    ),
    "card.changed-traits": Case(
        {"you": ["Sequis"], "hand": ["Honorable Claim"], "opponent": ["Grey Aberrant"], "opponent_aember": 3},
        [play("Honorable Claim"), aember_on("Sequis").equals(0)],
    ),
    "card.evil-twin": Case(
        {"you": [*["Armadrone"] * 6, "armadrone-evil-twin"]},
        [*(reap("Armadrone") for _ in range(6)), is_forbidden(reap("armadrone-evil-twin"), by="limit.rule-of-six")],
    ),
    "upgrade.move": Case(
        {"you": [placed("Troll", upgrades=["Blast Shielding"]), "Groke"], "house": "brobnar"},
        [reap("Troll", "Groke"), armor_of("Troll").equals(0), armor_of("Groke").equals(2), aember().equals(1)],
    ),
    "upgrade.creature": Case(
        {"you": ["Grommid"], "hand": ["Pupgrade"]},
        [play("Pupgrade"), power_of("Grommid").equals(13)],
    ),
    "control.swap": Case(
        {"you": ["Troll", "Groke"], "hand": ["Exchange Program"], "opponent": ["Krump", "Dodger"]},
        [
            play("Exchange Program", "Troll", "Dodger"),
            titles_in("battleline").equals(["Dodger", "Groke"]),
            titles_in("battleline", "opponent").equals(["Krump", "Troll"]),
        ],
    ),
    "errata.symon": Case(
        {"hand": ["Extinction"], "opponent": ["Scout Pete", "Symon", "Troll"]},
        [play("Extinction", "Scout Pete"), titles_in("battleline", "opponent").equals(["Troll"])],
    ),
    "errata.bawretchadontius": Case(
        {"hand": ["dinosaurs-bane"], "opponent": ["Bawretchadontius", "Troll"]},
        [play("dinosaurs-bane"), titles_in("battleline", "opponent").equals(["Troll"])],
    ),
}
