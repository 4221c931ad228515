"""Bonus icons, gigantic creatures, and the houses of cards."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "icon.kinds": Case(
        {"hand": [placed("Urchin", enhancements="capture")], "opponent_aember": 1},
        [play("Urchin"), aember_on("Urchin").equals(1), aember().equals(0)],
    ),
    "icon.damage": Case(
        {"you": ["Troll"], "hand": [placed("Fogbank", enhancements=["damage", "damage"])]},
        [play("Fogbank"), damage_on("Troll").equals(2)],
    ),
    "icon.house": Case(
        {"you": [placed("Troll", enhancements="logos"), "Krump"], "house": "logos"},
        [is_forbidden(reap("Krump"), by="house.active-only"), reap("Troll"), aember().equals(1)],
    ),
    "icon.enhance": Case(
        {"hand": ["Mutant Cutpurse"], "opponent": ["Troll"]}, [play("Mutant Cutpurse"), damage_on("Troll").equals(0)]
    ),
    "icon.changed": Case(
        {"you": ["Fission Bloom"], "hand": ["Labwork"]}, [action("Fission Bloom"), play("Labwork"), aember().equals(2)]
    ),
    "gigantic.playing": Case(
        {"hand": ["Wild Wormhole", "Deusillus (top half)"], "deck": ["Deusillus"]},
        [play("Wild Wormhole"), pile_size("battleline").equals(0)],
    ),
    "gigantic.halves": Case(
        {"hand": ["Fear"], "opponent": ["Deusillus"]}, [play("Fear"), hand_size("opponent").equals(2)]
    ),
    "house.from-deck": Case(
        {"hand": [placed("Dark Æmber Vault", house="shadows")]},
        [play("Dark Æmber Vault"), house_of("Dark Æmber Vault").equals("shadows")],
    ),
    "house.active-changes": Case(
        {"you": ["Troll", "Shooler"], "hand": ["Da’at"]},
        [
            play("Da’at", "left", "brobnar"),
            is_forbidden(reap("Shooler"), by="house.active-only"),
            is_legal(reap("Troll")),
        ],
    ),
    "play.borrowed-ability": Case(
        {"hand": ["Favor of Rex"], "opponent": ["Urchin"], "opponent_aember": 2},
        [play("Favor of Rex"), aember("opponent").equals(1)],
    ),
}
