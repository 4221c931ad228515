"""Cards whose printed text has been corrected."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "errata.override": Case(
        {"hand": ["Library Access"]},
        [play("Library Access"), is_in("Library Access", "purged"), pile_size("discard").equals(0)],
    ),
    "errata.bait-and-switch": Case(
        {"hand": ["Bait and Switch"], "opponent_aember": 10},
        [play("Bait and Switch"), aember().equals(2), aember("opponent").equals(8)],
    ),
    "errata.biomatrix-backup": Case(
        {"you": [placed("Groke", upgrades=["Biomatrix Backup"])], "opponent": ["Troll"]},
        [fight("Groke", "Troll"), is_in("Groke", "archives")],
    ),
    "errata.experimental-therapy": Case(
        {"you": [placed("Troll", upgrades=["Experimental Therapy"])], "house": "logos"},
        [reap("Troll"), aember().equals(1), house_of("Troll").equals("brobnar")],
    ),
    "errata.tendrils-of-pain": Case(
        {
            "hand": ["Tendrils of Pain"],
            "active": "opponent",
            "step": "forge",
            "opponent": [placed("Duma the Martyr", damage=2), "Dr. Escotera"],
            "opponent_aember": 6,
        },
        [
            keys("opponent").equals(1),
            choose_house("logos"),
            end_turn(),
            choose_house("dis"),
            play("Tendrils of Pain"),
            damage_taken("Dr. Escotera").equals(4),
            creatures("opponent").equals(0),
        ],
    ),
    "errata.magda-the-rat": Case(
        {"hand": ["Magda the Rat"], "opponent_hand": ["Shadow of Dis", "Fear"], "opponent_aember": 2},
        [
            play("Magda the Rat"),
            aember().equals(2),
            end_turn(),
            choose_house("dis"),
            play("Shadow of Dis"),
            play("Fear"),
            aember().equals(0),
        ],
    ),
    "errata.custom-virus": Case(
        {"you": ["Custom Virus"], "hand": ["Troll"], "opponent": ["Krump"]},
        [
            action("Custom Virus", "skip"),
            is_in("Custom Virus", "discard"),
            is_in("Troll", "hand"),
            is_in("Krump", "battleline", "opponent"),
        ],
    ),
    "errata.life-for-a-life": Case(
        {"you": [placed("Dodger", upgrades=["Armageddon Cloak"])], "hand": ["Life for a Life"], "opponent": ["Troll"]},
        [play("Life for a Life"), is_in("Dodger", "battleline"), damage_on("Troll").equals(0)],
    ),
    "errata.pain-reaction": Case(
        {"hand": ["Pain Reaction"], "opponent": ["Troll", placed("Abond the Armorsmith", damage=1)]},
        [armor_of("Troll").equals(1), play("Pain Reaction", "Abond the Armorsmith"), damage_on("Troll").equals(2)],
    ),
    "errata.drummernaut": Case(
        {"you": ["Drummernaut"]}, [reap("Drummernaut"), is_in("Drummernaut", "battleline"), hand_size().equals(0)]
    ),
    "errata.incubation-chamber": Case(
        {"you": ["Incubation Chamber"], "hand": ["Tunk"]},
        [action("Incubation Chamber"), offers("Tunk", "skip"), choose("skip"), is_in("Tunk", "hand")],
    ),
    "errata.sacrifice-wording": Case(
        {"you": ["Urchin"], "hand": ["Skullion"], "opponent": ["Troll"]},
        [play("Skullion", "right"), offers("Urchin", "Skullion"), choose("Urchin"), is_in("Urchin", "discard")],
    ),
    "errata.brain-eater": Case(
        {"you": ["Brain Eater"], "opponent": ["Dust Pixie"]},
        [fight("Brain Eater", "Dust Pixie"), is_in("Dust Pixie", "discard", "opponent"), cards_drawn().equals(1)],
    ),
    "errata.bear-flute": Case(
        {"you": ["Bear Flute"], "discard": ["Ancient Bear", "Ancient Bear"]},
        [action("Bear Flute", "Ancient Bear", "done"), is_in("Ancient Bear", "hand"), hand_size().equals(1)],
    ),
}
