from kf_widgets.lessons.vocabulary import *

LESSONS = [
    Walkthrough(
        id="play/four-types",
        rules=[
            "card.four-types",
            "action.resolve-and-discard",
            "creature.battleline",
            "creature.stays",
            "artifact.placement",
            "artifact.stays",
            "upgrade.attach",
            "play.enters-exhausted",
            "creature.flank",
            "upgrade.needs-creature",
            "upgrade.leaves-with-host",
        ],
        start=scenario(opponent=["Shooler"], hand=["Pound", "Groke", "Blood of Titans", "Gauntlet of Command"]),
        stages=[
            Stage("action", play("Pound", "Shooler"), rule="action.resolve-and-discard", spotlight=["Pound"]),
            Stage("creature", play("Groke"), rule="creature.battleline", spotlight=["Groke"]),
            Stage("upgrade", play("Blood of Titans", "Groke"), rule="upgrade.attach", spotlight=["Blood of Titans"]),
            Stage(
                "artifact", play("Gauntlet of Command"), rule="artifact.placement", spotlight=["Gauntlet of Command"]
            ),
            Stage("end", end_turn(), rule="play.enters-exhausted", spotlight=["buttons"]),
        ],
        between=[choose_house("dis"), end_turn()],
    ),
    Exercise(
        id="play/bonus",
        rules=[
            "play.aember-bonus",
            "play.ability",
            "aember.pool",
            "ability.follow-text",
            "action.resolve-and-discard",
            "ability.do-as-much",
        ],
        start=scenario(
            you=[placed("Groke", damage=2), placed("Brain Eater", damage=4)], hand=["Healing Blast"], aember=3
        ),
        goal=aember() >= 6,
        solution=[play("Healing Blast", "Brain Eater")],
        mistakes={"small-wound": [play("Healing Blast", "Groke")], "discarded": [discard("Healing Blast")]},
        spotlight=["Healing Blast"],
    ),
    Exercise(
        id="play/no-skipping",
        rules=["ability.mandatory", "ability.any-side", "ability.follow-text", "discard.from-hand"],
        start=scenario(you=["Professor Sutterkin"], hand=["Pound"]),
        goal=hand_size().equals(0) & in_play("Professor Sutterkin"),
        solution=[discard("Pound")],
        mistakes={"played": [play("Pound", "Professor Sutterkin")], "kept": [end_turn()]},
    ),
    Exercise(
        id="play/flank",
        rules=["creature.flank", "example.flank", "creature.battleline", "creature.neighbor"],
        start=scenario(you=["Knoxx", "Groke", "Mighty Tiger"], hand=["Bad Penny"]),
        goal=are_neighbors("Bad Penny", "Knoxx"),
        solution=[play("Bad Penny", flank="left")],
        mistakes={"far-flank": [play("Bad Penny", flank="right")]},
    ),
    Exercise(
        id="play/close-the-gap",
        rules=["creature.close-gap", "example.close-gap", "play.ability"],
        start=scenario(opponent=["Shooler", "Plague Rat", "Brain Eater"], hand=["Mighty Tiger"]),
        goal=are_neighbors("Shooler", "Brain Eater"),
        solution=[play("Mighty Tiger", "Plague Rat")],
        mistakes={"shooler": [play("Mighty Tiger", "Shooler")], "brain-eater": [play("Mighty Tiger", "Brain Eater")]},
    ),
    Exercise(
        id="play/upgrade",
        rules=["upgrade.modifies", "upgrade.attach", "example.upgrade", "play.aember-bonus"],
        start=scenario(you=["Brammo", "Sir Marrows", "Groke"], hand=["Protect the Weak"]),
        goal=armor_of("Sir Marrows") >= 3,
        solution=[play("Protect the Weak", "Sir Marrows")],
        mistakes={"brammo": [play("Protect the Weak", "Brammo")], "groke": [play("Protect the Weak", "Groke")]},
    ),
    Prediction(
        id="play/upgrade-falls",
        rules=["upgrade.leaves-with-host", "ability.card-beats-rules", "discard.owner-pile", "discard.face-up"],
        start=scenario(opponent=[placed("Bad Penny", upgrades=["Protect the Weak"])], hand=["Mighty Tiger"]),
        script=[play("Mighty Tiger", "Bad Penny")],
        asks=[
            Ask(place_of("Bad Penny"), {"usual-rule": "discard"}),
            Ask(place_of("Protect the Weak"), {"goes-along": "hand", "stays": "in_play"}),
        ],
        by_hand=True,
    ),
]

COMMON_MISTAKES = {14: "play/no-skipping"}
