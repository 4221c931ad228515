import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, Decision, RandomBot, SearcherBot, analysis, play_on
from kf_widgets.bots.analysis import could_stop_key, review, standings
from kf_widgets.engine.records import Move
from kf_widgets.text.catalogue import LANGUAGES
from tests.bots.games import key_to_stop, opening, win_to_find


def reviewed(game, bot):
    *_, last = review(play_on(game.moment, [bot] * 2, last_turn=game.moment.state.turn), 0)
    return last


def played_out(finding):
    moment = finding.start
    for choice in finding.choices:
        assert choice in (range(len(moment.question.answers)) if moment.question else moment.legal)
        moment = Decision(choice, "").made_at(moment)
    return moment


@pytest.fixture(scope="module")
def lost_game():
    return play_on(opening(1), [RandomBot(), BeginnerBot()])


def test_a_key_stands_in_the_turn_in_which_it_was_forged():
    game = kf.scenario(you=["Troll"], aember=2, opponent_aember=7)
    game.reap("Troll")
    game.end_turn()
    assert [each[1:] for each in standings(game.moment)] == [(0, (3, 7), (0, 0)), (1, (3, 1), (0, 1))]


def test_the_standings_cover_every_turn_up_to_the_third_key(lost_game):
    turns = standings(lost_game)
    assert [each.turn for each in turns] == list(range(1, lost_game.state.turn + 1))
    assert turns[-1].keys[1] == 3


def test_a_missed_win_is_found_and_its_line_wins():
    game = win_to_find()
    [finding] = reviewed(game, BeginnerBot()).findings
    assert finding.start is game.moment
    assert played_out(finding).state.winner == 0
    assert finding.gain == "Compared with your turn, that means winning the game on the spot."


def test_a_key_that_could_have_been_stopped_is_told_with_its_price():
    [finding] = reviewed(key_to_stop(), BeginnerBot()).findings
    assert finding.moves[0] == "Choose **Shadows**."
    assert finding.moves[-1] == "Press **End turn**."
    assert "1 key fewer for your opponent" in finding.gain
    assert "The price: " in finding.gain
    assert played_out(finding).state.sides[1].keys == 0


def test_it_says_so_when_it_finds_fewer_than_three():
    assert reviewed(key_to_stop(), BeginnerBot()).summary.endswith("found a clearly better line in only 1.")
    assert "found no clearly better line" in reviewed(key_to_stop(), SearcherBot()).summary
    assert [each.summary for each in review(opening(0), 0)] == [
        "You finished no turn, so there is nothing to look back on."
    ]


def test_a_card_that_could_not_be_known_is_not_held_against_the_player():
    def findings(deck):
        game = kf.scenario(hand=["Wild Wormhole"], deck=deck, keys=2, aember=6)
        game.discard("Wild Wormhole")
        game.end_turn()
        return [(each.moves, each.gain) for each in list(review(game.moment, 0))[-1].findings]

    blanks = ["Troll"] * 12
    lucky, unlucky = findings(["Key Charge", *blanks]), findings([*blanks, "Key Charge"])
    assert lucky == unlucky
    assert "winning" not in str(lucky)


def test_a_card_that_was_drawn_in_the_turn_counts_from_then_on():
    deck = ["Troll", "Krump"] * 6
    game = kf.scenario(you=["Doc Bookton"], deck=["Key Charge", *deck], hand=["Phase Shift"], keys=2, aember=7)
    game.reap("Doc Bookton")
    game.end_turn()
    [finding] = list(review(game.moment, 0))[-1].findings
    assert finding.moves[0] == "Reap with **Doc Bookton**."
    assert played_out(finding).state.winner == 0


def test_a_review_looks_at_one_turn_for_each_step(lost_game, monkeypatch):
    looked_at = []
    monkeypatch.setattr(analysis, "_better_lines", lambda turn, seed: looked_at.append(turn[0].state.active) or ())
    steps = [(each.done, len(looked_at)) for each in review(lost_game, 0)]
    assert steps == [(done, done) for done in range(len(steps))]
    assert len(steps) > 5
    assert set(looked_at) == {0}


def test_a_badly_played_game_has_three_findings_that_can_be_played_and_worded(lost_game):
    *_, last = review(lost_game, 0)
    assert len(last.findings) == 3
    assert [each.turn for each in last.findings] == sorted({each.turn for each in last.findings})
    for finding in last.findings:
        assert finding.start in lost_game.lineage()
        assert (finding.start.state.active, finding.start.state.step) == (0, "house")
        assert (played_out(finding).state.turn > finding.turn) == finding.is_whole
        for language in LANGUAGES:
            kf.set_language(language)
            assert all(text.endswith(".") for text in (*finding.moves, finding.gain, last.summary))


def test_a_key_can_be_stopped_until_the_wrong_house_is_chosen():
    moment = key_to_stop().moment
    assert could_stop_key(moment, 0)
    assert could_stop_key(moment.after(Move("house", house="shadows")), 0)
    assert not could_stop_key(moment.after(Move("house", house="brobnar")), 0)


@pytest.mark.parametrize(("aember", "expected"), [(5, False), (6, True), (7, False)])
def test_one_steal_stops_a_key_only_at_exactly_its_cost(aember, expected):
    assert could_stop_key(kf.scenario(hand=["Urchin"], opponent_aember=aember).moment, 0) is expected


def test_a_key_can_be_stopped_without_touching_the_aember():
    game = kf.scenario(hand=["Miasma"], opponent_aember=12)
    assert could_stop_key(game.moment, 0)
    game.play("Miasma")
    assert not could_stop_key(game.moment, 0)


@pytest.mark.parametrize("thief", ["Urchin", "Swindle"])
def test_a_lucky_card_is_no_way_to_stop_a_key(thief):
    game = kf.scenario(hand=["Wild Wormhole"], deck=[thief] * 9 + ["Troll"], opponent_aember=6)
    assert not could_stop_key(game.moment, 0)


def test_drawing_a_card_on_the_way_does_not_hide_a_sure_way_to_stop_a_key():
    game = kf.scenario(you=["Doc Bookton"], hand=["Phase Shift", "Urchin"], opponent_aember=6)
    assert could_stop_key(game.moment, 0)


def test_no_key_can_be_stopped_in_the_other_players_turn():
    assert not could_stop_key(kf.scenario(hand=["Urchin"], aember=6, opponent_aember=6).moment, 1)
