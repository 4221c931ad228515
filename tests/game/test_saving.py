import base64
import itertools
import json
import random
import warnings
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kf_widgets as kf
from kf_widgets.engine.actions import Edit, Opening
from kf_widgets.game.saving import codes, files
from kf_widgets.game.saving.record import HistoryLost
from tests.support import decide, offered, pass_turn, plain_deck, random_game, titles

QUICK = settings(max_examples=25, derandomize=True, deadline=None, database=None)


def game_after(seed, decisions):
    *_, game = itertools.islice(random_game(seed), decisions + 1)
    return game


def mid_choice():
    game = kf.scenario(you=["Groke"], opponent=["Umbra", "Gub"], hand=["Mighty Tiger"], house="untamed")
    game.play("Mighty Tiger", flank="left")
    assert game.choice
    return game


def story(game):
    return [(line.text, line.rule) for line in game.log]


@QUICK
@given(st.integers(0, 10_000), st.integers(0, 120))
def test_a_saved_game_opens_with_its_position_log_and_undo_and_goes_on_alike(seed, decisions):
    game = game_after(seed, decisions)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        loaded = files.game_from_bytes(files.game_to_bytes(game), "game.json")
    assert (loaded.position(), story(loaded), loaded.seating) == (game.position(), story(game), game.seating)
    if game.winner is None:
        for each in (game, loaded):
            decide(each, random.Random(0))
    while game.can_undo:
        assert loaded.position() == game.position()
        game.undo()
        loaded.undo()
    assert not loaded.can_undo


@QUICK
@given(st.integers(0, 10_000), st.integers(0, 120))
def test_a_code_and_a_scenario_call_rebuild_the_position(seed, decisions):
    game = game_after(seed, decisions)
    assert kf.load(game.code()).position() == game.position()
    assert kf.load(game.code(history=True)).position() == game.position()
    assert eval(game.as_scenario(), {"kf": kf}).position() == game.position()


def test_edits_made_up_creatures_and_answers_given_together_are_saved(tmp_path):
    wall = kf.made_up(5, 1, ["taunt", "hazardous 2"], title='The "Wall"')
    game = kf.scenario(you=["Groke", wall], opponent=[wall, "Umbra"])
    game.players[0].aember = 4
    game.fight("Groke", 'The "Wall"')
    loaded = kf.load(game.save(tmp_path / "żółć gra.json"))
    assert (loaded.position(), story(loaded)) == (game.position(), story(game))
    assert eval(game.as_scenario(), {"kf": kf}).position() == game.position()
    loaded.undo()
    assert (loaded.players[0].aember, loaded.find("Groke").exhausted) == (4, False)


@pytest.mark.parametrize("history", [True, False])
def test_a_game_is_saved_in_the_middle_of_a_choice(tmp_path, history):
    loaded = kf.load(mid_choice().save(tmp_path / "game.json", history=history))
    assert loaded.can_undo == history
    loaded.choose("Umbra")
    assert [card.title for card in loaded.players[1].battleline] == ["Gub"]


@pytest.mark.filterwarnings("error::kf_widgets.game.saving.record.HistoryLost")
def test_a_position_set_back_to_step_one_keeps_its_history_before_and_after_that_step():
    game = kf.scenario(you=["Groke"], aember=6)
    state = game.moment.state.copy()
    state.step, state.house = "forge", None
    for action in (Edit(state), Opening()):
        game.move_to(game.moment.after(action))
        loaded = kf.load(game.code(history=True))
        assert (loaded.position(), story(loaded)) == (game.position(), story(game))
    assert loaded.players[0].keys == 1


def test_a_real_game_stays_one_and_keeps_its_secrets(tmp_path):
    game = kf.Game(plain_deck(name="Ann"), plain_deck(name="Bo"), seed=1)
    loaded = kf.load(game.save(tmp_path / "game.json"))
    assert repr(loaded) == repr(game)
    with pytest.raises(kf.KeyForgeError, match="real game"):
        loaded.players[0].aember = 9


def test_a_plain_position_reads_as_a_plain_call():
    call = kf.scenario(you=[kf.placed("Groke", damage=2)], opponent=["Umbra"], aember=3).as_scenario()
    assert call.splitlines()[:3] == ["kf.scenario(", "    you=[kf.placed('Groke', damage=2)],", "    aember=3,"]


def test_a_history_that_plays_out_differently_opens_at_the_saved_position_and_says_so(tmp_path):
    game = kf.scenario(you=["Groke"], opponent=["Umbra"])
    game.reap("Groke")
    record = json.loads(files.game_to_bytes(game))
    record["position"]["players"][0]["aember"] = 2
    (tmp_path / "old.json").write_text(json.dumps(record), "utf-8")
    with pytest.warns(HistoryLost, match="opens at that position"):
        loaded = kf.load(tmp_path / "old.json")
    assert (loaded.players[0].aember, loaded.can_undo) == (2, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens_the_same(tmp_path, encoding):
    game = mid_choice()
    text = json.dumps(json.loads(files.game_to_bytes(game)), indent=2, sort_keys=True).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert story(kf.load(tmp_path / "game.json")) == story(game)


def test_a_code_survives_what_a_chat_does_to_it():
    game = mid_choice()
    code = game.code()
    assert kf.load(f" `{code[:70].upper()}\r\n{code[70:]}`. ").position() == game.position()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a game or a position"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not a game or a position"),
        (b'{"cells": [], "nbformat": 4}', "not a game or a position"),
        (b"[" * 100_000, "not a game or a position"),
        (b'{"format": "kf-widgets game", "vers', "damaged or cut short"),
        (b'{"format": "kf-widgets game", "version": 3}', "newer kf_widgets"),
        (b" " * (files.MOST_BYTES + 1), "over 10 MB"),
    ],
    ids=["empty", "picture", "notebook", "nested", "cut", "newer", "huge"],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, content, message):
    (tmp_path / "game.json").write_bytes(content)
    with pytest.raises(kf.KeyForgeError, match=message):
        kf.load(tmp_path / "game.json")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "nothing.json", tmp_path):
        with pytest.raises(kf.KeyForgeError, match="Could not open"):
            kf.load(path)


def test_a_bad_code_is_refused_with_the_cause():
    code = mid_choice().code()
    packer = zlib.compressobj(zdict=codes.COMMON_TEXT)
    bomb = base64.b32encode(packer.compress(b" " * 20_000_000) + packer.flush()).decode().rstrip("=")
    for text, message in [
        (code[:-9], "cut short"),
        (code[:40] + ("a" if code[40] != "a" else "b") + code[41:], "damaged"),
        (code.replace("kf1x", "kf2x"), "newer"),
        (code * 1000, "Paste the code alone"),
        (f"kf1x{bomb}", "over 10 MB"),
    ]:
        with pytest.raises(kf.KeyForgeError, match=message):
            kf.load(text)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = kf.scenario(aember=1).save(tmp_path / "game.json")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(kf.KeyForgeError, match="No space left"):
        kf.scenario(aember=2).save(path)
    assert kf.load(path).players[0].aember == 1
    assert list(tmp_path.iterdir()) == [path]


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(each, (*path, key))


JUNK = st.sampled_from([None, True, -1, 0, 3, 10**30, 1.5, "", "groke", "0.hand.0", [], [[]], {}, {"kind": "settle"}])


@pytest.mark.filterwarnings("ignore::kf_widgets.game.saving.record.HistoryLost")
@settings(QUICK, max_examples=200)
@given(st.integers(0, 10**6), JUNK)
def test_a_damaged_record_is_refused_or_opens_as_a_game_that_can_be_played(where, junk):
    game = mid_choice()
    game.choose("Umbra")
    game.players[1].chains = 2
    game.end_turn()
    record = json.loads(files.game_to_bytes(game))
    paths = [path for path in places(record) if path and "deck" not in path[:-1]]
    *parents, last = paths[where % len(paths)]
    target = record
    for key in parents:
        target = target[key]
    target[last] = junk
    try:
        loaded = files.game_from_bytes(json.dumps(record).encode(), "game.json")
    except kf.KeyForgeError:
        return
    assert loaded.winner is not None or loaded.choice or loaded.legal_moves()
    assert repr(loaded)
    assert repr(loaded.log)


@pytest.mark.parametrize("name", ["kf1x.sav", "kf2x.sav"])
def test_a_file_whose_name_looks_like_a_code_opens_by_that_name(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = kf.scenario(you=["Troll"], aember=4)
    game.save(name)
    assert kf.load(name).position() == game.position()


@pytest.mark.filterwarnings("error")
def test_a_game_saved_while_six_creatures_return_from_spangler_box_opens_at_the_same_question(tmp_path):
    boxed = ["Troll", "Troll", "Groke", "Umbra", "Knoxx", "Knoxx"]
    houses = {"houses": ["logos", "dis"], "opponent_houses": ["logos"], "house": "logos"}
    game = kf.scenario(you=["Spangler Box"], opponent=[*boxed, "Dust Pixie"], hand=["Poltergeist"], **houses)
    for creature in boxed:
        game.action("Spangler Box", next(each for each in game.players[1].battleline if each.title == creature))
        # The box changes sides exhausted, and its new controller readies it at the end of their turn.
        for _ in range(3):
            pass_turn(game, "logos")
    pass_turn(game)
    pass_turn(game, "dis")
    game.play("Poltergeist", "Dust Pixie")
    asked = 0
    while game.choice:
        for copy in (kf.load(game.save(tmp_path / "game.json")), kf.load(game.code())):
            assert (copy.position(), offered(copy)) == (game.position(), offered(game))
        game.choose(game.choice.all_options[-1])
        asked += 1
    assert asked >= len(boxed)
    assert sorted(titles(game.players[1].battleline)) == sorted([*boxed, "Dust Pixie"])
