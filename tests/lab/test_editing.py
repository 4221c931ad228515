"""Changing a position by hand."""

import functools
import random
import warnings

import pytest

import kf_widgets as kf
from kf_widgets.cards import sets
from kf_widgets.engine.cards import DECK_TYPES
from kf_widgets.lab.editing import ZONES, Editor


def editing(**words):
    game = kf.scenario(**words)
    return game, Editor(game, follow=not words)


def titles(game, player, zone):
    return [card.title for card in getattr(game.table().sides[player], zone)]


def test_cards_placed_one_by_one_give_the_position_of_the_same_scenario():
    game, editor = editing()
    editor.add("Sir Filar")
    editor.add("Pound")
    editor.add("Blood of Titans")
    editor.add(kf.placed("Dodger", damage=2), "opponent")
    editor.add("Urchin", "opponent", "archives")
    expected = kf.scenario(
        you=[kf.placed("Sir Marrows", upgrades=["Blood of Titans"])],
        hand=["Pound"],
        opponent=[kf.placed("Dodger", damage=2)],
        opponent_archives=["Urchin"],
    )
    assert game.position() == expected.position()


def test_houses_stop_following_the_cards_once_set_by_hand():
    game, editor = editing()
    editor.add("Dodger")
    assert (game.house, game.players[0].houses[0]) == ("shadows", "shadows")
    editor.set_turn(house="mars")
    editor.set_side("you", houses=["mars", "logos", "dis"])
    editor.add("Pound")
    assert (game.house, tuple(game.players[0].houses)) == ("mars", ("mars", "logos", "dis"))


def test_the_active_house_stays_once_a_move_is_made():
    game, editor = editing()
    editor.add("Dodger")
    game.reap("Dodger")
    editor.add("Pound")
    assert game.house == "shadows"


def test_an_active_house_that_the_player_lacks_joins_the_identity_card():
    game, editor = editing(you=["Troll"])
    editor.set_turn(house="untamed")
    assert "untamed" in game.players[0].houses
    assert "Untamed replaces Logos" in editor.notes[0].text


def test_the_rules_settle_lethal_damage_and_say_so_and_undo_takes_it_back():
    game, editor = editing(you=["Dust Imp"])
    editor.change("Dust Imp", damage=2)
    assert (titles(game, 0, "discard"), game.players[0].aember) == (["Dust Imp"], 2)
    assert editor.notes[0].text.startswith("Dust Imp is destroyed")
    editor.undo()
    assert game.find("Dust Imp").zone == "battleline"


def test_a_card_moved_out_of_play_triggers_nothing_and_leaves_its_tokens():
    game, editor = editing(you=[kf.placed("Dust Imp", aember=2, upgrades=["Blood of Titans"])])
    editor.put("Dust Imp", zone="hand")
    assert [player.aember for player in game.players] == [0, 0]
    assert (titles(game, 0, "hand"), titles(game, 0, "discard")) == (["Dust Imp"], ["Blood of Titans"])


def test_a_card_moved_across_changes_owner_unless_it_was_stolen():
    game, editor = editing(you=["Troll", "Krump"])
    editor.change("Krump", owner="opponent")
    assert (game.find("Krump").owner, game.find("Krump").controller) == (1, 0)
    editor.put("Troll", "opponent")
    editor.put("Krump", "opponent", at=0)
    assert [(card.title, card.owner) for card in game.table().sides[1].battleline] == [("Krump", 1), ("Troll", 1)]


def test_an_upgrade_that_controls_takes_its_creature_until_it_is_removed():
    game, editor = editing(opponent=["Troll"])
    editor.add("Collar of Subordination")
    assert game.find("Troll").controller == 0
    editor.remove("Collar of Subordination")
    assert game.find("Troll").controller == 1


def test_a_changed_card_keeps_its_handle_tokens_and_effects():
    game, editor = editing(you=[kf.placed(kf.made_up(3), damage=1, upgrades=["Blood of Titans"])])
    handle = game.find("Test Creature").handle
    editor.change(handle, power=4, keywords=["taunt", "assault 2"], house="mars")
    card = game.find(handle)
    assert (card.power, card.damage, card.house, dict(card.keywords)) == (9, 1, "mars", {"assault": 2, "taunt": 1})


def test_an_elusive_creature_marked_as_attacked_takes_damage():
    game, editor = editing(you=["Troll"], opponent=["Urchin"])
    editor.change("Urchin", attacked=True)
    game.fight("Troll", "Urchin")
    assert titles(game, 1, "discard") == ["Urchin"]


def test_a_position_set_to_step_one_waits_and_then_forges():
    game, editor = editing()
    editor.set_turn(step="forge")
    editor.set_side("you", aember=7)
    editor.begin_turn()
    assert (game.players[0].keys, game.players[0].aember, game.step) == (1, 1, "house")


def test_an_edit_in_mid_choice_comes_before_the_move_which_keeps_its_answers():
    game, editor = editing(you=["Troll", "Krump"], hand=["Ganger Chieftain"])
    game.play("Ganger Chieftain", flank="left")
    asked = game.moment
    editor.add("Urchin", "opponent")
    assert titles(game, 0, "battleline") == ["Ganger Chieftain", "Troll", "Krump"]
    assert (game.choice.purpose, titles(game, 1, "battleline")) == (asked.question.purpose, ["Urchin"])
    editor.undo()
    assert game.moment is asked


def test_an_edit_that_forbids_the_move_under_way_takes_it_back():
    game, editor = editing(you=["Troll"], opponent=["Urchin", "Dodger"])
    game.fight("Troll")
    editor.change("Troll", stunned=True)
    assert (game.choice, game.find("Troll").exhausted) == (None, False)
    assert "can't be made" in editor.notes[0].text


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda editor: editor.add("Pound", zone="play"), "never stays in play"),
        (lambda editor: editor.add("Blood of Titans"), "Say which creature"),
        (lambda editor: editor.add("Blood of Titans", on="Anger"), "Anger isn't one"),
        (lambda editor: editor.add("Trol"), "Troll"),
        (lambda editor: editor.put("Troll", zone="under", on="Troll"), "another creature or artifact"),
        (lambda editor: editor.change("Anger", damage=1), "Only a creature in play"),
        (lambda editor: editor.change("Anger", owner="opponent"), "only their player's own"),
        (lambda editor: editor.change("Troll", power=9), "can't be changed"),
        (lambda editor: editor.change("Troll", stunned=True, damage=-1), "whole number"),
        (lambda editor: editor.change("Troll", damge=1), "damge"),
        (lambda editor: editor.set_side("you", chains=25), "0 to 24"),
        (lambda editor: editor.set_side("you", houses=["dis", "dis", "mars"]), "three"),
        (lambda editor: editor.set_turn(step="house", house="dis"), "no active house"),
        (lambda editor: editor.begin_turn(), "already begun"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_cause_and_changes_nothing(edit, words):
    game, editor = editing(you=["Troll"], opponent=["Urchin"], hand=["Anger"])
    before = game.position()
    with pytest.raises(kf.KeyForgeError, match=words):
        edit(editor)
    assert (game.position(), game.can_undo) == (before, False)


@functools.cache
def later_cards():
    kinds = {
        "token": lambda card: card.printed.is_token,
        "prophecies": lambda card: card.type == "prophecy",
        "archon_power": lambda card: card.type == "archon power",
        "gigantic": lambda card: card.printed.other_half,
        "upgrade": lambda card: "as_upgrade" in card.printed.play_rules,
        "no_house": lambda card: not card.house and card.type in DECK_TYPES,
    }
    return {kind: [card.id for card in kf.CARDS.values() if fits(card)] for kind, fits in kinds.items()}


def later_edits(editor, chance, side, zone, host):
    cards = later_cards()
    facts = {
        "token": chance.choice([*cards["token"], None]),
        "prophecies": chance.sample(cards["prophecies"], chance.randrange(5)),
        "archon_power": chance.choice([*cards["archon_power"], None]),
        "key_colors": chance.sample(["red", "blue", "yellow"], chance.randrange(3)),
        "houses": chance.sample(sets.houses(), 3),
    }
    return [
        *[lambda: editor.add(chance.choice(chance.choice([*filter(None, cards.values())])), side, zone, host)] * 3,
        *[lambda: editor.set_side(side, **dict(chance.sample(sorted(facts.items()), 2)))] * 2,
        lambda: editor.set_tide(chance.choice([None, "neutral", 0, 1])),
    ]


def edit_at_random(game, editor, chance):
    def any_card():
        state = game.moment.state
        return chance.choice([card for card in state.place if state.place[card][1] != "deck"] or [*state.place]).handle

    side, zone = chance.randrange(2), chance.choice(("play", "play", "hand", *ZONES))
    host = chance.choice([None, None, any_card()])
    tokens = {"damage": 2, "aember": 1, "stunned": True, "owner": side, "house": "mars", "armor_used": 1}
    tokens |= {"warded": True, "growth": 2, "enhancements": ["draw", "dis"], "face_up": chance.random() < 0.5}
    edits = [
        *later_edits(editor, chance, side, zone, host),
        *[lambda: editor.add(chance.choice(sorted(kf.CARDS)), side, zone, host)] * 4,
        *[lambda: editor.put(any_card(), side, zone, host)] * 3,
        lambda: editor.remove(any_card()),
        *[lambda: editor.change(any_card(), **dict([chance.choice(sorted(tokens.items()))]))] * 2,
        lambda: editor.set_turn(side, house=chance.choice(["dis", "mars", "logos", "shadows"])),
    ]
    chance.choice(edits)()


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_edits_and_moves_leaves_a_position_that_loads_as_itself(seed, tmp_path):
    game, editor = editing()
    chance, made = random.Random(seed), 0
    for _ in range(120):
        if chance.random() < 0.3 and game.winner is None:
            game.choose(chance.choice(game.choice.options)) if game.choice else game.do(
                chance.choice(game.legal_moves())
            )
            continue
        try:
            edit_at_random(game, editor, chance)
        except kf.KeyForgeError:
            continue
        made += 1
        place = game.moment.state.place
        pieces = [piece.handle for card in place for piece in game.moment.state.pieces(card)]
        assert (len({card.handle for card in place}), len(set(pieces))) == (len(place), len(pieces))
        assert kf.Game.from_position(game.position()).position() == game.position()
    assert made > 15
    with warnings.catch_warnings(action="error"):
        for stored in (game.code(), game.save(tmp_path / "line.json")):
            assert kf.load(stored).position() == game.position()


def test_an_upgrade_for_artifacts_is_put_on_one_by_hand():
    game = kf.scenario(["Troll", "Cannon"])
    Editor(game).add("Animating Force", on="Cannon")
    assert [each.id for each in game.find("Cannon").upgrades] == ["animating-force"]
    assert kf.Game.from_position(game.position()).position() == game.position()


def test_an_artifact_that_has_become_a_creature_takes_an_upgrade_by_hand():
    game = kf.scenario(["Cannon"], hand=["Animating Force"])
    game.play("Animating Force")
    Editor(game).add("Blood of Titans", on="Cannon")
    assert game.find("Cannon").power == 4 + 5


@pytest.mark.parametrize(
    "edit", [lambda editor, half: editor.remove(half), lambda editor, half: editor.put(half, "opponent", "hand")]
)
def test_an_edit_of_half_a_gigantic_creature_leaves_no_lasting_effect_without_its_card(edit):
    halves = [kf.placed("Boosted B4-RRY", half=half) for half in ("top", "bottom")]
    game = kf.scenario(hand=halves, opponent=["Cannon"])
    game.play("boosted-b4-rry")
    while game.choice:
        game.choose(game.choice.options[0])
    editor = Editor(game)
    editor.put("boosted-b4-rry", zone="discard")
    assert game.table().lasting
    edit(editor, game.find("boosted-b4-rry"))
    assert kf.Game.from_position(game.position()).position() == game.position()
