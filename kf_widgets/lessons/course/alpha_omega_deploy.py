from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.moves import Tactic


def _newcomer_with(keyword: str, has_it: bool, battleline: tuple[str, ...] = ("neighbor",)) -> Game:
    return scenario(
        you=[made_up(3, title=title) for title in battleline],
        hand=[made_up(4, keywords=keyword if has_it else (), title="newcomer")],
    )


def _play_nearest_the_middle(game: Game) -> None:
    game.play("newcomer")
    assert game.choice
    places = game.choice.options
    game.choose(places[len(places) // 2])


LESSONS = [
    Comparison(
        id="alpha/with-and-without",
        rules=["keyword.alpha"],
        keyword="alpha",
        build=lambda has_it: _newcomer_with("alpha", has_it),
        script=[reap("neighbor"), play("newcomer")],
        shows=[allowed(), in_play("newcomer")],
    ),
    Exercise(
        id="alpha/first-or-never",
        rules=["keyword.alpha", "keyword.alpha-detail"],
        start=scenario(you=["Brain Eater"], hand=["Binate Rupture"], aember=3),
        goal=aember() >= 7,
        solution=[play("Binate Rupture"), reap("Brain Eater")],
        mistakes={"reaped-first": [reap("Brain Eater")], "stopped-early": [play("Binate Rupture"), end_turn()]},
    ),
    Comparison(
        id="omega/with-and-without",
        rules=["keyword.omega"],
        keyword="omega",
        build=lambda has_it: _newcomer_with("omega", has_it),
        script=[play("newcomer")],
        shows=[your_turn()],
    ),
    Exercise(
        id="omega/last-word",
        rules=["keyword.omega", "keyword.omega-detail"],
        start=scenario(
            opponent=["Zorg", "Brain Eater"],
            hand=["Unlocked Gateway", "Binding Irons"],
            houses=["dis", "brobnar", "untamed"],
        ),
        goal=creatures("opponent").equals(0) & (chains("opponent") >= 3),
        solution=[play("Binding Irons"), play("Unlocked Gateway")],
        mistakes={"omega-first": [play("Unlocked Gateway")]},
    ),
    Exercise(
        id="omega/swindle",
        rules=["keyword.alpha", "keyword.omega", "aember.steal"],
        start=scenario(you=["Yantzee Gang"], hand=["Swindle"], opponent_aember=8),
        goal=turn_ended() & keys("opponent").equals(0),
        solution=[play("Swindle")],
        mistakes={"gang-first": [action("Yantzee Gang")], "reaped-first": [reap("Yantzee Gang")]},
    ),
    Comparison(
        id="deploy/with-and-without",
        rules=["keyword.deploy"],
        keyword="deploy",
        build=lambda has_it: _newcomer_with("deploy", has_it, ("neighbor", "guard")),
        script=[Tactic(_play_nearest_the_middle)],
        shows=[on_flank("newcomer")],
    ),
    Exercise(
        id="deploy/step-between",
        rules=["keyword.deploy", "keyword.taunt"],
        start=scenario(
            you=["Sir Marrows", "Professor Sutterkin", "Inka the Spider"],
            opponent=["Groke"],
            hand=["Challe the Safeguard"],
        ),
        goal=are_neighbors("Challe the Safeguard", "Professor Sutterkin")
        & are_neighbors("Challe the Safeguard", "Inka the Spider"),
        solution=[play("Challe the Safeguard", flank=2)],
        mistakes={"wrong-place": [play("Challe the Safeguard", flank="right")]},
    ),
]
