"""Houses, playing and using cards, and the battleline."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "deck.maverick-legacy": Case(
        {"hand": [placed("Troll", house="logos"), "Krump"], "house": "logos"},
        [is_forbidden(play("Krump"), by="house.active-only"), play("Troll"), house_of("Troll").equals("logos")],
    ),
    "house.must-choose": Case(
        {"you": [placed("Pitlord", house="brobnar")], "houses": ["brobnar", "logos", "mars"], "step": "house"},
        [is_forbidden(choose_house("dis"), by="house.choose"), choose_house("brobnar"), is_legal(reap("Pitlord"))],
    ),
    "house.none": Case(
        {
            "active": "opponent",
            "opponent": ["Tezmal", "Tezmal", "Tezmal"],
            "you": ["Troll"],
            "houses": ["brobnar", "logos", "mars"],
        },
        [
            reap("Tezmal", "brobnar"),
            reap("Tezmal", "logos"),
            reap("Tezmal", "mars"),
            end_turn(),
            choose_house(None),
            is_forbidden(reap("Troll"), by="house.active-only"),
        ],
    ),
    "house.use-permission": Case(
        {"you": ["Deipno Spymaster", "Dodger"], "hand": ["Anger"]},
        [
            action("Deipno Spymaster", "Dodger"),
            reap("Dodger"),
            play("Anger", "Dodger"),
            is_ready("Dodger"),
            is_legal(reap("Dodger")),
        ],
    ),
    "play.bonus-mandatory": Case({"hand": ["Punch"]}, [play("Punch"), aember().equals(1)]),
    "play.no-target-needed": Case(
        {"hand": ["Fear", "Flame-Wreathed"]},
        [play("Fear"), is_in("Fear", "discard"), is_forbidden(play("Flame-Wreathed"), by="upgrade.needs-creature")],
    ),
    "play.from-elsewhere": Case(
        {"hand": ["Wild Wormhole"], "deck": ["Punch"], "opponent": ["Troll"]},
        [play("Wild Wormhole"), aember().equals(2), damage_on("Troll").equals(3)],
    ),
    "play.enters-play-text": Case(
        {"hand": ["Silvertooth", "Dodger"]},
        [
            play("Dodger"),
            is_exhausted("Dodger"),
            play("Silvertooth", "right"),
            is_ready("Silvertooth"),
            is_legal(reap("Silvertooth")),
        ],
    ),
    "upgrade.needs-creature": Case(
        {"hand": ["Blood of Titans", "Troll"]},
        [
            is_forbidden(play("Blood of Titans"), by="upgrade.needs-creature"),
            play("Troll"),
            is_legal(play("Blood of Titans")),
        ],
    ),
    "action.discarded-last": Case(
        {"hand": ["Routine Job", "Routine Job"], "opponent_aember": 5},
        [play("Routine Job"), aember().equals(1), play("Routine Job"), aember().equals(3)],
    ),
    "ready.needed-to-use": Case(
        {"you": ["Troll"], "opponent": ["Dodger"]},
        [reap("Troll"), is_exhausted("Troll"), is_forbidden(fight("Troll"), by="ready.needed-to-use")],
    ),
    "use.not-exhausted": Case(
        {"you": ["Pit Demon"], "opponent_aember": 3},
        [reap("Pit Demon"), is_forbidden(action("Pit Demon"), by="ready.needed-to-use")],
    ),
    "use.omni-exhausts": Case(
        {"you": ["Deipno Spymaster", "Dodger"], "house": "brobnar"},
        [
            is_forbidden(reap("Deipno Spymaster"), by="house.active-only"),
            action("Deipno Spymaster", "Dodger"),
            is_exhausted("Deipno Spymaster"),
            is_forbidden(action("Deipno Spymaster"), by="ready.needed-to-use"),
        ],
    ),
    "use.as-if-yours": Case(
        {"you": ["Nexus"], "opponent": ["Library of Babble"]},
        [
            reap("Nexus"),
            cards_drawn().equals(1),
            is_exhausted("Library of Babble"),
            is_in("Library of Babble", "artifacts", "opponent"),
        ],
    ),
    "use.one-ability": Case(
        {"you": [placed("Pit Demon", upgrades=["Transposition Sandals"]), "Troll"], "opponent_aember": 2},
        [
            action("Pit Demon"),
            offers("Pit Demon", "Pit Demon"),
            choose("Pit Demon"),
            aember().equals(1),
            titles_in("battleline").equals(["Pit Demon", "Troll"]),
        ],
    ),
    "creature.lone-flank": Case(
        {"you": ["Staunch Knight"], "hand": ["Sequis", "Raiding Knight"]},
        [
            power_of("Staunch Knight").equals(6),
            play("Sequis", "left"),
            power_of("Staunch Knight").equals(6),
            play("Raiding Knight", "right"),
            power_of("Staunch Knight").equals(4),
        ],
    ),
    "creature.flank-choice": Case(
        {"hand": ["Scowly Caper"], "opponent": ["Troll", "Krump"]},
        [play("Scowly Caper", "left"), titles_in("battleline", "opponent").equals(["Scowly Caper", "Troll", "Krump"])],
    ),
    "creature.neighbor": Case(
        {"you": ["Troll", "Krump"], "hand": ["Bulwark"], "opponent": ["Dodger"]},
        [
            play("Bulwark", "right"),
            armor_of("Krump").equals(2),
            armor_of("Troll").equals(0),
            armor_of("Dodger").equals(0),
        ],
    ),
    "creature.move": Case(
        {"hand": ["Tyxl Beambuckler"], "opponent": ["Krump", "Troll", "Groke"]},
        [
            play("Tyxl Beambuckler", "Troll", "left"),
            titles_in("battleline", "opponent").equals(["Troll", "Krump", "Groke"]),
        ],
    ),
    "creature.swap": Case(
        {"you": ["Quantum Fingertrap"], "opponent": ["Krump", "Troll", "Groke"]},
        [
            action("Quantum Fingertrap", "Krump", "Groke"),
            titles_in("battleline", "opponent").equals(["Groke", "Troll", "Krump"]),
        ],
    ),
    "card.traits": Case(
        {"you": ["Sequis", "Troll"], "hand": ["Honorable Claim"], "opponent_aember": 3},
        [play("Honorable Claim"), aember_on("Sequis").equals(1), aember_on("Troll").equals(0)],
    ),
    "token.other-counters": Case(
        {"you": ["Wretched Doll"], "active": "opponent", "opponent": [placed("Troll", doom=1)]},
        [
            reap("Troll"),
            aember("opponent").equals(1),
            end_turn(),
            choose_house("dis"),
            action("Wretched Doll"),
            is_in("Troll", "discard", "opponent"),
        ],
    ),
    "control.friendly-enemy": Case(
        {"you": ["Grey Monk"], "hand": ["Hypnobeam"], "opponent": ["Troll"]},
        [
            armor_of("Troll").equals(0),
            play("Hypnobeam", "right"),
            armor_of("Troll").equals(1),
            armor_of("Grey Monk").equals(1),
        ],
    ),
    "control.take": Case(
        {"hand": ["Hypnobeam"], "opponent": [placed("Troll", damage=3, exhausted=True, upgrades=["Blood of Titans"])]},
        [
            play("Hypnobeam"),
            is_in("Troll", "battleline"),
            damage_on("Troll").equals(3),
            power_of("Troll").equals(13),
            is_exhausted("Troll"),
        ],
    ),
    "control.owner": Case(
        {"hand": ["Collar of Subordination", "Gateway to Dis"], "opponent": ["Troll"]},
        [
            play("Collar of Subordination", "Troll"),
            is_in("Troll", "battleline"),
            play("Gateway to Dis"),
            is_in("Troll", "discard", "opponent"),
            is_in("Collar of Subordination", "discard"),
        ],
    ),
    "leave.owner-zone": Case(
        {"you": [placed("Troll", owner="opponent")], "hand": ["Hysteria"]},
        [play("Hysteria"), is_in("Troll", "hand", "opponent"), hand_size().equals(0)],
    ),
}
