from kf_widgets.lessons.toughest_reply import toughest_reply
from kf_widgets.lessons.vocabulary import *

LESSONS = [
    Exercise(
        id="harder-puzzles/battle-scars",
        rules=["damage.splash", "ability.any-side"],
        puzzle=True,
        start=scenario(
            you=["Foozle", "Groke", "Cowfyne"],
            opponent=["Zorg", "Yxilx Dominator", "Brain Eater"],
            hand=["Coward's End", "Pound"],
        ),
        goal=creatures("opponent").equals(0) & (creatures() >= 3),
        solution=[play("Pound", "Groke"), play("Coward's End")],
        mistakes={"all-gone": [play("Coward's End")], "saved-them": [play("Pound", "Yxilx Dominator")]},
    ),
    Exercise(
        id="harder-puzzles/discount",
        rules=["forge.current-cost", "creature.close-gap", "turn.check"],
        puzzle=True,
        start=scenario(
            you=["Fanghouse"],
            opponent=["Umbra", "Titan Mechanic", "Charette", "Brain Eater"],
            hand=["Mighty Tiger"],
            aember=4,
        ),
        goal=at_check(),
        solution=[play("Mighty Tiger", "Umbra"), reap("Fanghouse")],
        mistakes={"biggest-prey": [play("Mighty Tiger", "Charette")], "no-reaper": [fight("Fanghouse", "Umbra")]},
    ),
    Exercise(
        id="harder-puzzles/shadow-boxing",
        rules=["timing.fight", "keyword.elusive", "use.ready-and-fight"],
        puzzle=True,
        start=scenario(
            you=[placed("Cowfyne", damage=1), "Gauntlet of Command"],
            opponent=["Charette", "Knuckles Bolton", "Skybooster Squadron"],
        ),
        goal=creatures("opponent").equals(0),
        solution=[fight("Cowfyne", "Knuckles Bolton"), action("Gauntlet of Command", "Knuckles Bolton")],
        mistakes={
            "sure-kill": [fight("Cowfyne", "Charette")],
            "gauntlet-first": [action("Gauntlet of Command", "Knuckles Bolton")],
        },
    ),
    Exercise(
        id="harder-puzzles/a-gift",
        rules=["keyword.taunt", "upgrade.either-side", "capture.return"],
        puzzle=True,
        start=scenario(
            you=["Sir Marrows"],
            opponent=["Yxilx Dominator", placed("Umbra", aember=3)],
            hand=["Protect the Weak"],
            aember=2,
        ),
        goal=aember() >= 6,
        solution=[play("Protect the Weak", "Umbra"), fight("Sir Marrows", "Umbra")],
        mistakes={
            "kept-it": [play("Protect the Weak", "Sir Marrows")],
            "the-wall": [fight("Sir Marrows", "Yxilx Dominator")],
        },
    ),
    Exercise(
        id="harder-puzzles/plague",
        rules=["keyword.skirmish", "damage.persists", "ability.for-each"],
        puzzle=True,
        start=scenario(
            you=["Umbra", "Knuckles Bolton"],
            opponent=["Shooler", "Grovekeeper", "Brain Eater"],
            hand=["Plague Rat", "Plague Rat"],
        ),
        goal=creatures("opponent").equals(0),
        solution=[
            fight("Umbra", "Shooler"),
            fight("Knuckles Bolton", "Brain Eater"),
            play("Plague Rat"),
            play("Plague Rat"),
        ],
        mistakes={
            "rats-first": [play("Plague Rat"), play("Plague Rat")],
            "easy-prey": [fight("Knuckles Bolton", "Grovekeeper")],
        },
    ),
    Exercise(
        id="harder-puzzles/piggy-bank",
        rules=["capture.own-side", "capture.return", "use.by-ability"],
        puzzle=True,
        start=scenario(
            you=["Mindwarper", "Zorg"],
            opponent=["Yxilx Dominator", "Charette", "Shooler"],
            hand=["Mars First"],
            aember=3,
            opponent_aember=7,
        ),
        goal=turn_ended() & (aember() >= 6) & keys("opponent").equals(0),
        solution=[
            action("Mindwarper", "Shooler"),
            play("Mars First", "Mindwarper", "action", "Shooler"),
            fight("Zorg", "Shooler"),
            end_turn(),
        ],
        mistakes={"behind-taunt": [action("Mindwarper", "Charette")], "broken-too-soon": [fight("Zorg", "Shooler")]},
    ),
    Exercise(
        id="harder-puzzles/three-feints",
        rules=["fight.no-damage-still-fight", "keyword.elusive", "fight.abilities", "use.ready-and-fight"],
        puzzle=True,
        start=scenario(
            you=[placed("Groke", damage=4), "Gauntlet of Command"],
            opponent=["Zorg", "Lamindra", "Shooler"],
            hand=["Ganger Chieftain"],
            opponent_aember=8,
        ),
        goal=turn_ended() & keys("opponent").equals(0),
        solution=[
            fight("Groke", "Zorg"),
            action("Gauntlet of Command", "Shooler"),
            play("Ganger Chieftain", "Groke", "Lamindra"),
            end_turn(),
        ],
        mistakes={
            "same-target": [fight("Groke", "Lamindra"), action("Gauntlet of Command", "Lamindra")],
            "reaped": [reap("Groke")],
        },
    ),
    Exercise(
        id="harder-puzzles/nobody-home",
        rules=["fight.needs-target", "fight.abilities", "win.three-keys"],
        puzzle=True,
        start=scenario(
            you=["Skybooster Squadron"], opponent=["Umbra", "Umbra"], hand=["Yxilx Dominator"], aember=5, keys=2
        ),
        reply=[toughest_reply()],
        goal=keys() >= 3,
        solution=[reap("Skybooster Squadron"), end_turn()],
        mistakes={
            "a-target": [reap("Skybooster Squadron"), play("Yxilx Dominator"), end_turn()],
            "fought": [fight("Skybooster Squadron", "Umbra")],
        },
    ),
    Exercise(
        id="harder-puzzles/den-of-thieves",
        rules=["house.active-only", "stun.next-use", "win.three-keys"],
        puzzle=True,
        start=scenario(
            you=["Inka the Spider"],
            opponent=["Charette", "Yantzee Gang", "Bordan the Redeemed", "Umbra"],
            hand=["Mighty Tiger"],
            aember=6,
            keys=2,
        ),
        reply=[toughest_reply()],
        goal=keys() >= 3,
        solution=[play("Mighty Tiger", "Umbra"), reap("Inka the Spider", "Bordan the Redeemed"), end_turn()],
        mistakes={
            "harmless": [play("Mighty Tiger", "Charette")],
            "forgot-bordan": [play("Mighty Tiger", "Umbra"), reap("Inka the Spider", "Yantzee Gang"), end_turn()],
        },
    ),
    Exercise(
        id="harder-puzzles/match-point",
        rules=["keyword.elusive", "keyword.omega", "aember.steal", "win.three-keys"],
        puzzle=True,
        start=scenario(
            you=["Knuckles Bolton", "Umbra", "Yantzee Gang"],
            opponent=["Bordan the Redeemed"],
            hand=["Swindle", "Ring of Invisibility"],
            aember=3,
            keys=2,
            opponent_aember=7,
            opponent_keys=2,
        ),
        reply=[toughest_reply()],
        goal=keys() >= 3,
        solution=[
            fight("Umbra", "Bordan the Redeemed"),
            fight("Knuckles Bolton", "Bordan the Redeemed"),
            action("Yantzee Gang"),
            play("Ring of Invisibility", "Yantzee Gang"),
            end_turn(),
        ],
        mistakes={
            "swindled": [play("Swindle")],
            "wrong-order": [fight("Knuckles Bolton", "Bordan the Redeemed"), fight("Umbra", "Bordan the Redeemed")],
        },
    ),
]
