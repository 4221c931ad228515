"""What the later sets do with discard piles, decks and the cards under others."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "discard.haunted": Case(
        {"you": ["Protective Playmate"], "hand": ["Echofly"], "discard": ["Troll"] * 9},
        [power_of("Protective Playmate").equals(3), discard("Echofly"), power_of("Protective Playmate").equals(9)],
    ),
    "discard.scrap": Case(
        {"hand": ["Ornar Skullface"], "opponent": ["Troll"]},
        [discard("Ornar Skullface"), damage_on("Troll").equals(3)],
    ),
    "zone.graft": Case(
        {
            "hand": [{"card": "Antanagoge", "house": "brobnar"}, "Coward's End"],
            "opponent": ["Troll"],
            "house": "brobnar",
        },
        [
            play("Antanagoge", "Troll"),
            ~is_in("Troll", "battleline", "opponent"),
            ~is_in("Troll", "discard", "opponent"),
            play("Coward's End"),
            is_in("Troll", "discard", "opponent"),
        ],
    ),
    "zone.look": Case(
        {"hand": ["Vandalize"], "opponent_deck": ["Troll", "Krump", "Groke"]},
        [
            play("Vandalize", "Krump", "Troll"),
            is_in("Krump", "discard", "opponent"),
            is_in("Troll", "deck", "opponent"),
        ],
    ),
    "zone.swap": Case(
        {"you": ["Scrapscrounger"], "hand": ["Ornar Skullface"], "discard": ["Cannon"], "house": "ekwidon"},
        [
            reap("Scrapscrounger"),
            is_in("Cannon", "hand"),
            is_in("Ornar Skullface", "discard"),
            damage_on("Scrapscrounger").equals(0),
        ],
    ),
    "zone.abilities-in-discard": Case(
        {"hand": ["Troll"], "discard": ["Singing Scythe", *["Krump"] * 9], "house": "brobnar"},
        [action("Singing Scythe"), is_in("Singing Scythe", "hand")],
    ),
}
