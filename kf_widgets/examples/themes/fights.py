"""Fights, keywords and stun."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "fight.target-state": Case(
        {"you": ["Troll", "Krump"], "opponent": [exhausted("Dodger"), stunned("Pit Demon")]},
        [
            fight("Troll", "Dodger"),
            damage_on("Troll").equals(5),
            fight("Krump", "Pit Demon"),
            damage_on("Krump").equals(5),
            creatures("opponent").equals(0),
        ],
    ),
    "fight.simultaneous": Case(
        {"you": ["Krump"], "opponent": ["Dodger"]},
        [fight("Krump", "Dodger"), is_in("Dodger", "discard", "opponent"), damage_on("Krump").equals(5)],
    ),
    "fight.modified-damage": Case(
        {"you": ["Valdr"], "opponent": ["Lollop the Titanic"]},
        [fight("Valdr", "Lollop the Titanic"), damage_on("Lollop the Titanic").equals(8), power_of("Valdr").equals(6)],
    ),
    "fight.no-damage-still-fight": Case(
        {"you": ["Dodger"], "opponent": ["Dew Faerie"], "opponent_aember": 2},
        [fight("Dodger", "Dew Faerie"), damage_on("Dew Faerie").equals(0), aember().equals(1)],
    ),
    "keyword.stacking": Case(
        {"you": [placed("Ancient Bear", upgrades=["Way of the Bear"])], "opponent": ["Dr. Escotera"]},
        [
            fight("Ancient Bear", "Dr. Escotera"),
            damage_taken("Dr. Escotera").equals(4),
            damage_on("Ancient Bear").equals(0),
        ],
    ),
    "keyword.loses-beats-gains": Case(
        {"you": ["Tunk", "Sniffer"], "opponent": [placed("Dodger", upgrades=["Ring of Invisibility"])]},
        [action("Sniffer"), fight("Tunk", "Dodger"), is_in("Dodger", "discard", "opponent")],
    ),
    "keyword.elusive-spent": Case(
        {"you": ["Niffle Ape", "Flaxia"], "opponent": ["Culf the Quiet"]},
        [
            fight("Niffle Ape", "Culf the Quiet"),
            damage_on("Culf the Quiet").equals(3),
            fight("Flaxia", "Culf the Quiet"),
            is_in("Culf the Quiet", "discard", "opponent"),
        ],
    ),
    "keyword.poison-detail": Case(
        {"you": ["Macis Asp", "Mooncurser"], "opponent": ["Champion Anaphiel"]},
        [
            fight("Mooncurser", "Champion Anaphiel"),
            is_in("Champion Anaphiel", "battleline", "opponent"),
            fight("Macis Asp", "Champion Anaphiel"),
            is_in("Champion Anaphiel", "discard", "opponent"),
        ],
    ),
    "keyword.versatile": Case(
        {"you": ["Mack the Knife", "Urchin"], "house": "brobnar"},
        [is_forbidden(reap("Urchin"), by="house.active-only"), reap("Mack the Knife"), aember().equals(1)],
    ),
    "stun.already-stunned": Case(
        {"hand": ["Smaaash"], "opponent": [stunned("Dodger")]},
        [play("Smaaash", "Dodger"), is_stunned("Dodger"), ~is_stunned("Smaaash")],
    ),
    "stun.no-stacking": Case(
        {"you": [stunned("Troll")], "hand": ["Tremor"]}, [play("Tremor"), unstun("Troll"), ~is_stunned("Troll")]
    ),
    "stun.unstun-effect": Case(
        {"you": [stunned("Sequis")], "hand": ["Clear Mind"]},
        [play("Clear Mind"), ~is_stunned("Sequis"), is_ready("Sequis"), is_legal(reap("Sequis"))],
    ),
    "stun.forced-use": Case(
        {"you": [stunned("Troll")], "hand": ["Anger"], "opponent": ["Dodger"]},
        [play("Anger"), ~is_stunned("Troll"), is_exhausted("Troll"), damage_on("Dodger").equals(0)],
    ),
    "stun.passive-abilities": Case(
        {"you": ["Troll"], "hand": ["Smaaash"], "opponent": ["Barrister Joya"]},
        [
            play("Smaaash", "right", "Barrister Joya"),
            is_stunned("Barrister Joya"),
            is_forbidden(reap("Troll"), by="ability.card-beats-rules"),
        ],
    ),
}
