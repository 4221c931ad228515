"""What a question says of the table is honoured, or else no fight is played."""

from contextlib import closing

import pytest

import kf_widgets as kf
from kf_widgets.house_rules import ELUSIVE, SELF, declare, gets
from kf_widgets.widgets.ask.answer_parts import found_parts
from kf_widgets.widgets.destinations import destination


@pytest.mark.parametrize(
    ("question", "title", "survivors"),
    [
        ("Troll with 5 damage vs Krump", "Troll (5 damage) attacks Krump", "neither"),
        ("Krump vs Troll that has two damage on it", "Krump attacks Troll (2 damage)", "neither"),
        ("ranny Troll z 5 obrażeniami kontra Krump", "Troll (5 damage) attacks Krump", "neither"),
        ("stunned troll vs dust pixie", "Troll (stunned) attacks Dust Pixie", "forbidden"),
        ("wyczerpany Troll atakuje Krumpa", "Troll (exhausted) attacks Krump", "forbidden"),
        ("Troll z 5 obrażeniami kontra ogłuszony Krump", "Troll (5 damage) attacks Krump (stunned)", "neither"),
        ("Krump with three +1 power counters vs Troll", "Krump (3 power counters) attacks Troll", "attacker"),
        ("Krump z dwoma znacznikami siły kontra Troll", "Krump (2 power counters) attacks Troll", "neither"),
        ("Troll vs Krump with Blood of Titans", "Troll attacks Krump (Blood of Titans)", "defender"),
        ("Krump z Krwią tytanów na Trolla", "Krump (Blood of Titans) attacks Troll", "attacker"),
        ("can I attack Urchin with Troll", "Troll attacks Urchin", "both"),
        ("how much damage does Troll take if he attacks Krump", "Troll attacks Krump", "attacker"),
    ],
)
def test_a_fight_is_played_as_it_is_stated(question, title, survivors):
    attack = kf.ask(question).fight.attacks[0]
    assert (attack.title, attack.survivors) == (title, survivors)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("ranny Troll kontra Krump", "“ranny”"),
        ("damaged Troll vs Krump", "“damaged”"),
        ("Troll with damage vs Krump", "“damage”"),
        ("Troll vs Krump with 2 armor", "“2 armor”"),
        ("Troll vs Krump with power counters", "“power counters”"),
        ("Troll with 8 damage vs Krump", "Troll (8 damage) can’t stand alone"),
    ],
)
def test_a_fight_that_cannot_be_played_as_stated_gets_no_verdict(question, cause):
    answers = kf.ask(question)
    assert answers.fight is None
    assert cause in found_parts(answers)["note"]


def test_the_conditions_reach_the_board_the_other_way_round_and_the_lab():
    attack = found_parts(kf.ask("Troll with 5 damage vs Krump"))["fight"]["attacks"][0]
    board = destination(f"fight/{attack['id']}")
    assert (board.guide["title"], board.game.players[0].battleline[0].damage) == (attack["title"], 5)
    board.press("swap")
    board.press("lab")
    assert board.visited.game.players[1].battleline[0].damage == 5


@pytest.mark.parametrize(
    ("question", "lab"),
    [
        ("can Troll attack Urchin next to Champion Anaphiel", "troll/urchin,champion-anaphiel"),
        ("czy Troll może zaatakować Urwisa obok Krumpa", "troll/urchin,krump"),
        ("my opponent has Troll and I have Krump", "krump/troll"),
        ("enemy Troll attacks my Krump", "krump/troll"),
        ("Urchin attacked by Krump", "krump/urchin"),
        ("czy mój Krump ogłusza Trolla przeciwnika", "krump/troll"),
        ("can I play Punch against Troll", "punch/troll"),
        ("can Troll reap next to Krump with Blood of Titans", "troll,krump:blood-of-titans"),
        ("if I fight with Troll can Krump reap", "troll,krump"),
    ],
)
def test_the_lab_has_each_creature_on_its_side(question, lab):
    assert found_parts(kf.ask(question))["named"]["lab"] == f"lab/cards/{lab}"


def test_the_lab_is_set_out_as_its_name_says():
    you, opponent = destination("lab/cards/troll:blood-of-titans/urchin,krump").game.players
    assert ([each.power for each in you.battleline], [x.id for x in opponent.battleline]) == ([13], ["urchin", "krump"])


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("Troll vs Urchin", "Urchin is elusive"),
        ("Troll vs Sequis", "armor stops 2"),
        ("Valdr vs Troll", "because of its own ability"),
        ("Firespitter vs Dust Pixie", "“Before Fight:” ability"),
        ("Troll vs Krump with Armageddon Cloak", "Armageddon Cloak steps in"),
    ],
)
def test_a_verdict_has_the_lines_that_decided_it(question, reason):
    assert reason in " ".join(found_parts(kf.ask(question))["fight"]["attacks"][0]["why"])


def test_a_plain_trade_of_blows_needs_no_reason():
    assert kf.ask("Troll vs Krump").fight.attacks[0].deciding_lines == []


def test_a_fights_other_answers_are_the_rules_of_its_log():
    answers = kf.ask("Troll vs Urchin")
    rules = [each.id for each in answers if each.kind != "card"]
    assert rules[0] == "keyword.elusive"
    assert set(rules) <= {line.rule for attack in answers.fight.attacks for line in attack.lines}


def test_a_house_rule_card_is_known_by_its_whole_title():
    bouncer = declare("Tavern Bouncer", ELUSIVE, house="Brobnar", power=9)
    answers = kf.ask("tavern bouncer vs Troll")
    assert [each.survivors for each in answers.fight.attacks] == ["attacker", "both"]
    parts = found_parts(answers)
    for name in (parts["named"]["lab"], f"fight/{parts['fight']['attacks'][0]['id']}"):
        with closing(destination(name)) as opened:
            assert opened.game.players[0].battleline[0].title == "Tavern Bouncer"
    assert found_parts(kf.ask("what does Tavern Bouncer do"))["first"]["id"] == bouncer.id
    assert "keyword.elusive" in [each.id for each in kf.ask("does Tavern Bouncer take damage the first time")]
    assert kf.ask("Bouncer vs Troll").cards == ("troll",)


def test_a_house_rule_creature_that_cannot_stand_alone_gets_a_sentence():
    declare("Wisp", gets(SELF, power=-1), house="Logos", power=1)
    answers = kf.ask("Troll vs Wisp")
    assert answers.fight is None
    assert repr(answers).startswith("Wisp can’t stand alone")
