import pytest

import kf_widgets as kf
from tests.rules.later.tables import fated, lines, warded
from tests.support import moves, pile, pools


def test_brass_klein_has_taunt_between_two_creatures():
    assert dict(kf.scenario(["Troll", "Brass Klein", "Groke"]).find("Brass Klein").keywords) == {"taunt": 1}


def test_brass_kleins_fate_forbids_fights():
    assert {"reap groke", "fight groke"} & moves(fated("Brass Klein", ["Groke"], ["Umbra"])) == {"reap groke"}


def test_charitable_heralds_fate_takes_the_active_players_wards():
    game = fated("Charitable Herald", [warded("Groke")], [warded("Umbra")])
    assert [game.find(card).count("warded") for card in ("Groke", "Umbra")] == [0, 1]


@pytest.mark.parametrize(("enemy", "gained"), [("Azrael", 2), ("Umbra", 0)])
def test_genetic_strains_fate_pays_an_opponent_with_a_mutant(enemy, gained):
    assert pools(fated("Genetic Strain", [], [enemy])) == (1, gained)


def test_a_scrapped_growland_heals_your_mutants():
    game = kf.scenario([kf.placed("Azrael", damage=3), kf.placed("Troll", damage=3)], hand=["Growland"])
    game.discard("Growland")
    assert [card.damage for card in game.players[0].battleline] == [0, 3]


def test_heed_the_hordes_fate_has_enemy_mutants_capture():
    game = fated("Heed the Horde", [], ["Azrael", "Umbra"], aember=2)
    assert (pools(game), game.find("Azrael").aember) == ((2, 0), 1)


def test_knockbacks_fate_discards_down_to_a_creature():
    assert pile(fated("Knockback", deck=["Punch", "Groke", "Anger"]), "deck") == ["Anger"]


def test_ruthless_avengers_fate_purges_two_discards_and_shuffles_in_the_rest():
    game = fated("Ruthless Avenger", deck=[], discard=["Punch"] * 3)
    assert [len(pile(game, zone)) for zone in ("purged", "deck", "discard")] == [2, 1, 0]


def test_tormented_badges_fate_gives_your_strongest_creature_away():
    assert lines(fated("Tormented Badge", ["Groke"])) == [["Groke"], ["Troll"]]


def test_rack_of_redemption_pays_only_for_the_turns_first_mutant():
    game = kf.scenario(["Troll", "Bumpsy", "Rack of Redemption"], ["Doomsayer", "Agamignus"])
    game.fight("Troll", "Doomsayer")
    game.fight("Bumpsy")
    assert pools(game) == (0, 1)


@pytest.mark.parametrize(("keeps_counter", "captured"), [(True, 1), (False, 0)])
def test_vial_of_mutation_makes_a_mutant_only_while_the_counter_stays(keeps_counter, captured):
    game = kf.scenario([], ["Troll"], hand=["Vial of Mutation", "Genetic Strain"], aember=1)
    game.play("Vial of Mutation")
    position = game.position()
    if not keeps_counter:
        del position["players"][1]["battleline"][0]["counters"]
    game = kf.Game.from_position(position)
    game.play("Genetic Strain")
    assert game.find("Troll").aember == captured
