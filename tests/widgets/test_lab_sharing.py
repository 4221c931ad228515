"""Whatever the lab gives out, as a code, a file or a download, opens in another lab just as it was."""

import base64
import json

import pytest

import kf_widgets as kf
from tests.widgets.page import Page


def by_code(lab, other, folder):
    other.load(lab.code())


def by_pasting(lab, other, folder):
    lab.show("share")
    Page(other).click("paste", code=Page(lab).parts["lab/share"]["code"])


def by_file(lab, other, folder):
    other.load(lab.save(folder / "position.json"))


def by_download(lab, other, folder):
    page = Page(lab)
    page.click("download")
    sent = (json.loads(each).get("content", {}) for each in page.received)
    data = next(each["download"] for each in sent if "download" in each).encode()
    Page(other).click("upload", name="position.json", offset=0, data=base64.b64encode(data).decode(), last=True)


WITH_HISTORY = (by_file, by_download)


@pytest.fixture(params=[by_code, by_pasting, *WITH_HISTORY])
def way(request):
    return request.param


@pytest.fixture
def reopened(way, tmp_path):
    def reopen(lab):
        way(lab, other := kf.Lab(), tmp_path)
        assert other.message == "Opened. Any earlier line of play is still in the timeline."
        assert other.game.position() == lab.game.position()
        if way in WITH_HISTORY:
            assert [line.text for line in other.game.log] == [line.text for line in lab.game.log]
        return other

    return reopen


def test_a_position_that_waits_at_step_1_still_waits(reopened):
    lab = kf.Lab()
    lab.set_side("you", aember=7)
    lab.set_turn(step="forge")
    other = reopened(lab)
    you = other.game.players[0]
    assert (other.game.step, you.aember, you.keys) == ("forge", 7, 0)
    other.begin_turn()
    assert (other.game.step, you.aember, you.keys) == ("house", 1, 1)


def test_outside_the_lab_such_a_position_runs_on(tmp_path):
    lab = kf.Lab()
    lab.set_side("you", aember=7)
    lab.set_turn(step="forge")
    for game in (kf.load(lab.code()), kf.Game.from_position(lab.game.position())):
        assert (game.step, game.players[0].keys) == ("house", 1)


def collared(*yours):
    lab = kf.Lab(kf.scenario(you=yours, opponent=["Troll", "King of the Crag"]))
    lab.add("Collar of Subordination", on="Troll")
    return lab


def test_an_edit_that_changed_a_creatures_side_opens_and_can_be_undone(reopened, way):
    other = reopened(collared())
    assert other.why("Troll", "power").value == 6
    if way in WITH_HISTORY:
        other.undo()
        assert other.game.find("Troll").controller == 1


def test_the_question_that_an_edit_raised_opens_and_so_does_what_follows(reopened):
    lab = collared("Groke")
    assert lab.game.choice
    other = reopened(lab)
    assert other.game.choice.prompt == lab.game.choice.prompt
    assert other.choose("left")
    assert [card.title for card in reopened(other).game.players[0].battleline] == ["Troll", "Groke"]


@pytest.mark.parametrize(
    "message",
    ["Try this: {}", "{} thanks", "„{}” dzięki!", "yes/no? {} or not", "It begins with kf1x, like `{}`.", "{0}\n{0}"],
)
def test_a_code_opens_from_amid_other_words(message):
    for aember in range(5):
        game = kf.scenario(you=["Troll"], aember=aember)
        Page(lab := kf.Lab()).click("paste", code=(text := message.format(game.code())))
        assert kf.load(text).position() == lab.game.position() == game.position()


def test_a_code_cut_short_amid_other_words_is_called_damaged():
    with pytest.raises(kf.KeyForgeError, match="damaged or cut short"):
        kf.load(f"Try this: {kf.scenario(you=['Troll']).code()[:-9]} thanks")


def test_an_edit_that_a_won_game_leaves_unsettled_opens(reopened):
    lab = kf.Lab(kf.scenario(opponent=["Troll"]))
    lab.set_side("you", keys=3)
    lab.add("Collar of Subordination", on="Troll")
    assert reopened(lab).game.winner == 0


def test_a_game_that_an_edit_has_won_and_another_has_reopened_opens(reopened):
    lab = kf.Lab()
    lab.set_side("you", keys=3)
    lab.set_side("you", keys=2)
    assert reopened(lab).game.winner is None
