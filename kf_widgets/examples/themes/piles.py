"""Drawing, chains, discarding and the places where cards lie."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "draw.count-first": Case(
        {"hand": ["Urchin", "Dodger", "Umbra"], "deck": ["Troll"], "discard": ["Krump", "Groke", "Valdr"], "chains": 1},
        [end_turn(), cards_drawn().equals(2), is_in("Troll", "hand"), pile_size("discard").equals(0)],
    ),
    "draw.modifiers": Case(
        {"you": ["Mother"], "opponent": ["Succubus", "Succubus"], "chains": 1}, [end_turn(), hand_size().equals(4)]
    ),
    "draw.six-or-more": Case(
        {"hand": ["Troll", "Krump", "Groke", "Valdr", "Urchin", "Dodger", "Umbra"]},
        [end_turn(), cards_drawn().equals(0), hand_size().equals(7)],
    ),
    "draw.only-draws-reshuffle": Case(
        {"you": ["Library of Babble"], "hand": ["Random Access Archives"], "deck": [], "discard": ["Troll", "Krump"]},
        [
            play("Random Access Archives"),
            pile_size("archives").equals(0),
            pile_size("discard").equals(3),
            action("Library of Babble"),
            hand_size().equals(1),
            pile_size("discard").equals(0),
        ],
    ),
    "draw.nothing-left": Case(
        {"you": ["Krump"], "deck": ["Troll"], "aember": 2},
        [end_turn(), hand_size().equals(1), aember().equals(2), opponents_turn()],
    ),
    "chain.refill-only": Case(
        {"you": ["Library of Babble"], "chains": 3},
        [
            action("Library of Babble"),
            hand_size().equals(1),
            chains().equals(3),
            end_turn(),
            hand_size().equals(5),
            chains().equals(2),
        ],
    ),
    "discard.default-hand": Case(
        {"hand": ["Yurk", "Troll"]},
        [is_forbidden(discard("Troll"), by="house.active-only"), play("Yurk"), is_in("Troll", "discard")],
    ),
    "discard.one-at-a-time": Case(
        {"hand": ["Old Yurk", "Troll", "Krump", "Groke"]},
        [play("Old Yurk", "Krump", "Troll"), titles_in("discard").equals(["Troll", "Krump"])],
    ),
    "discard.no-effects": Case(
        {"hand": ["Punch"], "opponent": ["Dodger"]},
        [discard("Punch"), aember().equals(0), damage_on("Dodger").equals(0)],
    ),
    "discard.owner-pile": Case(
        {"you": [placed("Groke", owner="opponent")], "opponent": ["Troll"]},
        [fight("Groke", "Troll"), is_in("Groke", "discard", "opponent"), pile_size("discard").equals(0)],
    ),
    "zone.list": Case(
        {"you": ["Vezyma Thinkdrone"], "hand": ["Tunk"]},
        [
            play("Tunk", "right"),
            is_in("Tunk", "battleline"),
            ~is_in("Tunk", "hand"),
            reap("Vezyma Thinkdrone", "Tunk"),
            is_in("Tunk", "archives"),
            ~is_in("Tunk", "battleline"),
        ],
    ),
    "zone.purge": Case(
        {"you": ["Urchin"], "hand": ["Oubliette"], "deck": []},
        [
            play("Oubliette"),
            is_in("Urchin", "purged"),
            end_turn(),
            is_in("Oubliette", "hand"),
            is_in("Urchin", "purged"),
        ],
    ),
}
