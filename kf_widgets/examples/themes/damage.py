"""Damage, armor, power and destruction."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "damage.persists": Case(
        {"you": ["Cannon"], "opponent": ["Troll"]},
        [
            action("Cannon"),
            damage_on("Troll").equals(2),
            end_turn(),
            opponents_turn(),
            damage_on("Troll").equals(2),
        ],
    ),
    "damage.simultaneous": Case(
        {"hand": ["Ammonia Clouds"], "opponent": ["Abond the Armorsmith", "Commander Remiel"]},
        [
            play("Ammonia Clouds"),
            is_in("Abond the Armorsmith", "discard", "opponent"),
            damage_on("Commander Remiel").equals(2),
        ],
    ),
    "damage.move": Case(
        {"hand": ["Entropic Manipulator"], "opponent": [placed("Troll", damage=2), "Sequis"]},
        [
            play("Entropic Manipulator", "opponent", "yes", "Sequis", "Sequis"),
            damage_on("Sequis").equals(2),
            armor_left("Sequis").equals(2),
        ],
    ),
    "damage.heal": Case(
        {"you": [placed("Troll", damage=3), "Krump"], "hand": ["Cleansing Wave"]},
        [play("Cleansing Wave"), damage_on("Troll").equals(2), aember().equals(1)],
    ),
    "armor.gain": Case(
        {"you": [placed("Troll", damage=3)], "hand": ["Protect the Weak", "Bulwark"]},
        [
            play("Protect the Weak", "Troll"),
            armor_of("Troll").equals(1),
            play("Bulwark", "right"),
            armor_of("Troll").equals(3),
            damage_on("Troll").equals(3),
        ],
    ),
    "armor.refresh": Case(
        {"you": ["Cannon"], "opponent": ["Sequis"]},
        [
            action("Cannon"),
            armor_left("Sequis").equals(0),
            end_turn(),
            opponents_turn(),
            armor_left("Sequis").equals(2),
        ],
    ),
    "armor.any-damage": Case(
        {"hand": ["Punch", "Coward’s End"], "opponent": ["Sequis", "Bulwark"]},
        [play("Punch", "Sequis"), damage_on("Sequis").equals(0), play("Coward’s End"), creatures("opponent").equals(0)],
    ),
    "power.ties": Case(
        {"hand": ["Cull the Weak"], "opponent": ["Urchin", "Troll", "Dust Pixie"]},
        [
            play("Cull the Weak"),
            offers("Urchin", "Dust Pixie"),
            choose("Urchin"),
            titles_in("battleline", "opponent").equals(["Troll", "Dust Pixie"]),
        ],
    ),
    "power.groups": Case(
        {"hand": ["Three Fates"], "opponent": ["Troll", "Krump", "Groke", "Dodger"]},
        [
            play("Three Fates"),
            offers("Groke", "Dodger"),
            choose("Dodger"),
            titles_in("battleline", "opponent").equals(["Groke"]),
        ],
    ),
    "destroy.cascade": Case(
        {
            "you": [placed("The Vaultkeeper", upgrades=["Soulkeeper"])],
            "hand": ["Skullion"],
            "aember": 3,
            "opponent": ["Brend the Fanatic"],
        },
        [
            play("Skullion", "right", "The Vaultkeeper"),
            is_in("The Vaultkeeper", "discard"),
            is_in("Brend the Fanatic", "discard", "opponent"),
            aember().equals(3),
        ],
    ),
    "destroy.discard-order": Case(
        {"you": ["Troll", "Krump"], "hand": ["Standardized Testing", "Z.Y.X. Researcher"]},
        [
            play("Standardized Testing"),
            offers("Krump", "Troll"),
            choose("Troll"),
            titles_in("discard").equals(["Standardized Testing", "Troll", "Krump"]),
        ],
    ),
    "destroy.sacrifice": Case(
        {"you": ["Dust Imp"], "hand": ["Skullion"]},
        [play("Skullion", "right", "Dust Imp"), is_in("Dust Imp", "discard"), aember().equals(2)],
    ),
}
