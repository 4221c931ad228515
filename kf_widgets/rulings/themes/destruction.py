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
            is_in("Brain Eater", "discard"),
            is_in("Ancient Yurk", "discard", "opponent"),
            hand_size().equals(0),
        ],
        change={"opponent": ["Shooler"]},
        then=[fight("Brain Eater", "Shooler"), is_in("Brain Eater", "battleline"), hand_size().equals(1)],
    ),
    Ruling(
        "deploy-and-lost-power",
        rules=["power.drop-destroys", "keyword.deploy", "ability.constant"],
        sources=[glossary("Deploy", "Constant Abilities", "Damage")],
        position={"you": ["“Lion” Bautrem", placed("Foozle", damage=5)], "hand": ["Challe the Safeguard"]},
        script=[power_of("Foozle").equals(7), play("Challe the Safeguard", flank=1), is_in("Foozle", "discard")],
        change={},
        then=[play("Challe the Safeguard", flank="right"), is_in("Foozle", "battleline"), power_of("Foozle").equals(7)],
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
            is_in("Groke", "discard", "opponent"),
            is_in("Duma the Martyr", "discard", "opponent"),
            damage_on("Foozle").equals(0),
            hand_size("opponent").equals(2),
        ],
        change={
            "opponent": [placed("Groke", damage=3), placed("Duma the Martyr", damage=2), placed("Foozle", damage=2)]
        },
        then=[play("Whistling Darts"), is_in("Groke", "battleline", "opponent"), damage_on("Groke").equals(0)],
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
            is_in("Umbra", "discard"),
            is_in("Culf the Quiet", "discard", "opponent"),
            is_in("Groke", "battleline", "opponent"),
        ],
        change={"opponent": ["Charette", "Groke"]},
        then=[
            play("Opal Knight", flank="right"),
            is_in("Charette", "discard", "opponent"),
            is_in("Groke", "discard", "opponent"),
        ],
    ),
    Ruling(
        "bolter-misses-bad-penny",
        rules=["leave.hidden-zone", "destroy.still-destroyed"],
        sources=[faq("Destroyed: Effects")],
        position={"you": ["Yxilo Bolter"], "opponent": ["Bad Penny"]},
        script=[
            reap("Yxilo Bolter", "Bad Penny"),
            is_in("Bad Penny", "hand", "opponent"),
            pile_size("purged", "opponent").equals(0),
        ],
        change={"opponent": ["Urchin"]},
        then=[
            reap("Yxilo Bolter", "Urchin"),
            is_in("Urchin", "purged", "opponent"),
            pile_size("purged", "opponent").equals(1),
        ],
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
            is_in("Umbra", "battleline", "opponent"),
            is_in("Shadow Self", "discard", "opponent"),
        ],
        change={},
        then=[reap("Yxilo Bolter", "Shadow Self"), is_in("Shadow Self", "purged", "opponent")],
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
            is_in("Sir Marrows", "battleline", "opponent"),
            damage_on("Sir Marrows").equals(0),
            is_in("Armageddon Cloak", "discard", "opponent"),
            is_in("Groke", "discard", "opponent"),
        ],
        change={"you": [], "hand": ["Hysteria"]},
        then=[
            play("Hysteria"),
            is_in("Sir Marrows", "hand", "opponent"),
            is_in("Armageddon Cloak", "discard", "opponent"),
        ],
    ),
    Ruling(
        "neutron-shark-stops-itself",
        rules=["ruling.neutron-shark", "ability.repeat"],
        sources=[card_faq("Neutron Shark")],
        position={"hand": ["Neutron Shark"], "deck": ["Punch", "Labwork"], "opponent": ["Troll", "Zorg"]},
        script=[
            play("Neutron Shark", "Troll"),
            is_in("Neutron Shark", "discard"),
            is_in("Punch", "discard"),
            is_in("Troll", "discard", "opponent"),
            is_in("Zorg", "battleline", "opponent"),
        ],
        change={"you": ["Urchin"]},
        then=[
            play("Neutron Shark", "Troll", "Urchin", flank="right"),
            is_in("Troll", "discard", "opponent"),
            is_in("Zorg", "discard", "opponent"),
            creatures().equals(0),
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
            power_of("Gub").equals(6),
            play("Exterminate! Exterminate!", "Yxilo Bolter", "Urchin"),
            titles_in("battleline", "opponent").equals(["Troll"]),
        ],
        change={"you": ["Yxilo Bolter"]},
        then=[
            play("Exterminate! Exterminate!", "Urchin"),
            titles_in("battleline", "opponent").equals(["Gub", "Troll"]),
        ],
    ),
    Ruling(
        "cloak-destroyed-with-its-creature",
        rules=["destroy.tag-stays"],
        sources=[glossary("Replacement Effects")],
        position={"hand": ["Destroy Them All!"], "opponent": [placed("Troll", upgrades=["Armageddon Cloak"])]},
        script=[
            play("Destroy Them All!"),
            is_in("Troll", "battleline", "opponent"),
            is_in("Armageddon Cloak", "discard", "opponent"),
        ],
        change={"opponent": [placed("Troll", upgrades=["Blood of Titans"])]},
        then=[play("Destroy Them All!"), is_in("Troll", "discard", "opponent")],
    ),
]
