from kf_widgets.lessons.vocabulary import *

TWO_FOOZLES = scenario(you=["Foozle", "Cowfyne", "Foozle"], opponent=["Shooler"], aember=2)
LEFT_FOOZLE = f"Foozle#{TWO_FOOZLES.moment.state.sides[0].battleline[0].handle}"

LESSONS = [
    Exercise(
        id="puzzles/quiet-house",
        rules=["house.choose", "aember.steal", "turn.check"],
        puzzle=True,
        start=scenario(
            you=["Foozle", "Yantzee Gang"],
            opponent=["Research Smoko"],
            hand=["Culf the Quiet", "Cowfyne", "Pound"],
            opponent_aember=6,
            step="house",
        ),
        goal=turn_ended() & keys("opponent").equals(0),
        solution=[choose_house("shadows"), action("Yantzee Gang"), end_turn()],
        mistakes={"busy-house": [choose_house("brobnar")], "reaped": [choose_house("shadows"), reap("Yantzee Gang")]},
    ),
    Exercise(
        id="puzzles/knock-twice",
        rules=["keyword.elusive", "capture.return"],
        puzzle=True,
        start=scenario(you=["Cowfyne", "Culf the Quiet"], opponent=[placed("Bordan the Redeemed", aember=4)], aember=2),
        goal=aember() >= 6,
        solution=[fight("Cowfyne", "Bordan the Redeemed"), fight("Culf the Quiet", "Bordan the Redeemed")],
        mistakes={"reaped": [reap("Cowfyne"), reap("Culf the Quiet")]},
    ),
    Exercise(
        id="puzzles/friendly-fire",
        rules=["destroy.ability", "ability.any-side", "play.aember-bonus"],
        puzzle=True,
        start=scenario(you=["Dust Imp"], opponent=[placed("Brain Eater", damage=4)], hand=["Pound"], aember=3),
        goal=aember() >= 6,
        solution=[play("Pound", "Dust Imp")],
        mistakes={"hit-the-enemy": [play("Pound", "Brain Eater")]},
    ),
    Exercise(
        id="puzzles/worthy-trade",
        rules=["reap.abilities", "fight.simultaneous", "main.any-order"],
        puzzle=True,
        start=TWO_FOOZLES,
        goal=aember() >= 6,
        solution=[fight("Cowfyne", "Shooler"), reap(LEFT_FOOZLE), reap("Foozle")],
        mistakes={"reaped-first": [reap(LEFT_FOOZLE)], "wrong-fighter": [fight(LEFT_FOOZLE, "Shooler")]},
    ),
    Exercise(
        id="puzzles/second-wind",
        rules=["use.ready-and-fight", "main.any-order", "capture.return"],
        puzzle=True,
        start=scenario(
            you=["Culf the Quiet"],
            opponent=[placed("Charette", aember=3), "Research Smoko"],
            hand=["Ganger Chieftain"],
            aember=2,
        ),
        goal=aember() >= 6,
        solution=[reap("Culf the Quiet"), play("Ganger Chieftain", "Culf the Quiet", "Charette")],
        mistakes={
            "played-first": [play("Ganger Chieftain", "Culf the Quiet", "Charette")],
            "fought-first": [fight("Culf the Quiet", "Charette")],
        },
    ),
    Exercise(
        id="puzzles/round-trip",
        rules=["use.by-ability", "play.enters-exhausted", "reap.abilities"],
        puzzle=True,
        start=scenario(you=["Skybooster Squadron"], hand=["Mars First"], aember=3),
        goal=aember() >= 6,
        solution=[reap("Skybooster Squadron"), play("Skybooster Squadron"), play("Mars First")],
        mistakes={"too-early": [play("Mars First")], "nobody-there": [reap("Skybooster Squadron"), play("Mars First")]},
    ),
    Exercise(
        id="puzzles/worth-the-wound",
        rules=["damage.heal", "armor.per-turn", "ability.constant"],
        puzzle=True,
        start=scenario(
            you=["Lion Bautrem", "Sir Marrows"], opponent=["Shooler", "Brain Eater"], hand=["Healing Blast"], aember=2
        ),
        goal=aember() >= 6,
        solution=[fight("Sir Marrows", "Brain Eater"), play("Healing Blast", "Sir Marrows"), reap("Lion Bautrem")],
        mistakes={
            "nothing-to-heal": [play("Healing Blast", "Sir Marrows")],
            "too-light": [fight("Sir Marrows", "Shooler"), play("Healing Blast", "Sir Marrows")],
        },
    ),
    Exercise(
        id="puzzles/nine-lives",
        rules=["play.ability", "damage.persists", "damage.destroys"],
        puzzle=True,
        start=scenario(you=["Mighty Tiger"], opponent=["Zorg"], hand=["Regrowth"], discard=["Knoxx"]),
        goal=destroyed("Zorg"),
        solution=[fight("Mighty Tiger", "Zorg"), play("Regrowth", "Mighty Tiger"), play("Mighty Tiger")],
        mistakes={
            "too-early": [play("Regrowth")],
            "wrong-creature": [fight("Mighty Tiger", "Zorg"), play("Regrowth", "Knoxx")],
        },
    ),
    Exercise(
        id="puzzles/chink-in-the-armor",
        rules=["keyword.poison", "armor.per-turn", "armor.any-damage"],
        puzzle=True,
        start=scenario(
            you=["Inka the Spider"], opponent=["Skybooster Squadron", "Yxilx Dominator"], hand=["Mighty Tiger"]
        ),
        goal=destroyed("Yxilx Dominator"),
        solution=[play("Mighty Tiger", "Yxilx Dominator"), fight("Inka the Spider", "Yxilx Dominator")],
        mistakes={
            "armor-held": [fight("Inka the Spider", "Yxilx Dominator")],
            "easy-prey": [play("Mighty Tiger", "Skybooster Squadron")],
        },
    ),
]
