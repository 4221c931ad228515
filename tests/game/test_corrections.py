"""A saved game opens after any card or rule has been corrected, and says what it lost, if anything."""

import json
import re
import warnings

import pytest

import kf_widgets as kf
from kf_widgets.engine import stats
from kf_widgets.engine import vocabulary as v
from kf_widgets.game.saving.record import HistoryLost
from kf_widgets.text.catalogue import section
from tests.lessons.conftest import home
from tests.play.tables import board_at, said
from tests.released.test_released import GAMES
from tests.support import moves, offered, pass_turn, pools, titles

__all__ = ["home"]

TAKEN_BACK = "in the middle of a move that now goes differently"
NO_HISTORY = "opens at that position, without its history"
FORMS = {
    "file": lambda game, folder: game.save(folder / "game.json"),
    "file without history": lambda game, folder: game.save(folder / "game.json", history=False),
    "code": lambda game, _: game.code(),
    "code with history": lambda game, _: game.code(history=True),
    "position": lambda game, _: game.position(),
}


@pytest.fixture(params=FORMS)
def store(request, tmp_path):
    return lambda game: FORMS[request.param](game, tmp_path)


def opened(stored):
    """The game, and what it says that it has lost."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        game = kf.Game.from_position(stored) if isinstance(stored, dict) else kf.load(stored)
    assert all(each.category is HistoryLost for each in caught)
    return game, " ".join(str(each.message) for each in caught)


# In the middle of a move


def before_ganger_chieftain():
    game = kf.scenario(you=["Troll", "Groke"], hand=["Ganger Chieftain"], opponent=["Umbra", "Knoxx"])
    game.reap("Troll")
    return game


def at_ganger_chieftains_question():
    game = before_ganger_chieftain()
    game.play("Ganger Chieftain", flank="left")
    assert game.choice
    return game


def remove_the_may(redeclare):
    redeclare("ganger-chieftain", play=v.ready_and_fight(v.one(v.NEIGHBORS)))


def test_a_question_that_is_no_longer_asked_takes_its_move_back(store, redeclare):
    stored = store(at_ganger_chieftains_question())
    remove_the_may(redeclare)
    game, losses = opened(stored)
    assert game.position() == before_ganger_chieftain().position()
    assert TAKEN_BACK in losses
    assert NO_HISTORY not in losses
    game.play("Ganger Chieftain", "Umbra", flank="left")
    assert titles(game.players[1].battleline) == ["Knoxx"]


def test_the_moves_before_one_that_is_taken_back_can_still_be_undone(redeclare):
    code = at_ganger_chieftains_question().code(history=True)
    remove_the_may(redeclare)
    game, _ = opened(code)
    game.undo()
    assert (pools(game), game.can_undo) == ((0, 0), False)


def test_a_question_stays_open_if_only_what_follows_it_is_corrected(store, redeclare):
    saved = at_ganger_chieftains_question()
    stored = store(saved)
    redeclare("ganger-chieftain", play=v.may(v.ready_and_fight(v.one(v.NEIGHBORS))) >> v.gain(1))
    game, losses = opened(stored)
    assert (game.position(), offered(game), losses) == (saved.position(), offered(saved), "")


def test_a_match_takes_the_move_back_says_so_and_is_not_set_aside(redeclare, home):
    board_at(before_ganger_chieftain().moment).game.play("Ganger Chieftain", flank="left")
    remove_the_may(redeclare)
    table = kf.play()
    table.resume(table.saved[0])
    assert table.game.position() == before_ganger_chieftain().position()
    assert TAKEN_BACK in said(table.board)
    assert list(home.rglob("*damaged*")) == []


# Lasting effects

NO_REAPING = v.cannot_reap(v.ENEMY_CREATURES)


def in_the_fog():
    game = kf.scenario(you=["Knoxx"], hand=["Fogbank"], opponent=["Troll"])
    game.play("Fogbank")
    pass_turn(game, "brobnar")
    return game


def uses_of_troll(game):
    return {move.split()[0] for move in moves(game) if move.endswith(" troll")}


def fog():
    return v.on_their_next_turn(v.cannot_fight(v.ENEMY_CREATURES))


HARMLESS = {
    "a keyword": lambda redeclare: redeclare("fogbank", v.ALPHA, play=fog()),
    "an earlier clause": lambda redeclare: redeclare("fogbank", play=v.this_turn(NO_REAPING) >> fog()),
    "an earlier clause of the same kind": lambda redeclare: redeclare(
        "fogbank", play=v.this_turn(v.cannot_fight(v.FRIENDLY_CREATURES)) >> fog()
    ),
}


@pytest.mark.parametrize("correction", HARMLESS)
def test_an_effect_is_the_same_when_its_card_has_gained_something_else(correction, store, redeclare):
    stored = store(in_the_fog())
    HARMLESS[correction](redeclare)
    game, losses = opened(stored)
    assert (uses_of_troll(game), losses) == ({"reap"}, "")


def test_a_changed_effect_goes_on_as_the_card_now_reads(store, redeclare):
    stored = store(in_the_fog())
    redeclare("fogbank", play=v.on_their_next_turn(v.cannot_fight(v.ENEMY_CREATURES & v.DAMAGED)))
    game, losses = opened(stored)
    assert (uses_of_troll(game), len(game.table().lasting)) == ({"reap", "fight"}, 1)
    assert losses == (
        "Fogbank has been corrected since this game was saved. Its lasting effect goes on as the card now reads."
    )


@pytest.mark.parametrize("instead", [v.draw(1), v.on_their_next_turn(NO_REAPING)], ids=["none", "another"])
def test_an_effect_that_the_card_no_longer_has_is_left_out(instead, store, redeclare):
    stored = store(in_the_fog())
    redeclare("fogbank", play=instead)
    game, losses = opened(stored)
    assert (uses_of_troll(game), game.table().lasting) == ({"reap", "fight"}, ())
    assert "A lasting effect of Fogbank is left out" in losses


def test_a_question_stays_open_under_an_effect_that_is_left_out(store, redeclare):
    saved = kf.scenario(you=["Knoxx"], hand=["Fogbank", "Dust Pixie"])
    saved.play("Fogbank")
    saved.play("Dust Pixie")
    stored = store(saved)
    redeclare("fogbank")
    game, losses = opened(stored)
    assert (offered(game), game.table().lasting) == (offered(saved), ())
    assert "A lasting effect of Fogbank is left out" in losses
    assert TAKEN_BACK not in losses


# Earlier moves


def two_turns_after_urchin():
    game = kf.scenario(hand=["Urchin"], opponent=["Troll"], opponent_aember=3)
    game.play("Urchin")
    pass_turn(game, "brobnar")
    game.reap("Troll")
    pass_turn(game, "shadows")
    return game


EARLY = {
    "another result": lambda redeclare: redeclare("urchin", v.ELUSIVE, play=v.steal(2)),
    "a new question": lambda redeclare: redeclare("urchin", v.ELUSIVE, play=v.may(v.steal(1))),
    "a move now forbidden": lambda redeclare: redeclare("urchin", v.ELUSIVE, NO_REAPING, play=v.steal(1)),
}


@pytest.mark.parametrize("correction", EARLY)
def test_a_history_that_now_goes_differently_is_dropped_and_the_position_kept(correction, redeclare, tmp_path):
    saved = two_turns_after_urchin()
    position, bare = saved.position(), saved.code()
    whole = saved.save(tmp_path / "game.json"), saved.code(history=True)
    EARLY[correction](redeclare)
    for game, losses in map(opened, whole):
        assert (game.position(), game.can_undo, NO_HISTORY in losses) == (position, False, True)
    game, losses = opened(bare)
    assert (game.position(), losses) == (position, "")


def test_a_corrected_rule_costs_the_history_alone(monkeypatch):
    saved = two_turns_after_urchin()
    position, code = saved.position(), saved.code(history=True)
    monkeypatch.setattr(stats, "HAND_SIZE", 5)
    game, losses = opened(code)
    assert (game.position(), NO_HISTORY in losses) == (position, True)


def test_a_creature_whose_corrected_power_its_damage_reaches_is_destroyed(store, redeclare):
    stored = store(kf.scenario(you=[kf.placed("Troll", damage=7), "Groke"]))
    redeclare("troll", facts={"power": 7})
    game, losses = opened(stored)
    assert titles(game.players[0].battleline) == ["Groke"]
    assert "destroyed" in [line.kind for line in game.log]
    # `from_position` is given tables that were made by hand, and settles them without a word.
    assert ("can no longer stay where it was" in losses) == (not isinstance(stored, dict))


# What the first release stored


def released(name, form, folder):
    stored = GAMES[f"1/{name}"][form]
    if form != "file":
        return stored
    (folder / "game.json").write_text(stored, "utf-8")
    return folder / "game.json"


@pytest.mark.parametrize("form", ["file", "code", "position"])
def test_a_version_1_effect_outlasts_a_new_keyword_but_not_its_removal(form, redeclare, tmp_path):
    stored = released("play fogbank", form, tmp_path)
    redeclare("fogbank", v.ALPHA, play=fog())
    game, losses = opened(stored)
    assert ([each.source.id for each in game.table().lasting], losses) == (["fogbank"], "")
    redeclare("fogbank")
    game, losses = opened(stored)
    assert game.table().lasting == ()
    assert "A lasting effect of Fogbank is left out" in losses


@pytest.mark.filterwarnings("ignore::kf_widgets.game.saving.record.HistoryLost")
@pytest.mark.parametrize("name", GAMES)
def test_a_released_game_opens_even_if_no_card_does_anything_any_more(name, redeclare, tmp_path):
    record = GAMES[name]
    for card_id in filter(kf.CARDS.__contains__, {*re.findall(r"[\w-]+", json.dumps(record))}):
        redeclare(card_id)
    (tmp_path / "game.json").write_text(record.get("file", ""), "utf-8")
    for game in map(kf.load, [record["code"], *[tmp_path / "game.json"] * ("file" in record)]):
        assert game.choice or game.legal_moves() or game.winner is not None


# The words


@pytest.mark.parametrize("loss", ["history_lost", "move_taken_back", "effect_lost", "effect_changed"])
def test_each_loss_has_words_of_its_own_in_polish(loss):
    assert section("saving", "pl")[f"saving.{loss}"] != section("saving", "en")[f"saving.{loss}"]


def test_a_loss_is_told_in_the_current_language(redeclare):
    code = in_the_fog().code()
    redeclare("fogbank")
    kf.set_language("pl")
    assert opened(code)[1] == section("saving", "pl")["saving.effect_lost"].format(card=kf.card("fogbank").title)
