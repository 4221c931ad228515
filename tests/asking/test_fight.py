"""One creature against another."""

import pytest

import kf_widgets as kf
from kf_widgets.asking.described_table import QuestionTable
from kf_widgets.asking.fight import Attack, Matchup
from kf_widgets.asking.question import TypedQuestion
from kf_widgets.lab.gathering import NamedCard


def test_a_question_about_a_fight_starts_with_its_result():
    answers = kf.ask("Troll vs Bad Penny")
    assert [each.survivors for each in answers.fight.attacks] == ["attacker", "defender"]
    first, *rest = repr(answers).splitlines()
    assert first == "Troll attacks Bad Penny: Bad Penny is destroyed, and Troll survives. Troll is left with 1 damage."
    assert "  Bad Penny goes to your opponent's hand. [leave.owner-zone]" in rest
    assert any("alone on the table" in line for line in rest)
    assert kf.ask("taunt").fight is None


def test_any_creature_can_be_asked_against_another():
    creatures = [card for card in kf.CARDS.values() if card.type == "creature"]
    read = {x.id: QuestionTable(TypedQuestion(f"{x.title} vs Troll")).fighters for x in creatures}
    assert [each for each, fighters in read.items() if fighters != (NamedCard(each), NamedCard("troll"))] == []


def test_the_other_way_round_may_end_otherwise():
    there, back = Matchup("krump", "urchin").attacks
    assert (there.verdict, there.lines[-1].rule) == ("Both survive.", "keyword.elusive")
    assert back.verdict == "Urchin is destroyed, and Krump survives."


def test_a_creature_against_its_twin_is_one_fight_that_tells_them_apart():
    (trolls,) = Matchup("troll", "troll").attacks
    assert (trolls.verdict, trolls.aftermath) == ("Both are destroyed.", [])
    assert Attack("sequis", "sequis").aftermath == [
        "Sequis (attacking) is left with 2 damage.",
        "Sequis (defending) is left with 2 damage.",
    ]


def test_a_fight_that_depends_on_a_choice_lists_its_ends():
    attack = Attack("gabos-longarms", "dust-imp")
    assert (attack.survivors, attack.aftermath) == ("depends", [])
    assert {end.route for end in attack.ends} == {"Gabos Longarms", "Dust Imp"}
    assert attack.question in repr(attack)


def test_who_survives_is_told_even_if_the_rest_depends_on_a_choice():
    attack = Attack("grenade-snib", "dust-imp")
    assert (attack.verdict, len(attack.ends)) == ("Both are destroyed.", 2)


def test_a_creature_that_is_taken_away_is_said_to_leave():
    assert "Groke leaves play, but is not destroyed." in Attack("collector-worm", "groke").aftermath


def test_a_creature_that_is_destroyed_and_returns_is_not_said_to_survive():
    assert "destroyed first" in Attack("overlord-greking", "dust-imp").verdict


def test_a_forbidden_attack_says_why():
    attack = Attack("bigtwig", "troll")
    assert (attack.verdict, [line.rule for line in attack.lines]) == (
        "This attack is not allowed.",
        ["fight.needs-target"],
    )


def test_its_words_follow_the_language():
    fight = Matchup("troll", "urchin")
    assert "Urchin" in repr(fight)
    kf.set_language("pl")
    assert "Urchin" not in repr(fight)
    assert fight.attacks[1].verdict == "Ginie Urwis, a Troll przeżywa."


def test_only_creatures_fight():
    with pytest.raises(kf.KeyForgeError, match="Anger"):
        Matchup("troll", "anger")
