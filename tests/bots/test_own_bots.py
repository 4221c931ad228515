import random

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, Bot, BotFailed, Decision, RandomBot, SearcherBot, play_on
from kf_widgets.engine.records import Move

DECKS = kf.random_deck(1), kf.random_deck(2)


def dealt():
    return kf.Game(*DECKS, seed=3, first=0)


def first_option(game):
    return game.choice.options[0] if game.choice else game.legal_moves()[0]


def shown_at(game):
    """The game that a bot is shown."""
    shown = []

    class Looker(Bot):
        def act(self, game):
            shown.append(game.fork())
            return first_option(game)

    Looker().decide(game.moment)
    return shown[0]


def test_a_game_is_played_to_its_end_and_opens_in_the_lab():
    game = dealt()
    assert play_on(game, [first_option, "random"]) is game
    assert game.players[game.winner].keys == 3
    assert kf.Lab(game).game.winner == game.winner


@pytest.mark.parametrize(("parent", "turns"), [(RandomBot, 12), (BeginnerBot, 6), (SearcherBot, 4)])
def test_a_bot_that_hands_every_decision_to_its_parent_plays_as_that_does(parent, turns):
    class Child(parent):
        def act(self, game):
            return super().act(game)

    own, built_in = (play_on(dealt(), [bot, bot], turns) for bot in (Child, parent))
    assert own.position() == built_in.position()


def test_a_subclass_that_overrides_decide_still_plays():
    class Passer(BeginnerBot):
        def decide(self, moment):
            return Decision(Move("end")) if Move("end") in moment.legal else super().decide(moment)

    assert play_on(dealt().moment, [Passer(), RandomBot()]).state.winner == 1


@pytest.mark.parametrize("asked", [False, True])
def test_a_bot_is_shown_the_same_wherever_the_hidden_cards_lie(asked):
    def seen(hidden):
        piles = {"deck": hidden, "opponent_hand": hidden[:2], "opponent_deck": hidden[2:]}
        game = kf.scenario(you=["Groke"], hand=["Dust Imp", "Doc Bookton"], house="logos", **piles)
        if asked:
            game.play("Doc Bookton")
        shown = shown_at(game)
        assert not shown.can_undo
        assert not shown.log_for(reveal=True)
        if asked:
            shown.choose("left")
        shown.end_turn()
        return [[card.id for card in player.hand + player.deck] for player in shown.players]

    cards = ["Troll", "Umbra", "Knoxx", "Gub", "Krump", "Urchin", "Dodger"]
    assert seen(cards) == seen(cards[::-1])


def test_a_guess_at_an_open_question_does_not_give_away_the_start_of_the_move():
    game = kf.scenario(["Groke"], ["Umbra", "Gub"], hand=["Ganger Chieftain"])
    game.play("Ganger Chieftain")
    shown = shown_at(game)
    for look in (shown.position, shown.frames, shown.code, shown.as_scenario, lambda: shown.save("game.json")):
        with pytest.raises(kf.KeyForgeError, match="guess"):
            look()
    assert len(shown.outcomes()) == len(game.outcomes())
    shown.choose("left", "Groke")
    shown.choose(BeginnerBot().act(shown))
    assert shown.find("Groke").exhausted


def test_what_a_bot_does_to_its_game_stays_there():
    def vandal(game):
        answer = first_option(game)
        play_on(game, ["random", "random"], last_turn=2)
        return answer

    assert play_on(dealt(), [vandal] * 2, 3).position() == play_on(dealt(), [first_option] * 2, 3).position()


class Old(Bot):
    def decide(self, moment):
        return Decision(7)


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda game: None, "returned None. It must return one of game.choice.options"),
        (lambda game: "keep" if game.choice else "end", "returned 'end'. It must return one of game.legal_moves"),
        (lambda game: "keep" if game.choice else Move("end"), "returned <end>, which is not allowed"),
        (lambda game: "perhaps", "not allowed"),
        (lambda game: [1], r"returned \[1\]"),
        (lambda game: {}["x"], r"raised KeyError: 'x' \(line \d+"),
        (lambda: None, "raised TypeError"),
        (Old, "“Old” failed in turn 1. It decided on 7"),
    ],
)
def test_a_fault_gets_a_sentence(bot, said):
    with pytest.raises(BotFailed, match=said):
        play_on(dealt(), [bot, bot])


def test_a_bot_that_forgets_questions_is_told_so_with_its_own_line():
    def chancer(game):
        return random.choice(game.legal_moves())

    line = chancer.__code__.co_firstlineno + 1
    with pytest.raises(BotFailed, match=rf"line {line}, in chancer.*A question was open.*game\.choice\.options"):
        play_on(dealt(), [chancer] * 2)
    with pytest.raises(BotFailed, match=r"in <lambda>\)\.$"):
        play_on(kf.scenario(), [lambda game: random.choice([])] * 2)


@pytest.mark.parametrize("parent", [Bot, BeginnerBot, SearcherBot])
def test_a_misnamed_act_is_refused(parent):
    class Typo(parent):
        def action(self, game):
            return first_option(game)

    for bot in (Typo, Typo()):
        with pytest.raises(kf.KeyForgeError, match=r"nothing would call its method action.*act\(self, game\)"):
            play_on(dealt(), [bot, bot])


def test_a_subclass_may_have_helpers_or_only_a_new_name():
    class Renamed(RandomBot):
        name = "Rex"

    class Helped(RandomBot):
        def act(self, game):
            return self.pick(game)

        def pick(self, game):
            return first_option(game)

    assert play_on(dealt().moment, [Renamed, Helped], 2).state.turn == 3


def test_a_turn_without_end_gets_a_sentence(monkeypatch):
    monkeypatch.setattr("kf_widgets.bots.entrants.MOST_TURN_RECORDS", 1)
    with pytest.raises(BotFailed, match="never ends its turn"):
        play_on(kf.scenario(you=["Groke", "Troll", "Krump", "Bumpsy"]), [first_option] * 2)


class Needy(Bot):
    def __init__(self, greed):
        pass

    def act(self, game):
        pass


@pytest.mark.parametrize("bots", [[Bot(), Bot], [3, None], [dict, dict], [Needy] * 2, ["champion"] * 2, "random", []])
def test_what_is_no_pair_of_bots_is_refused(bots):
    with pytest.raises(kf.KeyForgeError):
        play_on(dealt(), bots)
