import itertools

import pytest

import kf_widgets as kf
from tests.support import pass_turn, random_game


def parts(explanation):
    return [(part.source, part.amount) for part in explanation.parts]


def test_power_lists_the_printed_value_counters_and_each_source():
    knoxx = kf.placed("Knoxx", power_counters=1, upgrades=["Blood of Titans"])
    why = kf.scenario(you=[knoxx, "Lion Bautrem"]).why("Knoxx", "power")
    assert why.value == 14
    assert parts(why) == [(None, 3), (None, 1), ("knoxx", 3), ("blood-of-titans", 5), ("lion-bautrem", 2)]
    assert "Master Rulebook 18.4" in repr(why)
    assert "paraphrase" in repr(why)


def test_armor_says_how_much_is_used():
    game = kf.scenario(hand=["Pound"], opponent=[kf.placed("Sir Marrows", upgrades=["Protect the Weak"])])
    game.play("Pound")
    why = game.why("Sir Marrows", "armor")
    assert (why.value, why.parts[-1].text) == (3, "Used this turn: 2, which leaves 1")


def test_keywords_list_what_gives_and_what_takes_them():
    game = kf.scenario(you=["Sniffer"], opponent=["Umbra", "Lamindra"])
    assert game.why("Umbra", "keywords").value == ("elusive", "skirmish")
    game.action("Sniffer")
    why = game.why("Umbra", "keywords")
    assert why.value == ("skirmish",)
    assert [part.source for part in why.parts] == [None, "lamindra", "sniffer"]


def test_key_cost_is_asked_of_a_player_in_any_way_and_warns_of_next_turn():
    game = kf.scenario(you=["Lash of Broken Dreams", "Murmook"])
    game.action("Lash of Broken Dreams")
    assert [game.why(who, "key cost").value for who in ("you", game.players[1], "przeciwnik", 1)] == [6, 7, 7, 7]
    assert "only from the other player's next turn" in repr(game.why("opponent", "key_cost"))
    pass_turn(game)
    assert game.why("koszt klucza").value == 10


def test_cards_drawn_is_what_step_five_then_draws():
    game = kf.scenario(you=["Mother"], opponent=["Succubus", "Succubus"], hand=["Groke"], chains=7)
    why = game.why("you", "cards drawn")
    game.end_turn()
    assert why.value == len(game.players[0].hand) - 1 == 2
    assert (why.parts[-1].text, game.players[0].chains) == ("The chains cost a card, so one is shed", 6)


def test_the_parts_add_up_to_the_value_all_through_random_games():
    for game in itertools.chain.from_iterable(itertools.islice(random_game(seed), 0, 200, 9) for seed in range(6)):
        asked = [game.why(seat, what) for seat in (0, 1) for what in ("key cost", "cards drawn")]
        creatures = [card for player in game.players for card in player.battleline]
        for why in asked + [game.why(card, what) for card in creatures for what in ("power", "armor")]:
            assert sum(part.amount for part in why.parts) == why.value, why


@pytest.mark.parametrize("question", [("Groke", "speed"), (None, "power"), ("Pound", "armor"), ("Zorg", "power")])
def test_a_question_that_makes_no_sense_is_refused(question):
    with pytest.raises(kf.KeyForgeError):
        kf.scenario(you=["Groke"], hand=["Pound"]).why(*question)


def test_why_not_gives_every_reason_and_the_rulebook():
    game = kf.scenario(you=[kf.exhausted("Umbra")], opponent=["Barrister Joya"], house="dis")
    reasons = game.why_not("reap", "Umbra")
    assert [reason.rule for reason in reasons] == [
        "house.active-only",
        "ready.needed-to-use",
        "ability.card-beats-rules",
    ]
    assert "Master Rulebook 18.4" in repr(reasons)


def test_no_card_is_drawn_in_a_draw_step_that_is_skipped():
    answer = kf.scenario([kf.placed("The Constant", time=2)]).why("cards drawn")
    assert (answer.value, [part.source for part in answer.parts]) == (0, ["the-constant"])
