"""Destruction."""

from kf_widgets.rulings.vocabulary import *

RULINGS = [
    Ruling(
        "both-die-no-reward",
        rules=["fight.destroyed-fighting", "destroy.witness"],
        sources=[faq("Destroyed: Effects"), glossary("Fight")],
        also_about=["Stealer of Souls"],
        position={"you": ["Brain Eater"], "opponent": ["Ancient Yurk"]},
        script=[
            fight("Brain Eater", "Ancient Yurk"),
            YOU.has("discard", "Brain Eater"),
            OPPONENT.has("discard", "Ancient Yurk"),
            YOU.cards("hand", 0),
        ],
        change={"opponent": ["Shooler"]},
        then=[fight("Brain Eater", "Shooler"), YOU.has("battleline", "Brain Eater"), YOU.cards("hand", 1)],
    ),
    Ruling(
        "deploy-and-lost-power",
        rules=["power.drop-destroys", "keyword.deploy", "ability.constant"],
        sources=[glossary("Deploy", "Constant Abilities", "Damage")],
        position={"you": ["“Lion” Bautrem", placed("Foozle", damage=5)], "hand": ["Challe the Safeguard"]},
        script=[power("Foozle", 7), play("Challe the Safeguard", flank=1), YOU.has("discard", "Foozle")],
        change={},
        then=[play("Challe the Safeguard", flank="right"), YOU.has("battleline", "Foozle"), power("Foozle", 7)],
    ),
    Ruling(
        "duma-heals-too-late",
        rules=["destroy.tag-stays", "timing.destroy"],
        sources=[faq("Destroyed: Effects"), glossary("Destroyed")],
        position={
            "hand": ["Whistling Darts"],
            "opponent": [placed("Groke", damage=4), placed("Duma the Martyr", damage=2), placed("Foozle", damage=2)],
            "opponent_deck": ["Troll", "Punch"],
        },
        script=[
            play("Whistling Darts"),
            OPPONENT.has("discard", "Groke"),
            OPPONENT.has("discard", "Duma the Martyr"),
            damage("Foozle", 0),
            OPPONENT.cards("hand", 2),
        ],
        change={
            "opponent": [placed("Groke", damage=3), placed("Duma the Martyr", damage=2), placed("Foozle", damage=2)]
        },
        then=[play("Whistling Darts"), OPPONENT.has("battleline", "Groke"), damage("Groke", 0)],
    ),
    Ruling(
        "soulkeeper-hits-a-doomed-creature",
        rules=["destroy.ability", "destroy.once"],
        sources=[faq("Destroyed: Effects")],
        position={
            "you": [placed("Umbra", upgrades=["Soulkeeper"])],
            "hand": ["Opal Knight"],
            "opponent": ["Culf the Quiet", "Groke"],
        },
        script=[
            play("Opal Knight", flank="right"),
            YOU.has("discard", "Umbra"),
            OPPONENT.has("discard", "Culf the Quiet"),
            OPPONENT.has("battleline", "Groke"),
        ],
        change={"opponent": ["Charette", "Groke"]},
        then=[
            play("Opal Knight", flank="right"),
            OPPONENT.has("discard", "Charette"),
            OPPONENT.has("discard", "Groke"),
        ],
    ),
    Ruling(
        "bolter-misses-bad-penny",
        rules=["leave.hidden-zone", "destroy.still-destroyed"],
        sources=[faq("Destroyed: Effects")],
        position={"you": ["Yxilo Bolter"], "opponent": ["Bad Penny"]},
        script=[reap("Yxilo Bolter", "Bad Penny"), OPPONENT.has("hand", "Bad Penny"), OPPONENT.cards("purged", 0)],
        change={"opponent": ["Urchin"]},
        then=[reap("Yxilo Bolter", "Urchin"), OPPONENT.has("purged", "Urchin"), OPPONENT.cards("purged", 1)],
    ),
    Ruling(
        "bolter-misses-shadow-self",
        rules=["ruling.shadow-self"],
        sources=[card_faq("Shadow Self")],
        stated=["ruling.shadow-self"],
        also_about=["Special Delivery"],
        position={"you": ["Yxilo Bolter"], "opponent": ["Umbra", placed("Shadow Self", damage=7)]},
        script=[
            reap("Yxilo Bolter", "Umbra"),
            OPPONENT.has("battleline", "Umbra"),
            OPPONENT.has("discard", "Shadow Self"),
        ],
        change={},
        then=[reap("Yxilo Bolter", "Shadow Self"), OPPONENT.has("purged", "Shadow Self")],
    ),
    Ruling(
        "cloak-survives-a-wipe",
        rules=["effect.replacement", "destroy.tag-stays"],
        sources=[glossary("Replacement Effects")],
        position={
            "you": ["Key to Dis"],
            "opponent": [placed("Sir Marrows", damage=2, upgrades=["Armageddon Cloak"]), "Groke"],
        },
        script=[
            action("Key to Dis"),
            OPPONENT.has("battleline", "Sir Marrows"),
            damage("Sir Marrows", 0),
            OPPONENT.has("discard", "Armageddon Cloak"),
            OPPONENT.has("discard", "Groke"),
        ],
        change={"you": [], "hand": ["Hysteria"]},
        then=[play("Hysteria"), OPPONENT.has("hand", "Sir Marrows"), OPPONENT.has("discard", "Armageddon Cloak")],
    ),
    Ruling(
        "neutron-shark-stops-itself",
        rules=["ruling.neutron-shark", "ability.repeat"],
        sources=[card_faq("Neutron Shark")],
        position={"hand": ["Neutron Shark"], "deck": ["Punch", "Labwork"], "opponent": ["Troll", "Zorg"]},
        script=[
            play("Neutron Shark", "Troll"),
            YOU.has("discard", "Neutron Shark"),
            YOU.has("discard", "Punch"),
            OPPONENT.has("discard", "Troll"),
            OPPONENT.has("battleline", "Zorg"),
        ],
        change={"you": ["Urchin"]},
        then=[
            play("Neutron Shark", "Troll", "Urchin", flank="right"),
            OPPONENT.has("discard", "Troll"),
            OPPONENT.has("discard", "Zorg"),
            YOU.cards("battleline", 0),
        ],
    ),
    Ruling(
        "exterminate-one-at-a-time",
        rules=["ruling.exterminate-exterminate", "ability.for-each"],
        sources=[card_faq("Exterminate! Exterminate!")],
        position={
            "you": ["Mindwarper", "Yxilo Bolter"],
            "hand": ["Exterminate! Exterminate!"],
            "opponent": ["Urchin", "Gub", "Troll"],
        },
        script=[
            power("Gub", 6),
            play("Exterminate! Exterminate!", "Yxilo Bolter", "Urchin"),
            OPPONENT.in_order("battleline", "Troll"),
        ],
        change={"you": ["Yxilo Bolter"]},
        then=[play("Exterminate! Exterminate!", "Urchin"), OPPONENT.in_order("battleline", "Gub", "Troll")],
    ),
]
