"""Questions on the later sets, whose many titles must not get in the way of other questions."""

import subprocess
import sys
from contextlib import closing

import pytest

import kf_widgets as kf
from kf_widgets.widgets.ask.answer_parts import found_parts
from kf_widgets.widgets.destinations import destination


def ids(question):
    return [each.id for each in kf.ask(question)]


@pytest.mark.parametrize(
    ("question", "best"),
    [
        ("can i raise the tide twice", ["tide.raise"]),
        ("does ward stop purge", ["ward.protects"]),
        ("can my grunt token be bounced", ["creature.token-leaves"]),
        ("co robi Infurnace", ["infurnace", "zone.purge"]),
        ("deusillus", ["deusillus"]),
        ("urhcin", ["urchin"]),
        ("Gniew", ["anger"]),
        ("kaupe", ["kaupe", "kaupe-evil-twin"]),
        ("evil twin kaupe", ["kaupe-evil-twin", "card.evil-twin"]),
        ("co robi zły bliźniak Kaupe", ["kaupe-evil-twin"]),
        ("control", ["control.owner", "control"]),
        ("exile", ["exile", "zone.purge"]),
        ("what does exile mean", ["zone.purge", "exile"]),
        ("show me rage", ["rage", "setup.archon-power"]),
    ],
)
def test_the_best_answers(question, best):
    assert ids(question)[: len(best)] == best


@pytest.mark.parametrize(
    ("card", "rule"),
    [
        ("deusillus", "gigantic.playing"),
        ("grunt", "creature.token"),
        ("timequake", "house.from-deck"),
        ("overreach", "prophecy.activate"),
        ("medic ingram", "ward.protects"),
    ],
)
def test_a_card_has_its_own_rules_behind_it(card, rule):
    assert rule in ids(card)


@pytest.mark.parametrize(
    "question",
    [
        "does the defender deal damage back",
        "who has control of a stolen creature",
        "can my minion attack",
        "my deck stomps my daughter every time",
        "how do we trade blows",
        "at the start of my turn key cost goes up",
        "who goes first or last in fighting",
        "is Dark Tidings legal",
        "how to play solo",
        "czy obrońca oddaje obrażenia",
        "czy anihilowane karty liczą się do haunted",
    ],
)
def test_everyday_words_name_no_card(question):
    assert kf.ask(question).cards == ()


@pytest.mark.parametrize(
    ("question", "card"),
    [
        ("what does Control do", "control"),
        ("can the defender token reap", "defender"),
        ("does daughter stack", "daughter"),
        ("what does trade blows do", "trade-blows"),
        ("does ingram ward herself", "medic-ingram"),
        ("co robi krasozaur", "crassosaurus"),
        ("czy Córka daje dodatkową kartę", "daughter"),
    ],
)
def test_a_question_shows_that_it_means_the_card(question, card):
    assert kf.ask(question).cards == (card,)


@pytest.mark.parametrize(
    ("question", "fighters", "survivors"),
    [
        ("gigantic deusillus against troll", ("deusillus", "troll"), "attacker"),
        ("troll attacks a grunt token", ("troll", "grunt"), "attacker"),
        ("defender vs troll", ("defender", "troll"), "defender"),
        ("who wins, warrior or troll", ("warrior", "troll"), "defender"),
        ("the anomaly valoocanth vs troll", ("valoocanth", "troll"), "defender"),
        ("kaupe evil twin vs kaupe", ("kaupe-evil-twin", "kaupe"), "attacker"),
        ("troll vs krump with a ward", ("troll", "krump"), "both"),
        ("warded dust pixie vs troll", ("dust-pixie", "troll"), "both"),
        ("Troll w szale kontra Krump z ochroną", ("troll", "krump"), "both"),
    ],
)
def test_a_fight_of_later_creatures(question, fighters, survivors):
    answers = kf.ask(question)
    assert (answers.fighters, answers.fight.attacks[0].survivors) == (fighters, survivors)


def test_a_ward_is_among_the_reasons_for_a_verdict():
    assert "ward" in " ".join(kf.ask("troll vs warded krump").fight.attacks[0].deciding_lines)


def test_an_enraged_creature_is_enraged_on_the_board():
    game = kf.ask("enraged troll vs krump").fight.attacks[0].start()
    assert game.why_not("reap", "Troll")


@pytest.mark.parametrize(
    ("question", "field", "card"),
    [
        ("grunt", "token", "grunt"),
        ("can Grunt reap next to Warrior and Troll", "token", "grunt"),
        ("forgemaster", "archon_power", "forgemaster"),
        ("does Overreach see Troll reap", "prophecies", "overreach"),
    ],
)
def test_what_comes_with_a_deck_opens_in_the_lab(question, field, card):
    parts = found_parts(kf.ask(question))
    with closing(destination(parts["named"]["lab"] if parts["named"] else parts["first"]["play"])) as lab:
        assert card in str(lab.game.position()["players"][0][field])


def test_only_the_sets_of_the_cards_that_are_named_are_imported():
    script = """
import sys
from kf_widgets.asking.answering import answer, preparing_answers
from kf_widgets.widgets.ask.answer_parts import found_parts
list(preparing_answers())
for question in ("can i raise the tide twice", "what does infurnace do"):
    found_parts(answer(question))
names = [name.split(".") for name in sys.modules if name.startswith("kf_widgets.cards.")]
print(*sorted({name[2] for name in names if name[3:]}))
"""
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert imported.split() == ["age_of_ascension", "call_of_the_archons", "worlds_collide"]


@pytest.mark.parametrize(
    ("question", "best"),
    [
        ("Cyber-Clone vs Mimic Gel", "cyber-clone-dies-with-mimic-gel"),
        ("Cyberklon kontra Żel imitacyjny", "cyber-clone-dies-with-mimic-gel"),
        ("Cyber-Clone purges Mimic Gel, is it destroyed?", "cyber-clone-dies-with-mimic-gel"),
        ("What does Cyber-Clone get from Auto-Legionary?", "cyber-clone-and-auto-legionary"),
        ("Cosmicrux vs Poised Strike", "ready.one-at-a-time"),
        ("Gezdrutyo flips into Berserker, is it ready?", "gezdrutyo-does-not-enter-play"),
    ],
)
def test_what_is_about_both_cards_leads_with_no_word_of_a_fight(question, best):
    assert (ids(question)[0], kf.ask(question).note) == (best, "")


def test_only_a_question_on_a_fight_is_told_that_none_is_played():
    assert "fight" not in kf.ask("Troll turns into Krump").note
    assert "fight" in kf.ask("flying Troll into Krump").note


@pytest.mark.parametrize(
    ("question", "settled_by"),
    [
        ("Does a warded creature with 0 power die?", "destroyed all the same"),
        ("Who controls a treachery creature and who resolves its play effect?", "you who play it"),
        ("Can I remove a stun from an enraged creature?", "you may remove its stun"),
        ("Can I use a prophecy on the first turn?", "first turn’s limit"),
        ("Does a gigantic count as two cards for haunted?", "two toward being haunted"),
        ("do jakiego domu należy żeton", "that card's house"),
        ("co to jest karta pomocnicza", "never shuffled in"),
        ("ile przepowiedni może być aktywnych naraz", "Both can be active"),
    ],
)
def test_the_first_rule_settles_the_point(question, settled_by):
    assert settled_by in kf.ask(question)[0].text
