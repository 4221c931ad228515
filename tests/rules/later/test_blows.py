"""Splash-attack, invulnerable, who deals damage, rescues, and power that is set or switched."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored, table, warded
from tests.support import moves, offered, pile, pools


def damage(game, seat=1):
    return [card.damage for card in game.players[seat].battleline]


def wall(power=20, *keywords):
    return kf.made_up(power, keywords=list(keywords), title="Wall")


@pytest.mark.rule("keyword.splash-attack")
def test_splash_attack_adds_up_and_passes_an_elusive_target():
    game = kf.scenario(["Crogg the Clumsy", "Vulka"], ["Troll", "Urchin", "Krump"])
    game.fight("Crogg the Clumsy", "Urchin")
    assert damage(game) == [3, 0, 3]


def test_splash_attack_carries_no_poison_and_does_nothing_in_defense():
    game = kf.scenario(["Groke", wall(9, "splash-attack 1", "poison")], ["Troll", "Dust Pixie", "Krump"])
    game.fight("Wall", "Dust Pixie")
    assert (lines(game)[1], damage(game)) == (["Troll", "Krump"], [1, 1])
    game = kf.scenario(["Troll", "Groke"], ["Crogg the Clumsy"])
    game.fight("Troll")
    assert game.find("Groke").damage == 0


def test_what_splash_attack_destroys_falls_in_the_fight():
    game = kf.scenario(["Zizok", "The Colosseum"], ["Dust Pixie", "Troll"])
    game.fight("Zizok", "Troll")
    assert (game.find("Zizok").exhausted, game.find("The Colosseum").count("glory")) == (False, 1)


def test_why_gives_the_value_of_a_keyword_that_is_worked_out():
    game = kf.scenario([kf.placed("Blernean Hydra", damage=2)])
    assert "Splash-attack 2" in game.why("Blernean Hydra", "keywords").parts[0].text


@pytest.mark.rule("keyword.invulnerability")
def test_an_invulnerable_creature_outlives_no_power_and_keeps_its_ward_but_can_be_returned():
    ghost = kf.placed("Urchin", upgrades=["Ghostform"])
    game = kf.scenario([], [ghost | {"warded": True}], hand=["Plague Wind"])
    game.play("Plague Wind")
    assert (restored(game).find("Urchin").power, game.find("Urchin").count("warded")) == (0, 1)
    game = kf.scenario([], [ghost], hand=["Fear"])
    game.play("Fear")
    assert pile(game, "hand", 1) == ["Urchin"]


def test_nizak_is_invulnerable_to_blows_but_not_to_hazardous():
    game = kf.scenario(["nizak-the-forgotten"], [wall(20, "hazardous 2")])
    game.fight("nizak-the-forgotten")
    assert damage(game, 0) == [2]


@pytest.mark.rule("timing.damage")
def test_the_damage_that_drecker_shares_is_past_its_ward():
    game = kf.scenario(["Dust Pixie"], [warded("Drecker"), "Troll"])
    game.fight("Dust Pixie", "Troll")
    assert (damage(game), game.find("Drecker").count("warded")) == ([1, 1], 1)


def test_two_dreckers_share_a_blow_once():
    game = kf.scenario([wall(2)], ["Drecker", "Drecker"])
    game.fight("Wall", game.players[1].battleline[0])
    assert damage(game) == [2, 2]


@pytest.mark.rule("ward.one-effect", "timing.damage")
def test_a_ward_stops_the_damage_aimed_at_its_creature_but_none_that_is_redirected_to_it():
    game = kf.scenario([], ["Troll", warded("Shadow Self"), "Krump"], hand=["Ammonia Clouds"])
    game.play("Ammonia Clouds")
    assert damage(game) == [0, 6, 0]


@pytest.mark.rule("enrage.must-fight")
def test_an_enraged_creature_cannot_reap_while_it_can_fight():
    game = kf.scenario(["Troll", "Irestaff"], ["Urchin"])
    game.action("Irestaff", "Troll")
    assert moves(game) == {"fight troll", "end"}


@pytest.mark.rule("damage.source")
@pytest.mark.parametrize(("dealer", "taken"), [("Lupo the Scarred", 0), ("Punch", 3)])
def test_ardent_hero_is_safe_from_a_big_creatures_ability_but_not_from_an_action(dealer, taken):
    game = kf.scenario([], ["Ardent Hero"], hand=[dealer])
    game.play(dealer)
    if game.choice:
        game.choose("Ardent Hero")
    assert damage(game) == [taken]


@pytest.mark.parametrize(("attacker", "stolen"), [(kf.made_up(1, 6, title="Wall"), 1), (wall(1, "skirmish"), 0)])
def test_shoulder_id_steals_whenever_it_would_strike_back(attacker, stolen):
    game = kf.scenario([attacker], ["Shoulder Id"], aember=2)
    game.fight("Wall")
    assert (pools(game), damage(game, 0)) == ((2 - stolen, stolen), [0])


def test_friendship_lets_the_active_player_place_the_odd_damage():
    game = kf.scenario([], ["Troll", kf.placed("Groke", upgrades=["Friendship"]), "Krump"], hand=["Punch"])
    game.play("Punch", "Groke", "Krump")
    assert damage(game) == [1, 0, 2]


def test_lady_loreena_guards_two_places_to_each_side():
    game = kf.scenario(["Troll"], ["Lady Loreena", "Groke", "Krump", "Urchin"])
    game.fight("Troll")
    assert [option.label for option in game.choice.options] == ["Lady Loreena", "Urchin"]


def test_two_captains_do_not_lend_each_other_a_keyword_that_neither_has():
    for friends, keywords in (([], ()), (["Urchin"], ("elusive",))):
        game = kf.scenario(["captain-kresage", "captain-kresage", *friends])
        assert game.why(game.players[0].battleline[0], "keywords").value == keywords


def test_purifier_of_souls_silences_a_rescue_too():
    game = kf.scenario(["Purifier of Souls"], [kf.placed("Dust Imp", upgrades=["Armageddon Cloak"])], hand=["Punch"])
    game.play("Punch", "Dust Imp")
    assert (lines(game)[1], pools(game)[1]) == ([], 0)


@pytest.mark.rule("limit.infinite-loop")
def test_a_creature_with_no_power_does_not_rescue_itself_for_ever():
    game = kf.scenario([], ["Reassembling Automaton", "Troll"], hand=["Plague Wind"])
    game.play("Plague Wind", "left")
    assert (lines(game)[1], pile(game, "discard", 1)) == (["Troll"], ["Reassembling Automaton"])


@pytest.mark.parametrize(("cards", "saved"), [(5, True), (4, False)])
def test_paradox_shield_saves_only_for_the_full_price(cards, saved):
    groke = kf.placed("Groke", upgrades=["Paradox Shield"])
    game = kf.scenario([groke], [wall()], deck=["Punch"] * cards)
    game.fight("Groke")
    assert (lines(game)[0], pile(game, "discard").count("Punch")) == (["Groke"] * saved, cards)


@pytest.mark.rule("power.set")
def test_set_power_ignores_counters_and_is_kept_in_a_position():
    game = kf.scenario([kf.placed("Urchin", power_counters=2)], ["Troll"], hand=["Hoaxpitality"])
    game.play("Hoaxpitality")
    assert restored(game).find("Urchin").power == 8


@pytest.mark.rule("power.switch")
def test_a_switch_must_be_made_and_takes_the_whole_values():
    game = kf.scenario(["lightsmith-clariel-evil-twin", kf.placed("Sir Marrows", power_counters=1)])
    game.action("lightsmith-clariel-evil-twin")
    assert len(offered(game)) == 2
    game.choose("Sir Marrows")
    knight = restored(game).find("Sir Marrows")
    assert (knight.power, knight.armor, game.why("Sir Marrows", "power").value) == (2, 5, 2)


@pytest.mark.parametrize(("target", "tokens"), [("Bad Penny", 1), ("Troll", 0)])
def test_harlock_counts_a_target_as_destroyed_wherever_it_went(target, tokens):
    game = table(["Harlock"], [target], token="grunt", deck=["Punch"])
    game.fight("Harlock", target, *["left"] * tokens)
    assert lines(game)[0].count("Grunt") == tokens


def test_rack_of_redemption_pays_once_for_mutants_that_fall_together():
    game = kf.scenario(["Rack of Redemption"], ["Mutant Cutpurse", "Mutant Cutpurse"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    while game.choice:
        game.choose(game.choice.options[0])
    assert pools(game) == (0, 1)


def test_the_fourth_pilot_used_arms_the_nautilixian_whose_pilots_cannot_die():
    pilots = [f"{color} Aeronaut" for color in ("Green", "White", "Red", "Purple")]
    game = kf.scenario([*pilots, "Nautilixian"], ["Dust Pixie", "Troll"])
    game.fight("Green Aeronaut", "Troll")
    for pilot in pilots[1:]:
        game.reap(pilot)
    game.fight("Nautilixian", "Dust Pixie")
    assert lines(game) == [[*pilots, "Nautilixian"], []]


def test_red_aeronaut_shuffles_the_deck_that_it_has_searched():
    game = kf.scenario(hand=["Red Aeronaut"], deck=["Nautilixian", "Troll", "Groke"])
    game.play("Red Aeronaut", "Nautilixian", "left")
    assert lines(game)[0] == ["Nautilixian", "Red Aeronaut"]
    assert "shuffled" in [line.kind for line in game.log]
