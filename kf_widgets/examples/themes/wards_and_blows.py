"""Wards, enrage, the later keywords of fights, readying, and power that is set or switched."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "keyword.splash-attack": Case(
        {"you": ["Crogg the Clumsy"], "opponent": ["Troll", "Urchin", "Krump"]},
        [
            fight("Crogg the Clumsy", "Urchin"),
            damage_on("Urchin").equals(0),
            damage_on("Troll").equals(2),
            damage_on("Krump").equals(2),
        ],
    ),
    "keyword.invulnerability": Case(
        {"hand": ["Gateway to Dis"], "opponent": [placed("Urchin", upgrades=["Ghostform"]), "Troll"]},
        [play("Gateway to Dis"), titles_in("battleline", "opponent").equals(["Urchin"])],
    ),
    "keyword.entrench": Case(
        {"you": [exhausted("Paranormal Palisade")]},
        [end_turn("yes"), is_exhausted("Paranormal Palisade")],
    ),
    "ward.protects": Case(
        {"hand": ["Gateway to Dis"], "opponent": [placed("Urchin", warded=True), "Troll"]},
        [play("Gateway to Dis"), titles_in("battleline", "opponent").equals(["Urchin"])],
    ),
    "ward.one-effect": Case(
        {"you": ["Ancient Bear"], "opponent": [placed("Troll", warded=True)]},
        [fight("Ancient Bear", "Troll"), damage_on("Troll").equals(5)],
    ),
    "enrage.must-fight": Case(
        {"you": [placed("Troll", enraged=True)], "opponent": ["Groke"]},
        [
            is_forbidden(reap("Troll"), "enrage.must-fight"),
            fight("Troll", "Groke"),
            is_in("Groke", "discard", "opponent"),
        ],
    ),
    "ready.cannot": Case(
        {"you": [exhausted("Frost Giant"), exhausted("Troll")]},
        [end_turn(), is_ready("Troll"), is_exhausted("Frost Giant")],
    ),
    "ready.one-at-a-time": Case(
        {"you": [exhausted("Troll"), exhausted("Krump")], "opponent": ["Cosmicrux"]},
        [end_turn(), damage_on("Troll").equals(1), damage_on("Krump").equals(1)],
    ),
    "damage.source": Case(
        {"hand": ["Lupo the Scarred"], "opponent": ["Ardent Hero"]},
        [play("Lupo the Scarred", "Ardent Hero"), damage_on("Ardent Hero").equals(0)],
    ),
    "power.set": Case(
        {"you": ["The Pale Star", placed("Troll", power_counters=2)]},
        [action("The Pale Star"), power_of("Troll").equals(1)],
    ),
    "power.switch": Case(
        {"you": [placed("Lightsmith Clariel", upgrades=["Protect the Weak"])], "opponent": ["Dust Pixie"]},
        [
            fight("Lightsmith Clariel", "Dust Pixie", "yes"),
            power_of("Lightsmith Clariel").equals(3),
            armor_of("Lightsmith Clariel").equals(5),
        ],
    ),
}
