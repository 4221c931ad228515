from kf_widgets.teach import *

LESSONS = [
    Walkthrough(
        id="first-turn/five-steps",
        rules=["turn.five-steps", "forge.pay-and-flip", "house.choose", "reap.gain", "ready.all", "draw.to-six"],
        start=scenario(
            you=["Groke"],
            opponent=["Redlock"],
            hand=["Foozle", "Sir Marrows", "Healing Blast", "Knoxx", "Mighty Tiger"],
            aember=7,
            opponent_aember=2,
            opponent_hand=["Umbra", "Yantzee Gang", "Charette", "Shooler", "Labwork", "Brain Eater"],
            deck=["Cowfyne", "Regrowth", "Pound", "Fanghouse", "Tremor", "Brammo", "Grovekeeper", "World Tree"],
            step="forge",
        ),
        stages=[
            Stage("table", at="turn_began", rule="turn.five-steps", spotlight=["steps"]),
            Stage("forge", at="turn_began", rule="forge.mandatory", spotlight=["aember/0"]),
            Stage("forged", at="forged", rule="win.three-keys", spotlight=["keys/0"]),
            Stage("house", choose_house("brobnar"), rule="house.choose"),
            Stage("play", play("Foozle"), rule="play.active-house", spotlight=["Foozle"]),
            Stage("reap", reap("Groke"), rule="reap.gain", spotlight=["Groke"]),
            Stage("end", end_turn(), rule="house.active-only"),
            Stage("ready", at="readied_all", rule="ready.all", spotlight=["Groke", "Foozle"]),
            Stage("draw", at="drew", rule="draw.to-six", spotlight=["hand/0"]),
        ],
    ),
    Prediction(
        id="first-turn/sir-marrows",
        rules=["example.fight", "fight.simultaneous", "armor.per-turn", "damage.destroys"],
        start=scenario(you=["Sir Marrows"], opponent=["Redlock"]),
        script=[fight("Sir Marrows", "Redlock")],
        asks=[
            Ask(survivors("Sir Marrows", "Redlock"), {"redlock-lives": "both"}),
            Ask(damage_on("Sir Marrows"), {"no-armor": 3, "no-blow-back": 0}),
        ],
        by_hand=True,
    ),
]
