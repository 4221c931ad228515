from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *


def _duel(attacker_power: int = 4, defender_power: int = 5, skirmish: bool = False, elusive: bool = False) -> Game:
    return scenario(
        you=[made_up(attacker_power, keywords="skirmish" if skirmish else (), title="attacker")],
        opponent=[made_up(defender_power, keywords="elusive" if elusive else (), title="defender", house="dis")],
    )


def _guarded(taunt: bool) -> Game:
    return scenario(
        you=[made_up(4, title="attacker")],
        opponent=[
            made_up(2, title="defender", house="dis"),
            made_up(6, keywords="taunt" if taunt else (), title="guard", house="logos"),
        ],
    )


ATTACK = [fight("attacker", "defender")]
BLOWS = [damage_taken("defender"), damage_taken("attacker")]

LESSONS = [
    Comparison(
        id="elusive/with-and-without",
        rules=["keyword.elusive"],
        keyword="elusive",
        build=lambda elusive: _duel(defender_power=3, elusive=elusive),
        script=ATTACK,
        shows=BLOWS,
    ),
    Exercise(
        id="elusive/second-attack",
        rules=["keyword.elusive", "keyword.elusive-spent"],
        start=scenario(
            you=["Brain Eater", "Professor Sutterkin"],
            opponent=["Bordan the Redeemed"],
            deck=["Groke", "Knoxx", "Foozle"],
        ),
        goal=destroyed("Bordan the Redeemed"),
        solution=[fight("Professor Sutterkin", "Bordan the Redeemed"), fight("Brain Eater", "Bordan the Redeemed")],
        mistakes={"strongest-first": [fight("Brain Eater", "Bordan the Redeemed")]},
    ),
    Prediction(
        id="elusive/what-gets-through",
        rules=["keyword.elusive-detail", "keyword.elusive", "keyword.elusive-spent"],
        start=scenario(you=["Brammo", "Foozle"], opponent=["Culf the Quiet"], hand=["Pound"]),
        script=[play("Pound", "Culf the Quiet"), fight("Brammo", "Culf the Quiet"), fight("Foozle", "Culf the Quiet")],
        asks=[
            Ask(destroyed("Brammo"), {"one-way": True}),
            Ask(destroyed("Culf the Quiet"), {"untouchable": False}),
        ],
        by_hand=True,
    ),
    Comparison(
        id="skirmish/with-and-without",
        rules=["keyword.skirmish"],
        keyword="skirmish",
        build=lambda skirmish: _duel(skirmish=skirmish),
        script=ATTACK,
        shows=BLOWS,
    ),
    Exercise(
        id="skirmish/hit-and-run",
        rules=["keyword.skirmish"],
        start=scenario(you=["Yantzee Gang", "Redlock"], opponent=[placed("Brain Eater", damage=3)]),
        goal=destroyed("Brain Eater") & (creatures() >= 2),
        solution=[fight("Redlock", "Brain Eater")],
        mistakes={"no-skirmish": [fight("Yantzee Gang", "Brain Eater")]},
    ),
    Prediction(
        id="skirmish/only-attacking",
        rules=["keyword.skirmish-detail", "keyword.skirmish", "fight.abilities"],
        start=scenario(you=["Gub"], opponent=["Umbra"], aember=2),
        script=[fight("Gub", "Umbra")],
        asks=[Ask(damage_taken("Umbra"), {"always-safe": 0}), Ask(aember(), {"defender-steals": 1})],
        by_hand=True,
    ),
    Comparison(
        id="taunt/with-and-without",
        rules=["keyword.taunt"],
        keyword="taunt",
        build=_guarded,
        script=ATTACK,
        shows=[allowed(), destroyed("defender")],
    ),
    Exercise(
        id="taunt/around-the-guard",
        rules=["keyword.taunt", "keyword.taunt-detail"],
        start=scenario(
            you=["Foozle"],
            opponent=["Umbra", "Yxilx Dominator", "Charette", "Skybooster Squadron"],
            hand=["Pound"],
        ),
        goal=destroyed("Umbra") & destroyed("Skybooster Squadron"),
        solution=[fight("Foozle", "Skybooster Squadron"), play("Pound", "Umbra")],
        mistakes={
            "guarded": [fight("Foozle", "Umbra")],
            "attacked-the-guard": [fight("Foozle", "Yxilx Dominator")],
            "pounded-the-guard": [play("Pound", "Yxilx Dominator")],
        },
    ),
    Exploration(
        id="keywords/explore-dodging",
        rules=["keyword.elusive", "keyword.skirmish"],
        knobs={
            "skirmish": Knob(False),
            "elusive": Knob(False),
            "attacker_power": Knob(4, least=1),
            "defender_power": Knob(4, least=1),
        },
        build=_duel,
        script=ATTACK,
        shows=[survivors("attacker", "defender"), damage_taken("attacker")],
    ),
]

COMMON_MISTAKES = {8: "elusive/what-gets-through", 9: "skirmish/only-attacking", 11: "taunt/around-the-guard"}
