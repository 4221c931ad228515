"""Setting up what the later sets have, by the lab's own buttons."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import PROPHECIES
from tests.widgets.page import Page


@pytest.fixture
def page():
    page = Page(kf.Lab())
    yield page
    lab = page.widget
    assert "notice" not in page.parts
    assert kf.load(lab.code()).position() == lab.game.position()


def press(page, do, card=None, **arguments):
    page.click(do, card=card, **{"with": arguments})


def shown(page):
    return page.parts["lab/extras"]["shown"]


def pile(page, zone, player=0):
    return [card.id for card in getattr(page.widget.game.table().sides[player], zone)]


def test_the_controls_are_folded_away_until_they_are_wanted(page):
    press(page, "add", "troll")
    assert shown(page) == []
    assert not {"counters", "icons", "face_up"} & page.parts["lab/selected"].keys()
    page.click("unfold", open=True)
    assert {"warded", "enraged"} <= page.parts["lab/selected"]["tokens"].keys()
    assert "growth" in dict(page.parts["lab/selected"]["counters"])
    press(page, "select")
    assert shown(page) == ["tide", "token", "prophecies", "archon_power", "key_colors"]


def test_a_card_that_reads_the_tide_brings_one_and_its_control(page):
    press(page, "add", "all-tide-up")
    assert (shown(page), page.parts["lab/extras"]["tide"]) == (["tide"], "neutral")
    press(page, "set_tide", tide=1)
    assert [page.parts[f"side/{seat}"]["conditions"][0]["name"] for seat in (0, 1)] == ["Low tide", "High tide"]


def test_a_tide_that_cannot_be_raised_says_why(page):
    press(page, "set_tide", tide=0)
    page.click("move", kind="tide", subject=None)
    assert page.parts["lab/answer"]["lines"][0]["rule"] == "tide.raise"


@pytest.mark.parametrize(("card", "control"), [("arm-the-plebeians", "token"), ("the-red-baron", "key_colors")])
def test_a_card_brings_the_control_that_it_needs(page, card, control):
    press(page, "add", card)
    assert shown(page) == [control]
    press(page, "select")
    assert shown(page) == [control]


def test_a_counter_that_a_card_names_is_offered_on_the_others(page):
    press(page, "add", "vineapple-tree")
    press(page, "add", "troll")
    assert page.parts["lab/selected"]["tokens"].keys() & {"growth", "paint"} == {"growth"}


def test_any_later_card_brings_the_ward_and_enrage_out_of_their_fold(page):
    press(page, "add", "troll")
    assert page.parts["lab/selected"]["folds_statuses"]
    assert not {"warded", "enraged"} & page.parts["lab/selected"]["tokens"].keys()
    press(page, "add", "toad")
    assert "folds_statuses" not in page.parts["lab/selected"]
    assert {"warded", "enraged"} <= page.parts["lab/selected"]["tokens"].keys()


def test_what_waits_for_a_card_to_leave_play_lapses_when_it_is_moved_by_hand():
    lab = kf.Lab(kf.scenario(opponent=["Troll"], hand=["General Sherman"]))
    lab.game.play("General Sherman")
    lab.put("General Sherman", zone="discard")
    assert (lab.game.table().lasting, lab.game.find("Troll").zone) == ((), "purged")
    assert "moved by hand" in str(Page(lab).parts)


def test_an_archon_power_is_at_work_for_as_long_as_a_player_has_it(page):
    press(page, "set_side", side=0, archon_power="tinkerer", keys=3)
    assert [page.parts["side/0"][name] for name in ("key_cost", "keys_to_win")] == [4, 4]
    press(page, "remove", page.handle("tinkerer"))
    assert (page.parts["side/0"]["key_cost"], page.parts["table"]["winner"]) == (6, 0)


def test_a_card_without_a_house_takes_the_active_one(page):
    press(page, "set_turn", house="ouboros")
    press(page, "add", "encounter-golem")
    assert page.parts["lab/selected"]["house"] == "ouboros"


def test_a_counter_gets_its_stepper_once_it_is_added(page):
    press(page, "add", "troll")
    page.click("change", card=page.handle("troll"), by={"growth": 1})
    assert page.parts["lab/selected"]["tokens"]["growth"]["value"] == 1


def test_any_card_can_be_a_token_creature_and_is_itself_again_out_of_play(page):
    press(page, "add", "anger", zone="hand")
    press(page, "put", page.handle("anger"), zone="token")
    assert "no token creature yet" in page.widget.message
    press(page, "set_side", side=0, token="grunt")
    press(page, "put", page.handle("anger"), zone="token")
    token = page.parts["lab/selected"]["handle"]
    assert (pile(page, "battleline"), page.parts[f"card/{token}"]["really"]) == (["grunt"], page.handle("anger"))
    press(page, "set_side", side=0, token="berserker")
    assert pile(page, "battleline") == ["berserker"]
    press(page, "put", token, side=0, zone="discard")
    assert (pile(page, "battleline"), pile(page, "discard")) == ([], ["anger"])


def test_adding_a_token_by_its_title_makes_one(page):
    press(page, "add", "grunt", side="opponent", zone="play")
    assert (pile(page, "battleline", 1), pile(page, "references", 1), shown(page)) == (["grunt"], ["grunt"], ["token"])


def test_a_card_put_under_a_prophecy_makes_it_active_and_bars_its_other_side(page):
    press(page, "set_side", side=0, prophecies=PROPHECIES)
    press(page, "add", "troll", zone="under", on=page.handle("overreach"))
    assert page.card("overreach")["under"] == [page.handle("troll")]
    press(page, "select", page.handle("overreach"))
    assert page.parts["lab/selected"]["under"] == [[page.handle("troll"), "Troll"]]
    press(page, "add", "groke", zone="under", on=page.handle("bad-omen"))
    assert "can't both be active" in page.widget.message


def test_a_gigantic_creature_is_two_cards_in_a_pile_and_one_in_play(page):
    press(page, "add", "deusillus", zone="hand")
    assert pile(page, "hand") == ["deusillus", "deusillus-top"]
    press(page, "put", page.handle("deusillus-top"), side=0, zone="play")
    assert (pile(page, "hand"), pile(page, "battleline")) == ([], ["deusillus"])
    press(page, "put", page.handle("deusillus"), side=1, zone="archives")
    assert pile(page, "archives", 1) == ["deusillus", "deusillus-top"]


def test_key_colors_set_the_number_of_keys_and_follow_it(page):
    press(page, "set_side", side=1, key_colors=["yellow", "blue"])
    assert (page.parts["side/1"]["keys"], page.parts["side/1"]["key_colors"]) == (2, ["yellow", "blue"])
    press(page, "set_side", side=1, keys=1)
    assert page.parts["side/1"]["key_colors"] == ["yellow"]


def test_an_enhanced_card_resolves_its_icons(page):
    press(page, "add", "dust-pixie", zone="hand")
    press(page, "change", page.handle("dust-pixie"), enhancements=["aember", "draw"])
    page.click("move", kind="play", subject=page.handle("dust-pixie"))
    assert (page.parts["side/0"]["aember"], len(pile(page, "hand"))) == (3, 1)


def test_a_house_is_listed_whole(page):
    press(page, "search", title="", house="brobnar")
    assert "troll" in [card["id"] for card in page.parts["lab/search"]["cards"]]


def test_a_top_half_is_asked_about_as_it_is_played():
    lab = kf.Lab(kf.scenario(hand=[kf.placed("Deusillus", half="top"), "Deusillus"]))
    assert not lab.why_not("play", "deusillus-top").parts
    assert len(lab.outcomes("play", "deusillus-top")) == 1
    lab.game.play("deusillus-top")
    assert [card.power for card in lab.game.players[0].battleline] == [20]
