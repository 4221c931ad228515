import pytest

import kf_widgets as kf
from kf_widgets.bots import BOTS, BeginnerBot, RandomBot, advice, play_on
from kf_widgets.bots.opponent import Opponent
from kf_widgets.text.catalogue import LANGUAGES
from tests.bots.games import opening


def hints(game):
    """What the beginner says as it plays the rest of the turn."""
    moment, told = game.moment, []
    while moment.state.active == 0:
        decision = BeginnerBot().decide(moment)
        told.append(advice(decision, moment).replace("**", ""))
        moment = decision.made_at(moment)
    return told


def test_it_counts_the_table_as_well_as_the_hand_when_choosing_a_house():
    game = kf.scenario(you=["Umbra", "Redlock"], hand=["Groke", "Foozle", "Bad Penny"], step="house")
    assert hints(game)[0].startswith("Choose Shadows. Compared with Brobnar, this turn you can gain 2 more Æmber.")


def test_it_takes_a_good_fight_and_picks_the_target():
    game = kf.scenario(you=["Culf the Quiet"], opponent=["Zorg", "Charette"])
    assert hints(game)[:2] == [
        "Fight with Culf the Quiet. It is a close choice. You win the fight against Charette. "
        "Reaping would instead gain 1 more Æmber.",
        "Attack Charette. Compared with attacking Zorg, you get rid of Charette and keep Culf the Quiet in play.",
    ]


def test_it_reaps_when_no_fight_is_good():
    assert hints(kf.scenario(you=["Foozle"], opponent=["Zorg"])) == [
        "Reap with Foozle. You gain 1 Æmber.",
        "Press End turn. There is nothing left that you can play or use.",
    ]


def test_it_stops_a_key_when_one_move_does_it():
    game = kf.scenario(you=["Bordan the Redeemed"], opponent_aember=6)
    assert hints(game)[0] == (
        "Use the ability of Bordan the Redeemed. You stop your opponent's key. "
        "Reaping would gain 1 more Æmber, but leave them their key."
    )


def test_it_discards_a_card_that_would_hurt_it():
    assert hints(kf.scenario(you=[kf.exhausted("Groke")], hand=["Coward's End"]))[0].startswith("Discard Coward")


def test_it_upgrades_its_own_creature():
    game = kf.scenario(you=["Umbra"], opponent=["Zorg"], hand=["Blood of Titans"])
    assert hints(game)[1] == "Choose Umbra. Compared with choosing Zorg, you give Umbra an upgrade."


def test_it_plays_alpha_first():
    assert hints(kf.scenario(hand=["Knoxx", "Bumblebird", "Fanghouse"]))[0].startswith("Play Bumblebird")


def test_it_plays_omega_last():
    game = kf.scenario(you=["Dust Imp"], opponent=["Zorg", "Yxilx Dominator"], hand=["Unlocked Gateway"])
    assert [hint.split(".")[0] for hint in hints(game)] == ["Reap with Dust Imp", "Play Unlocked Gateway"]


@pytest.mark.parametrize("seed", range(5))
def test_with_any_cards_its_decisions_are_legal_and_can_be_worded(seed):
    bots, moment = (BeginnerBot(seed), RandomBot(seed)), opening(seed)
    while moment.state.winner is None and moment.state.turn < 30:
        decision = bots[moment.state.active].decide(moment)
        assert decision.choice in (range(len(moment.question.answers)) if moment.question else moment.legal)
        for language in LANGUAGES:
            kf.set_language(language)
            assert advice(decision, moment).endswith(".")
        moment = decision.made_at(moment)


@pytest.mark.parametrize("name", BOTS)
def test_the_same_seed_plays_the_same_game(name):
    def story(seed):
        return [repr(each.events) for each in play_on(opening(0), [BOTS[name](seed)] * 2, last_turn=8).lineage()]

    assert story(1) == story(1)
    assert name != "random" or story(1) != story(2)


def test_an_opponents_move_and_its_answers_are_one_step():
    start = kf.scenario(you=["Umbra", "Zorg"], opponent=["Groke"], active="opponent").moment
    moment = Opponent(BeginnerBot()).after_move(start)
    assert moment.parent is start
    assert moment.question is None
    assert "destroyed" in [event.kind for event in moment.events]
