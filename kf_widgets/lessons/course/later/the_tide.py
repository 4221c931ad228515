from kf_widgets.lessons.course.aims import KEY_STOPPED
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.moves import raise_tide

ORDINATION, TWIN = "Strange Ordination", "armadrone-evil-twin"

LESSONS = [
    Exercise(
        id="tide/raise-it",
        rules=["tide.raise", "tide.high-and-low"],
        start=scenario(hand=[ORDINATION], aember=3),
        goal=aember() >= 6,
        solution=[raise_tide(), play(ORDINATION)],
        mistakes={"neutral": [play(ORDINATION)]},
    ),
    Prediction(
        id="tide/the-price",
        rules=["tide.raise", "chain.draw-fewer", "chain.shed"],
        start=scenario(you=["Marshal Ewer"], tide="low"),
        script=[raise_tide(), end_turn()],
        asks=[Ask(cards_drawn(), {"next-turn": 6, "one-each": 3}), Ask(chains(), {"none-shed": 3})],
        by_hand=True,
    ),
    Exercise(
        id="tide/theirs-goes-out",
        rules=["tide.high-and-low", "forge.current-cost"],
        start=scenario(you=["Umbra"], opponent=["Portalmonger"], aember=5, tide="low"),
        goal=at_check(),
        solution=[raise_tide(), reap("Umbra")],
        mistakes={"left-it-low": [reap("Umbra"), end_turn()], "fought": [fight("Umbra", "Portalmonger")]},
    ),
    Exercise(
        id="tide/for-free",
        rules=["tide.raise"],
        start=scenario(hand=[ORDINATION, "Marshal Ewer"], aember=3, tide="low"),
        goal=(aember() >= 6) & chains().equals(0),
        solution=[play("Marshal Ewer"), play(ORDINATION)],
        mistakes={"paid": [raise_tide()], "still-low": [play(ORDINATION)]},
    ),
    Exercise(
        id="tide/wait-for-it",
        rules=["tide.high-and-low", "aember.steal"],
        start=scenario(hand=["Sea Urchin", "Freebooter Faye"], aember=5, opponent_aember=3),
        goal=(aember() >= 6) & chains().equals(0),
        solution=[play("Freebooter Faye"), play("Sea Urchin")],
        mistakes={"too-soon": [play("Sea Urchin")], "paid": [raise_tide()]},
    ),
    Exercise(
        id="twins/read-both",
        rules=["card.evil-twin", "fight.abilities"],
        start=scenario(you=["Armadrone", TWIN], opponent=["Umbra"], opponent_aember=8),
        goal=KEY_STOPPED,
        solution=[fight("armadrone", "Umbra"), fight(TWIN, "Umbra")],
        mistakes={"twin-first": [fight(TWIN, "Umbra")]},
    ),
]
