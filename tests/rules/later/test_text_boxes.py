"""Copies, gained and blank text boxes, traits, changes of type, and names."""

import pytest

import kf_widgets as kf
from kf_widgets.engine import vocabulary as v
from tests.rules.later.tables import lines, restored, warded
from tests.support import moves, pass_turn, pile, pools, refused


def of_house(house, card, **tokens):
    return kf.placed(card, house=house, **tokens)


@pytest.mark.rule("card.copy")
def test_cyber_clone_takes_the_printed_body_and_no_bonuses():
    game = kf.scenario([], [kf.placed("Champion Anaphiel", power_counters=3)], hand=["cyber-clone"])
    game.play("cyber-clone")
    clone = restored(game).find("cyber-clone")
    assert (clone.power, clone.armor, dict(clone.keywords)) == (6, 1, {"taunt": 1})
    assert {"knight", "mutant"} <= set(clone.printed.traits)
    assert "Cyber" in str(game.why("cyber-clone", "power").parts)


@pytest.mark.rule("ability.this-way")
def test_cyber_clone_takes_nothing_from_a_creature_that_its_ward_has_kept():
    game = kf.scenario([], [warded("Troll")], hand=["cyber-clone"])
    game.play("cyber-clone")
    assert game.find("cyber-clone").power == 1


def test_cyber_clone_falls_after_purging_mimic_gel():
    game = kf.scenario([], [{"card": "mimic-gel", "copy_of": {"card": "troll"}}], hand=["cyber-clone"])
    game.play("cyber-clone")
    assert lines(game) == [[], []]


@pytest.mark.parametrize("copier", ["cyber-clone", "mimic-gel"])
def test_a_copy_of_auto_legionary_is_a_creature_with_five_power(copier):
    game = kf.scenario(["auto-legionary"], hand=[of_house("saurian", copier)])
    game.action("auto-legionary")
    game.play(copier, flank="right")
    copy = restored(game).players[0].battleline[-1]
    assert (copy.type, copy.power, dict(copy.keywords)) == ("creature", 5, {"versatile": 1})


def test_mimic_gel_that_is_put_into_play_is_a_copy_too():
    game = kf.scenario(["Troll"], ["Gebuk"], opponent_deck=["Mimic Gel"])
    game.fight("Troll")
    assert lines(restored(game)) == [["Troll"], ["Troll"]]


@pytest.mark.rule("card.gained-text")
def test_a_gained_text_box_adds_traits_keywords_and_abilities_for_the_turn():
    game = kf.scenario(["Ancient Bear", "Creed of Nurture"], hand=["Ancient Bear", "Dew Faerie"])
    other = game.fork()
    game.action("Creed of Nurture", "Ancient Bear")
    assert dict(restored(game).players[0].battleline[0].keywords) == {"assault": 4}
    other.action("Creed of Nurture", "Dew Faerie")
    other = restored(other)
    bear = other.players[0].battleline[0]
    assert ("faerie" in bear.printed.traits, bear.power) == (True, 5)
    assert bear.text[-1] in kf.card("Dew Faerie").text
    other.reap("Ancient Bear")
    other.end_turn()
    assert (pools(other)[0], dict(other.players[0].battleline[0].keywords)) == (2, {"assault": 2})


def test_doppelgangers_next_to_each_other_do_not_copy_for_ever():
    game = kf.scenario([], ["doppelganger", "doppelganger"])
    game.end_turn()
    for _ in range(10):
        if game.choice:
            game.choose(game.choice.options[0])
    assert (game.choice, restored(game).step) == (None, "house")


@pytest.mark.rule("effect.blank-text")
def test_blossom_drake_blanks_artifacts_unless_it_is_blank_itself():
    game = kf.scenario(["Troll", "Banner of Battle"], ["Blossom Drake"], hand=["Fortune Reverser"])
    assert game.find("Troll").power == 8
    game.play("Fortune Reverser", "Blossom Drake")
    assert (restored(game).find("Troll").power, game.find("Blossom Drake").power) == (9, 4)


def test_a_creature_is_blank_only_while_it_has_its_ignorance_counter():
    game = kf.scenario(["eclectic-ambrosius-evil-twin"], ["Urchin"])
    game.reap("eclectic-ambrosius-evil-twin")
    position = restored(game).position()
    assert game.find("Urchin").keywords == ()
    del position["players"][1]["battleline"][0]["counters"]
    assert dict(kf.Game.from_position(position).find("Urchin").keywords) == {"elusive": 1}


def test_picaroon_has_no_power_without_its_text():
    game = kf.scenario([], ["Troll", "Picaroon", "Picaroon", "Urchin"], hand=["Shadow of Dis"])
    assert [card.power for card in game.players[1].battleline] == [8, 8, 1, 1]
    game.play("Shadow of Dis")
    assert lines(game)[1] == ["Troll", "Urchin"]


@pytest.mark.rule("card.changed-traits")
@pytest.mark.parametrize(("others", "traits"), [([], ("giant", "mutant")), (["Grey Aberrant"], ())])
def test_to_lose_traits_beats_to_gain_one(others, traits):
    game = kf.scenario(["Troll"], others, hand=["Mutation of Cunning"])
    game.play("Mutation of Cunning", *["Troll"] * len(others))
    assert restored(game).find("Troll").printed.traits == traits


def test_kompsos_and_livia_together_make_a_play_ability_resolve_once_after_a_fight():
    friends = ["Kompsos Haruspex", "Livia the Elder", of_house("saurian", "Charette")]
    game = kf.scenario(friends, ["Dust Pixie"], opponent_aember=9)
    game.reap("Livia the Elder", "yes")
    game = restored(game)
    game.fight("Charette")
    assert game.find("Charette").aember == 3


@pytest.mark.rule("card.changed-type")
def test_animating_force_needs_an_artifact_and_makes_it_your_creature():
    game = kf.scenario(["Troll"], hand=["Animating Force"])
    with refused(game, "upgrade.needs-creature"):
        game.play("Animating Force")
    game = kf.scenario([], ["Cannon"], hand=["Animating Force"])
    game.play("Animating Force")
    game = restored(game)
    assert (lines(game), game.find("Cannon").power) == ([["Cannon"], []], 4)
    assert "reap cannon" in moves(game)


def test_auto_legionary_stays_where_it_is_when_the_other_player_uses_it():
    game = kf.scenario([], ["auto-legionary"], hand=["Remote Access"])
    game.play("Remote Access")
    assert (lines(game), game.find("auto-legionary").exhausted) == ([[], []], True)


def test_auto_legionary_opens_no_further_house():
    game = kf.scenario(["auto-legionary"], houses=["saurian", "dis", "mars"])
    game.action("auto-legionary")
    pass_turn(game)
    game.end_turn()
    assert moves(game) == {"house saurian", "house dis", "house mars"}


@pytest.mark.rule("card.evil-twin")
def test_an_evil_twin_shares_the_rule_of_six():
    game = kf.scenario(["armadrone"] * 6, hand=["armadrone-evil-twin"])
    for _ in range(6):
        game.reap("armadrone")
    game = restored(game)
    with refused(game, "limit.rule-of-six"):
        game.play("armadrone-evil-twin")


@pytest.mark.rule("errata.symon")
@pytest.mark.parametrize(("other", "zone"), [("Scout Pete", "discard"), ("Liam Say", "battleline")])
def test_symon_is_an_alien_and_no_elf(other, zone):
    game = kf.scenario([], ["Symon", other], hand=["Extinction"])
    game.play("Extinction", other)
    assert game.find("Symon").zone == zone


@pytest.mark.rule("errata.bawretchadontius")
def test_bawretchadontius_is_a_dinosaur():
    game = kf.scenario([], ["Bawretchadontius"], hand=["dinosaurs-bane"])
    game.play("dinosaurs-bane")
    assert len(pile(game, "discard", 1)) == 2


@pytest.mark.rule("ability.constant")
@pytest.mark.parametrize(("aember", "power"), [(0, 8), (1, 10)])
def test_a_condition_around_a_granted_constant_ability_counts(redeclare, aember, power):
    gift = v.gets(v.FRIENDLY_CREATURES, v.gets(v.SELF, power=2))
    redeclare("banner-of-battle", v.as_long_as(v.YOUR_AEMBER >= 1, gift))
    assert kf.scenario(["Troll", "Banner of Battle"], aember=aember).find("Troll").power == power


@pytest.mark.rule("ability.constant")
def test_a_granted_trigger_works_only_once_the_condition_around_it_holds(redeclare):
    gift = v.gets(v.FRIENDLY_CREATURES, v.after_reaping(v.SELF, v.gain(5)))
    redeclare("banner-of-battle", v.as_long_as(v.YOUR_AEMBER >= 2, gift))
    game = kf.scenario(["Troll", "Bumpsy", "Banner of Battle"], house="brobnar")
    game.reap("Troll")
    assert pools(game) == (1, 0)
    game.reap("Bumpsy")
    assert pools(game) == (7, 0)


@pytest.mark.rule("ability.constant")
def test_a_text_box_turns_blank_as_soon_as_the_condition_for_that_holds(redeclare):
    redeclare("banner-of-battle", v.as_long_as(v.YOUR_AEMBER >= 1, v.blank(v.ENEMY_CREATURES)))
    game = kf.scenario(["Troll", "Banner of Battle"], ["Urchin"], house="brobnar")
    assert "elusive" in dict(game.find("Urchin").keywords)
    game.reap("Troll")
    assert "elusive" not in dict(game.find("Urchin").keywords)
