"""The lab, through its methods and through the messages that its page sends."""

import base64
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.game.saving.files import MOST_BYTES
from kf_widgets.widgets.lab.bench import TABS
from tests.widgets.page import Page, real_game


@pytest.fixture
def lab():
    return kf.Lab(kf.scenario(you=["Troll"], hand=["Pound"], opponent=["Urchin", "Champion Anaphiel"]))


def click(page, do, arguments=None, **fields):
    page.click(do, **fields, **({"with": arguments} if arguments else {}))


def upload(page, data):
    for offset in range(0, len(data), 1_000_000):
        piece = base64.b64encode(data[offset : offset + 1_000_000]).decode()
        click(page, "upload", name="mine.json", offset=offset, data=piece, last=offset + 1_000_000 >= len(data))


def test_the_lab_works_on_a_copy_and_shows_hidden_cards():
    game = real_game(1)
    game.choose("keep", "keep")
    lab = kf.Lab(game)
    lab.add("Troll")
    assert None not in lab.game.table().sides[1].hand
    assert not game.table().sides[0].battleline


def test_enter_adds_the_best_match_in_either_language():
    page = Page(lab := kf.Lab())
    click(page, "add", {"side": "opponent"}, card=None, title="zla gro")
    assert lab.game.find("Bad Penny").controller == 1
    assert page.parts["lab/selected"]["title"] == "Bad Penny"


def test_quick_clicks_on_a_stepper_all_count(lab):
    page = Page(lab)
    for _ in range(3):
        click(page, "change", card=page.handle("troll"), by={"damage": 1})
        click(page, "set_side", {"side": 1}, by={"chains": 1})
    assert (lab.game.find("Troll").damage, lab.game.players[1].chains) == (3, 3)


def test_a_refused_click_is_shown_in_the_panel_and_a_refused_call_is_raised(lab):
    page = Page(lab)
    click(page, "set_side", {"side": 0, "keys": 4})
    assert page.parts["lab/message"]["tone"] == "refused"
    with pytest.raises(kf.KeyForgeError, match="0 to 3"):
        lab.set_side("you", keys=4)


def test_a_forbidden_move_gives_every_reason_and_the_trust_line(lab):
    lab.change("Troll", exhausted=True, stunned=True)
    lab.set_turn(house="dis")
    assert not lab.move("reap", "Troll")
    assert [each.rule for each in lab.answer.parts] == ["house.active-only", "ready.needed-to-use", "stun.next-use"]
    assert "Master Rulebook" in repr(lab)


def test_a_forbidden_target_points_at_the_card_that_forbids_and_follows_the_language(lab):
    page = Page(lab)
    lab.move("fight", "Troll")
    click(page, "target", card=page.handle("urchin"))
    assert page.parts["status"]["spotlight"] == [page.handle("champion-anaphiel")]
    kf.set_language("pl")
    assert page.parts["lab/answer"]["title"].startswith("Nie wolno")


def test_a_number_is_explained_as_it_was_at_the_step_shown():
    lab = kf.Lab(kf.scenario(you=["Troll"], hand=["Blood of Titans"]))
    lab.move("play", "Blood of Titans")
    last = len(lab.steps().steps)
    assert lab.why("Troll", "power").value == 8
    lab.step_to(last)
    assert lab.why("Troll", "power").value == 13


def test_stepping_shows_earlier_tables_without_changing_the_game(lab):
    page = Page(lab)
    lab.game.fight("Troll", "Champion Anaphiel")
    click(page, "show", {"tab": "steps"})
    click(page, "step_by", steps=1)
    assert page.tokens("troll") == {"exhausted": True}
    assert lab.game.find("Troll").damage == 6


def test_each_result_gone_on_from_is_a_line_of_its_own(lab):
    assert len(lab.outcomes("play", "Pound")) == 3
    lab.go_on(0)
    lab.go_on(1)
    assert [lab.timeline.decisions(line)[-1].label for line in (1, 2)] == [
        "Play: Pound → Troll",
        "Play: Pound → Urchin",
    ]


def test_lines_from_codes_are_told_apart_by_their_cards():
    lab = kf.Lab()
    for cards in (["Troll", "Groke"], ["Umbra"]):
        lab.load(kf.scenario(cards).code())
    page = Page(lab)
    click(page, "show", {"tab": "timeline"})
    assert [line["label"] for line in page.parts["lab/timeline"]["lines"]] == ["Start: Troll, Groke", "Start: Umbra"]


def test_lines_that_part_at_an_answer_are_named_with_its_move(lab):
    lab.move("play", "Pound")
    lab.choose("Troll")
    lab.game.undo()
    lab.choose("Urchin")
    page = Page(lab)
    click(page, "show", {"tab": "timeline"})
    labels = [line["label"] for line in page.parts["lab/timeline"]["lines"]]
    assert labels == ["Play: Pound → Troll", "Play: Pound → Urchin"]


def test_a_code_opens_in_another_lab_and_clearing_keeps_the_old_line(lab):
    lab.move("play", "Pound")
    other = kf.Lab()
    other.load(lab.code())
    assert other.game.position() == lab.game.position()
    other.choose("Urchin")
    played = other.game.position()
    other.clear()
    other.go_to(line=1)
    assert other.game.position() == played


def test_clearing_a_position_that_was_only_built_keeps_it_too():
    lab = kf.Lab()
    lab.add("Troll")
    lab.clear()
    lab.go_to(line=1)
    assert lab.game.find("Troll").zone == "battleline"


def test_the_save_button_never_overwrites_and_its_file_uploads_with_its_history(lab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Page(lab)
    click(page, "save")
    lab.move("fight", "Troll")
    lab.change("Troll", damage=1)
    click(page, "save")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["position-1.json", "position-2.json"]
    upload(Page(other := kf.Lab()), Path("position-2.json").read_bytes())
    assert (other.game.position(), other.game.log[0].kind) == (lab.game.position(), "edited")


@pytest.mark.parametrize(
    ("data", "words"), [(b'{"format": ', "damaged"), (b" " * (MOST_BYTES + 1), "over 10 MB")], ids=["cut", "big"]
)
def test_a_bad_upload_is_refused_in_place(lab, data, words):
    before = lab.game.moment
    upload(Page(lab), data)
    assert words in lab.message
    assert lab.game.moment is before


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("step", ["forge", "house", "main"])
def test_every_panel_is_drawn_with_the_rules_that_it_links(lab, language, step):
    def rules(part):
        if isinstance(part, dict):
            return (
                {part["rule"]} if isinstance(part.get("rule"), str) and "." in part["rule"] else rules([*part.values()])
            )
        return set().union(*map(rules, part)) if isinstance(part, list) else set()

    kf.set_language(language)
    lab.set_turn(step=step)
    if step == "main":
        lab.game.play("Pound", "Urchin")
    page = Page(lab)
    for tab in TABS:
        click(page, "show", {"tab": tab})
        assert (page.parts["lab/tab"], lab.notice) == (tab, None)
        assert {f"rule/{rule}" for rule in rules(page.parts)} <= page.parts.keys()


def test_a_game_assigned_to_the_lab_is_the_one_that_its_panels_work_on(lab):
    lab.game = kf.scenario(you=["Groke"])
    lab.add("Umbra", "opponent")
    assert lab.game.find("Umbra").controller == 1
    assert lab.timeline.decisions()[-1].label == "Changed: Umbra"


def test_clearing_the_table_says_where_it_has_gone():
    lab = kf.Lab()
    lab.add("Troll")
    lab.clear()
    assert "stays in the Timeline, as line 1" in str(lab.describe())
    lab.go_to(line=1)
    assert lab.game.find("Troll").zone == "battleline"
