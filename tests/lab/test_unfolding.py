"""A move, grouped into its timing windows."""

import random
from typing import get_args

import pytest

import kf_widgets as kf
from kf_widgets.engine.abilities import Label, Occasion
from kf_widgets.lab.step_effects import NOTHING, NOTHING_AT_ZERO, PREVENTED
from kf_widgets.lab.timing_windows import OPENED_BY, WINDOWS
from kf_widgets.lab.unfolding import unfold
from kf_widgets.text.catalogue import lookup


def windows(game):
    return [window.id for window in unfold(game).windows]


def test_a_fight_unfolds_in_the_order_of_the_rules():
    game = kf.scenario(you=["Dodger"], opponent=[kf.made_up(1, 1, ["hazardous 1"])], opponent_aember=1)
    game.fight("Dodger")
    assert windows(game) == ["attack", "before_fight", "blows", "tagged", "leave", "after_fight"]


def test_an_ability_goes_on_after_the_destruction_that_it_causes():
    game = kf.scenario(hand=["Gateway to Dis"], opponent=["Dust Imp"])
    game.play("Gateway to Dis")
    assert windows(game) == ["play", "after_play", "tagged", "last_words", "leave", "after_play", "action_done"]
    assert unfold(game).windows[5].title.endswith("continued")


def test_icons_that_draw_and_discard_have_a_window_of_their_own():
    game = kf.scenario(hand=[kf.placed("Dust Pixie", enhancements=["draw", "discard"])])
    game.play("Dust Pixie")
    assert windows(game) == ["play", "bonus", "icons"]


def test_a_skipped_draw_step_is_a_prevented_step_of_its_own_window():
    game = kf.scenario([kf.placed("The Constant", time=2)])
    game.end_turn()
    (draw,) = (window for window in unfold(game).windows if window.id == "draw")
    assert [step.effect for step in draw.steps] == ["prevented"]


def test_the_end_of_a_turn_runs_into_the_next():
    game = kf.scenario(opponent_aember=6)
    game.end_turn()
    assert windows(game) == ["ready", "draw", "turn_start", "forge"]


def test_what_was_prevented_and_what_did_nothing_are_marked():
    game = kf.scenario(you=["Dodger"], opponent=["Sequis"])
    game.fight("Dodger")
    marked = [(step.line.kind, step.effect) for step in unfold(game).steps if step.effect != "done"]
    assert marked == [("armor", "prevented"), ("ability", "triggered"), ("stole", "nothing")]
    assert "(no effect) There is no Æmber to steal." in repr(unfold(game))


def test_each_step_has_its_table_and_step_zero_is_before_the_move():
    game = kf.scenario(you=["Troll"], opponent=["Dodger"])
    game.fight("Troll")
    unfolding = unfold(game)
    troll = [unfolding.table(step).sides[0].battleline[0] for step in (0, 1, len(unfolding.steps))]
    assert [(card.exhausted, card.damage) for card in troll] == [(False, 0), (True, 0), (True, 5)]


def test_a_card_destroyed_with_those_that_it_waits_for_is_said_to_miss_them():
    game = kf.scenario(you=["Tolas"], hand=["Gateway to Dis"], opponent=["Troll"])
    game.play("Gateway to Dis")
    assert [(each.text[:19], each.rule) for each in unfold(game).silences] == [
        ("Tolas has left play", "timing.destroy")
    ]


@pytest.mark.parametrize(
    ("defender", "rules"),
    [("Troll", ["fight.abilities"]), (kf.made_up(1, 0, ["hazardous 5"]), ["fight.skipped"]), ("Urchin", [])],
)
def test_a_fight_ability_that_never_resolves_is_explained(defender, rules):
    game = kf.scenario(you=["Dodger"], opponent=[defender])
    game.fight("Dodger")
    assert [each.rule for each in unfold(game).silences] == rules


def test_a_half_made_move_says_what_it_waits_for():
    game = kf.scenario(hand=["Pound"], opponent=["Troll", "Dodger"])
    game.play("Pound")
    assert unfold(game).waiting == game.choice.prompt


def test_every_moment_has_a_window_and_every_name_used_is_real():
    assert {f"@{moment}" for moment in (*get_args(Label), *get_args(Occasion))} <= OPENED_BY.keys()
    assert all(
        lookup(f"lab.windows.{name}", "en") and (not rule or rule in kf.RULES) for name, (rule, _) in WINDOWS.items()
    )
    kinds = [*OPENED_BY, *PREVENTED, *NOTHING, *NOTHING_AT_ZERO]
    unknown = [kind for kind in kinds if kind[0] != "@" and kind not in kf.RULES and not lookup(f"log.{kind}", "en")]
    assert unknown == ["icon", "refused"]  # worded by the icon, and as the refusal that it carries


@pytest.mark.parametrize("seed", range(3))
def test_in_a_whole_game_every_step_has_a_table_and_no_silence_is_false(seed):
    game, chance = kf.Game(kf.random_deck(seed), kf.random_deck(seed + 10), seed), random.Random(seed)
    for _ in range(200):
        unfolding = unfold(game)
        tables = [unfolding.table(step.number) for step in unfolding.steps]
        assert len(tables) == len(game.moment.story)
        in_play = {card.handle for card in game.moment.state.in_play}
        assert not [each for each in unfolding.silences if each.rule != "fight.skipped" and each.by in in_play]
        if game.winner is not None:
            break
        game.choose(chance.choice(game.choice.options)) if game.choice else game.do(chance.choice(game.legal_moves()))
