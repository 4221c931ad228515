"""The log tells a copy from its original, why a ward was not enough, and what an effect with no end does."""

import pytest

import kf_widgets as kf


def played(card, *you, **table):
    game = kf.scenario(list(you), hand=[card], **table)
    game.play(card)
    while game.choice:
        game.choose(game.choice.options[0])
    return game


def told(game):
    return [line.text for line in game.log]


def test_a_copy_is_announced_before_it_enters_and_goes_by_both_titles():
    game = played("Mimic Gel", opponent=[kf.placed("Deusillus", warded=True)])
    assert told(game)[-6:] == [
        "You play Mimic Gel.",
        "Mimic Gel is played as a copy of Deusillus.",
        "Mimic Gel (as Deusillus) enters play exhausted.",
        "The “Play:” ability of Mimic Gel (as Deusillus) resolves.",
        "That pool is empty, so Mimic Gel (as Deusillus) finds no Æmber to capture.",
        "Deusillus is spared this once: it loses a ward counter instead.",
    ]


@pytest.mark.parametrize(
    ("victim", "damage", "why"),
    [("Looter Goblin", 0, "its power is still 0"), ("Troll", 6, "its damage is still at least its power")],
)
def test_a_ward_that_is_not_enough_says_why(victim, damage, why):
    game = played("King of the Crag", opponent=[kf.placed(victim, warded=True, damage=damage)])
    assert [line.kind for line in game.log[-4:]] == ["token_spent", "still_lethal", "destroyed", "put_in_discard"]
    assert told(game)[-3] == f"{victim} has no ward now, and {why}."


@pytest.mark.parametrize(
    ("card", "opponent", "line"),
    [
        ("General Sherman", ["Troll", "Groke"], "Troll and Groke return to play when General Sherman leaves play."),
        ("Magda the Rat", [], "The rest of that ability waits until Magda the Rat leaves play."),
        ("borrow", ["Cannon"], "Cannon belongs to house Shadows while the player who took it controls it."),
    ],
)
def test_an_effect_with_no_end_says_what_it_does(card, opponent, line):
    assert any(text.startswith(line) for text in told(played(card, opponent=opponent)))


def test_an_effect_with_no_end_is_told_for_each_of_its_cards():
    log = " ".join(told(played("Vial of Mutation", opponent=["Troll", "Groke"])))
    assert all(f"{card} has the Mutant trait while it has 1 mutation counter." in log for card in ("Troll", "Groke"))
