from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *


def _duel(warded: bool) -> Game:
    defender = placed(made_up(2, title="defender", house="dis"), warded=warded)
    return scenario(you=[made_up(9, title="attacker")], opponent=[defender])


LEGIONARY = "Tricerian Legionary"

LESSONS = [
    Comparison(
        id="ward/with-and-without",
        rules=["ward.protects"],
        keyword="ward",
        build=_duel,
        script=[fight("attacker", "defender")],
        shows=[destroyed("defender"), damage_taken("attacker")],
    ),
    Exercise(
        id="ward/small-blow-first",
        rules=["ward.protects"],
        start=scenario(you=["Culf the Quiet"], opponent=[placed("Shooler", warded=True)], hand=["Pound"]),
        goal=destroyed("Shooler"),
        solution=[play("Pound", "Shooler"), fight("Culf the Quiet", "Shooler")],
        mistakes={"big-first": [fight("Culf the Quiet", "Shooler")]},
    ),
    Exercise(
        id="ward/a-free-fight",
        rules=["ward.protects"],
        start=scenario(you=["Brain Eater", "Hologrammophone"], opponent=[placed("Zorg", damage=1)]),
        goal=destroyed("Zorg") & in_play("Brain Eater"),
        solution=[action("Hologrammophone", "Brain Eater"), fight("Brain Eater", "Zorg")],
        mistakes={"no-ward": [fight("Brain Eater", "Zorg")], "wrong-side": [action("Hologrammophone", "Zorg")]},
    ),
    Exercise(
        id="ward/two-moments",
        rules=["ward.one-effect", "keyword.assault"],
        start=scenario(you=["Fanghouse", "Mighty Tiger"], opponent=[placed("Redlock", warded=True), "Charette"]),
        goal=creatures("opponent").equals(0),
        solution=[fight("Fanghouse", "Redlock"), fight("Mighty Tiger", "Charette")],
        mistakes={
            "one-blow": [fight("Mighty Tiger", "Redlock")],
            "assault-wasted": [fight("Fanghouse", "Charette")],
        },
    ),
    Exercise(
        id="enrage/nobody-to-fight",
        rules=["enrage.must-fight"],
        start=scenario(you=[placed("Culf the Quiet", enraged=True)], opponent=["Umbra"], hand=["Pound"], aember=4),
        goal=aember() >= 6,
        solution=[play("Pound", "Umbra"), reap("Culf the Quiet")],
        mistakes={"must-fight": [reap("Culf the Quiet")], "fought": [fight("Culf the Quiet", "Umbra")]},
    ),
    Exercise(
        id="exalt/on-credit",
        rules=["aember.exalt"],
        start=scenario(you=["Questor Jarta"], aember=4),
        goal=aember() >= 6,
        solution=[reap("Questor Jarta", "yes")],
        mistakes={"declined": [reap("Questor Jarta", "no")]},
    ),
    Exercise(
        id="exalt/collect",
        rules=["aember.exalt", "capture.return"],
        start=scenario(you=[LEGIONARY], opponent=[placed("Shooler", aember=1)], hand=["Carpe Vinum"], aember=4),
        goal=aember() >= 6,
        solution=[play("Carpe Vinum"), fight(LEGIONARY, "Shooler")],
        mistakes={"fought-first": [fight(LEGIONARY, "Shooler")], "reaped": [reap(LEGIONARY)]},
    ),
    Exercise(
        id="invulnerable/another-way-out",
        rules=["keyword.invulnerability"],
        start=scenario(
            you=["Horrid Synan"], opponent=[placed("Dust Imp", upgrades=["Ghostform"]), "Redlock"], hand=["Bubbles"]
        ),
        goal=creatures("opponent").equals(0),
        solution=[play("Bubbles", "Dust Imp"), fight("Horrid Synan", "Redlock")],
        mistakes={"attacked-it": [fight("Horrid Synan", "Dust Imp")], "wrong-one": [play("Bubbles", "Redlock")]},
    ),
]
