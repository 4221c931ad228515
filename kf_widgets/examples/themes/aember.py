"""Æmber and keys."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "aember.yours": Case(
        {"you": [placed("Safe Place", aember=3)], "hand": ["Martian Generosity"], "aember": 1},
        [play("Martian Generosity"), aember().equals(0), aember_on("Safe Place").equals(3)],
    ),
    "aember.gain-lose": Case(
        {"you": ["Troll"], "hand": ["Bumpsy"], "opponent_aember": 3},
        [
            play("Bumpsy", "right"),
            aember("opponent").equals(2),
            aember().equals(0),
            reap("Troll"),
            aember().equals(1),
            aember("opponent").equals(2),
        ],
    ),
    "aember.pay": Case(
        {"you": ["Troll", "Cannon"], "opponent": ["Tentacus"]},
        [
            is_forbidden(action("Cannon"), by="aember.pay"),
            reap("Troll"),
            aember().equals(1),
            action("Cannon", "Tentacus"),
            aember().equals(0),
            aember("opponent").equals(1),
        ],
    ),
    "aember.spend": Case(
        {"hand": ["Urchin"], "opponent": [placed("Safe Place", aember=6)]},
        [
            play("Urchin"),
            aember().equals(0),
            aember_on("Safe Place").equals(6),
            end_turn(),
            keys("opponent").equals(1),
            aember_on("Safe Place").equals(0),
        ],
    ),
    "aember.move": Case(
        {"you": ["Selwyn the Fence", placed("Old Bruno", aember=3)], "opponent": ["The Vaultkeeper"]},
        [reap("Selwyn the Fence"), aember_on("Old Bruno").equals(2), aember().equals(2)],
    ),
    "capture.cannot-spend": Case(
        {"hand": ["Old Bruno"], "aember": 5, "opponent_aember": 6, "opponent_houses": ["dis", "logos", "mars"]},
        [
            play("Old Bruno"),
            aember_on("Old Bruno").equals(3),
            end_turn(),
            keys("opponent").equals(0),
            choose_house("dis"),
            end_turn(),
            keys().equals(0),
            aember().equals(5),
            aember_on("Old Bruno").equals(3),
        ],
    ),
    "capture.own-side": Case(
        {"you": ["Mindwarper", "Tunk"], "opponent": ["Dodger"], "opponent_aember": 3},
        [
            action("Mindwarper"),
            aember_on("Dodger").equals(1),
            aember("opponent").equals(2),
            fight("Tunk", "Dodger"),
            aember().equals(1),
        ],
    ),
    "leave.aember": Case(
        {"hand": ["Fear", "Poltergeist"], "opponent": [placed("Sequis", aember=2), placed("[REDACTED]", aember=3)]},
        [play("Fear"), aember().equals(2), play("Poltergeist"), aember().equals(3), aember("opponent").equals(0)],
    ),
    "forge.not-enough": Case(
        {"aember": 5, "active": "opponent", "opponent": ["Troll"]},
        [end_turn(), your_turn(), keys().equals(0), aember().equals(5)],
    ),
    "forge.prevented": Case(
        {"hand": ["Key Charge"], "aember": 8, "active": "opponent", "opponent": ["Bronze Key Imp"]},
        [
            end_turn(),
            keys().equals(0),
            aember().equals(8),
            choose_house("untamed"),
            play("Key Charge"),
            keys().equals(0),
            aember().equals(7),
        ],
    ),
    "forge.by-ability": Case(
        {"hand": ["Key Charge"], "aember": 13, "step": "forge"},
        [
            keys().equals(1),
            aember().equals(7),
            choose_house("untamed"),
            play("Key Charge", "yes"),
            keys().equals(2),
            aember().equals(0),
        ],
    ),
    "win.immediate": Case(
        {"you": ["Troll", "Strange Gizmo"], "aember": 6, "keys": 2, "active": "opponent", "opponent": ["Dodger"]},
        [end_turn(), keys().equals(3), is_in("Troll", "battleline"), is_in("Dodger", "battleline", "opponent")],
    ),
    "aember.exalt": Case(
        {"hand": ["Grimlocus Dux", placed("Gateway to Dis", house="saurian")]},
        [
            play("Grimlocus Dux"),
            aember_on("Grimlocus Dux").equals(2),
            aember().equals(0),
            play("Gateway to Dis"),
            aember("opponent").equals(2),
        ],
    ),
    "key.colors": Case(
        {"you": ["The Red Baron"], "aember": 6, "opponent_aember": 2, "active": "opponent"},
        [end_turn("red"), choose_house("skyborn"), reap("The Red Baron"), aember("opponent").equals(1)],
    ),
    "forge.other-sources": Case(
        {"you": ["Honorable Abagnale"], "aember": 3, "opponent_aember": 4, "active": "opponent"},
        [end_turn(), keys().equals(1), aember().equals(0), aember("opponent").equals(1)],
    ),
    "forge.stopped": Case(
        {"opponent": [placed("Curse of Forgery", owner="you")], "opponent_aember": 6},
        [end_turn(), is_in("Curse of Forgery", "purged"), keys("opponent").equals(0), aember("opponent").equals(6)],
    ),
    "forge.additional": Case(
        {"archon_power": "Forgemaster", "aember": 10, "active": "opponent"},
        [end_turn("yes"), aember().equals(0), keys().equals(2)],
    ),
    "win.more-keys": Case(
        {"archon_power": "Tinkerer", "keys": 2, "aember": 4, "active": "opponent"},
        [end_turn(), keys().equals(3), is_legal(choose_house("brobnar"))],
    ),
}
