import json
import random

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import card_ids
from kf_widgets.widgets import Board, CardWidget, Snapshot
from kf_widgets.widgets.display import game_bundle
from tests.widgets.page import Page, fight, real_game


def test_clicks_and_typed_calls_keep_two_boards_in_step():
    game = fight()
    first, second = Page(Board(game)), Page(Board(game))
    first.click("move", kind="fight", subject=first.handle("sir-marrows"))
    second.click("choose", option=0)
    assert first.tokens("sir-marrows")["damage"] == game.find("Sir Marrows").damage == 1
    assert first.parts == second.parts
    game.undo()
    assert "damage" not in first.card("sir-marrows")
    assert first.parts == second.parts


def test_the_text_form_is_the_position():
    game = fight()
    board = Board(game, reveal=True)
    board.move("fight", "Sir Marrows")
    board.choose("Redlock")
    assert game_bundle(game)[0]["text/plain"] == repr(board) == repr(game)
    assert "1 damage" in repr(board)


def test_a_forbidden_move_is_listed_with_its_reason_and_reported_when_tried():
    game = fight()
    page, attempts, before = Page(Board(game)), [], game.position()
    page.widget.on_refusal(attempts.append)
    reason = game.why_not("reap", "Groke")[0]
    assert page.parts[f"moves/{page.handle('groke')}"][0]["refusals"] == [{"text": reason.text, "rule": reason.rule}]
    page.click("move", kind="reap", subject=page.handle("groke"))
    assert page.parts["notice"]["lines"][0]["text"] == "Groke is a Brobnar card, and you chose Sanctum this turn."
    assert page.parts[f"rule/{reason.rule}"]["text"] == kf.RULES[reason.rule].text
    assert [(each.kind, each.card.id, each.reasons) for each in attempts] == [("reap", "groke", [reason])]
    assert game.position() == before


def test_a_forbidden_target_is_reported_and_the_card_that_forbids_it_is_pointed_at():
    game = kf.scenario(you=["Groke"], opponent=["Redlock", "Challe the Safeguard"])
    page, attempts = Page(Board(game)), []
    page.widget.on_refusal(attempts.append)
    page.widget.move("fight", "Groke")
    page.click("target", card=page.handle("redlock"))
    assert page.parts["notice"]["cards"] == [page.handle("challe-the-safeguard")]
    assert page.widget.choose("Redlock") is False
    assert [(each.kind, each.card.id, each.reasons[0].rule) for each in attempts] == 2 * [
        ("choose", "redlock", "keyword.taunt")
    ]
    assert page.widget.choose("Challe the Safeguard") is True
    assert "notice" not in page.parts


def test_an_error_in_an_observer_is_shown_after_a_click_and_raised_after_a_call():
    game = fight()
    page = Page(Board(game))
    game.players[0].observe(lambda _: 1 / 0, "aember")
    page.click("move", kind="reap", subject=page.handle("sir-marrows"))
    assert "ZeroDivisionError" in page.parts["notice"]["lines"][0]["text"]
    assert "Traceback" in page.parts["notice"]["details"]
    assert page.parts["side/0"]["aember"] == 1
    with pytest.raises(ZeroDivisionError):
        page.widget.undo()


def test_an_error_while_drawing_reaches_the_page():
    page = Page(Board(fight()))
    page.widget.describe = lambda: 1 / 0
    page.click("move", kind="end")
    assert "ZeroDivisionError" in json.loads(page.received[-1])["content"]["failure"]


def test_a_locked_board_takes_no_move_and_no_undo():
    game = fight()
    game.reap("Sir Marrows")
    page, before = Page(Board(game, locked=True)), game.position()
    assert "buttons" not in page.parts
    assert not page.parts["status"]["can_undo"]
    page.click("undo")
    page.click("move", kind="end")
    assert game.position() == before


def test_a_board_plays_the_other_side_only_if_it_reveals_or_follows_it():
    game = kf.scenario(opponent=["Redlock"], active="opponent")
    assert [("buttons" in Page(board).parts) for board in (Board(game), Board(game, None), Board(game, 0, True))] == [
        False,
        True,
        True,
    ]
    with pytest.raises(kf.KeyForgeError, match="other player"):
        Board(game).move("end")


def test_a_frame_shows_the_table_and_the_log_as_they_were():
    game = fight()
    game.fight("Sir Marrows", "Redlock")
    page, story = Page(Board(game)), [line.text for line in game.log]
    for index in range(len(game.frames())):
        page.widget.frame = index
        assert page.log == story[: index + 1]
    page.widget.frame = 0
    assert page.parts["side/1"]["zones"]["battleline"] == [page.handle("redlock")]
    page.widget.frame = Snapshot(game.table(), game.log[:2])
    assert (page.log, page.parts["side/1"]["zones"]["battleline"]) == (story[:2], [])


def test_a_move_in_the_game_ends_stepping_through_the_one_before():
    game = fight()
    game.fight("Sir Marrows", "Redlock")
    board = Board(game, frame=-1)
    game.undo()
    assert board.frame is None


@pytest.mark.parametrize("traits", [{"viewer": 2}, {"frame": 0}, {"frame": "last"}, {"game": "Groke"}])
def test_a_bad_argument_is_refused_in_words(traits):
    with pytest.raises(kf.KeyForgeError, match=str(*traits.values())):
        Board(**{"game": fight()} | traits)


def test_a_swapped_game_is_followed_and_the_old_one_let_go():
    old, new = fight(), kf.scenario(you=["Zorg"])
    page = Page(Board(old))
    page.widget.game = new
    new.reap("Zorg")
    assert page.tokens("zorg")["exhausted"]
    revision = page.revision
    old.end_turn()
    assert page.revision == revision


def test_boards_and_cards_redraw_in_a_new_language():
    board, card = Page(Board(fight())), Page(CardWidget("Sir Marrows"))
    kf.set_language("pl")
    assert board.parts[f"face/{board.handle('sir-marrows')}"]["title"] == card.parts["face/1"]["title"] == "Sir Filar"
    assert board.parts["words"]["undo"] == "Cofnij"


def test_a_card_shows_each_keyword_once_with_its_rule():
    for card in map(kf.card, random.Random(0).sample(card_ids(), 400)):
        parts = Page(CardWidget(card)).parts
        face = parts["face/1"]
        keywords = " ".join(f"{keyword['name']}." for keyword in face["keywords"])
        assert "\n".join(filter(None, [keywords, *face["text"]])) == card.text
        assert all(parts[f"rule/{keyword['rule']}"]["text"] for keyword in face["keywords"])


def test_hidden_cards_are_never_sent():
    def sent(**hidden):
        houses = ["shadows", "dis", "mars"]
        game = kf.scenario(["Groke"], ["Redlock"], active="opponent", house="dis", opponent_houses=houses, **hidden)
        page = Page(Board(game))
        game.end_turn()
        page.widget.frame = 2
        return [page.parts, page.received[1:], repr(page.widget)]

    def cards(card):
        return {"opponent_hand": [card], "opponent_archives": [card], "opponent_deck": [card] * 8, "deck": ["Groke"]}

    assert sent(**cards("Zorg")) == sent(**cards("Gub"))
    assert "zorg" not in json.dumps(sent(**cards("Zorg"))).lower()


def test_random_play_never_puts_a_hidden_card_in_the_synced_state():
    game, chance = real_game(3), random.Random(3)
    player, watcher = Page(Board(game, viewer=None)), Page(Board(game, viewer=0))
    for _ in range(80):
        player.click_anything(chance)
        sides = game.table(reveal=True).sides
        shown = {card.handle for card in game.moment.state.revealed}
        hidden = {card.handle for card in sides[0].deck + sides[1].deck + sides[1].hand + sides[1].archives} - shown
        assert not [handle for handle in hidden if f"face/{handle}" in watcher.widget.get_state()["_parts"]]
