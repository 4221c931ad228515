"""The rules lab, used as a judge would."""

from playwright.sync_api import expect

from tests.browser.clicking import card, click, move, press

CELLS = ["import kf_widgets as kf\nkf.Lab()"]


def control(lab, name):
    return lab.locator(f'[data-do="{name}"]')


def add_from_house(lab, house, card_id, where):
    click(lab, lab.locator(f"[data-picker=search] [data-house={house}]"))
    lab.locator(f"[data-found={card_id}] > button").click()
    click(lab, control(lab, f"add/{where}"))


def test_a_position_built_by_mouse_is_played_explained_and_reloaded_from_its_code(course, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    course.open_lab(page, course.write_notebook("judge.ipynb", CELLS))
    lab = page.locator("[data-kf=board]")
    add_from_house(lab, "brobnar", "troll", "you/play")
    add_from_house(lab, "brobnar", "blood-of-titans", "you/play")
    add_from_house(lab, "shadows", "urchin", "opponent/play")
    add_from_house(lab, "sanctum", "champion-anaphiel", "opponent/play")
    click(lab, lab.locator("[data-control=aember] [data-adjust=plus]"))
    click(lab, control(lab, "play"))

    answer = lab.locator("[data-part=answer]")
    click(lab, card(lab, "troll").locator("[data-stat=power]"))
    expect(answer).to_contain_text("Blood of Titans: +5")
    move(lab, "troll", "fight")
    click(lab, card(lab, "urchin"))
    expect(answer).to_contain_text("its neighbor Champion Anaphiel has taunt")
    expect(answer.locator("[data-part=trust]")).to_contain_text("Master Rulebook")
    click(lab, card(lab, "champion-anaphiel"))
    expect(card(lab, "champion-anaphiel")).to_have_count(0)

    click(lab, control(lab, "steps"))
    expect(card(lab, "champion-anaphiel")).to_be_visible()
    click(lab, lab.locator("[data-window=leave] [data-frame]").first)
    expect(card(lab, "champion-anaphiel")).to_have_count(0)

    click(lab, lab.locator("[data-tab=share]"))
    control(lab, "copy/code").click()
    expect(control(lab, "copy/code")).to_have_text("Copied")
    with page.expect_download() as download:
        control(lab, "download").click()

    def on_an_empty_table(reopen):
        click(lab, lab.locator("[data-tab=build]"))
        if control(lab, "settings").count():
            click(lab, control(lab, "settings"))
        click(lab, control(lab, "clear"))
        expect(card(lab, "troll")).to_have_count(0)
        click(lab, lab.locator("[data-tab=share]"))
        reopen()
        expect(card(lab, "troll").locator("[data-token=damage]")).to_have_text("6")
        expect(lab.locator('[data-player="0"] [data-count=aember]')).to_have_text("1")

    def paste():
        lab.locator("[data-field=paste]").press("ControlOrMeta+v")
        control(lab, "paste").click()

    on_an_empty_table(paste)
    on_an_empty_table(lambda: lab.locator("[data-field=file]").set_input_files(download.value.path()))


def test_the_keyboard_alone_builds_a_position_and_goes_on_from_a_result(course, page):
    course.open_live(page, course.write_notebook("keys.ipynb", CELLS))
    lab = page.locator("[data-kf=board]")
    control(lab, "search").focus()
    for typed, key, card_id in [
        ("zla gro", "Shift+Enter", "bad-penny"),
        ("troll", "Enter", "troll"),
        ("pound", "Enter", "pound"),
    ]:
        page.keyboard.type(typed)
        page.keyboard.press(key)
        expect(card(lab, card_id)).to_be_visible()
    lab.locator("[data-tab=build]").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(lab).to_have_attribute("data-lab", "play")
    card(lab, "pound").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.locator('[data-result="1"] button').press("Enter")
    expect(lab.locator("[data-part=log]")).to_contain_text("Bad Penny goes to your opponent's hand")


SEVEN_AT_STEP_ONE = 'lab = kf.Lab()\nlab.set_side("you", aember=7)\nlab.set_turn(step="forge")'
COLLARED = """lab = kf.Lab(kf.scenario(you={yours}, opponent=["Troll", "King of the Crag"]))
lab.add("Collar of Subordination", on="Troll")"""


def passed_on(course, page, building, by):
    """Build a position in one lab, open its "code" or its "file" in an empty one, and give that one."""
    cells = [f"import kf_widgets as kf\n{building}\nlab", "kf.Lab()"]
    course.open_live(page, course.write_notebook("sharing.ipynb", cells))
    first, second = (page.locator("[data-kf=board]").nth(number) for number in (0, 1))
    for lab in (first, second):
        click(lab, lab.locator("[data-tab=share]"))
    if by == "code":
        second.locator("[data-field=paste]").fill(first.locator("[data-field=code]").input_value())
        control(second, "paste").click()
    else:
        with page.expect_download() as download:
            control(first, "download").click()
        second.locator("[data-field=file]").set_input_files(download.value.path())
    expect(second.locator("[data-part=message]")).to_contain_text("Opened.")
    return second


def test_a_code_copied_at_step_1_opens_there(course, page):
    lab = passed_on(course, page, SEVEN_AT_STEP_ONE, by="code")
    pool = lab.locator('[data-player="0"] [data-count=aember]')
    expect(pool).to_have_text("7")
    press(lab, "Begin the turn")
    expect(pool).to_have_text("1")


def test_a_download_keeps_an_edit_that_changed_a_creatures_side(course, page):
    lab = passed_on(course, page, COLLARED.format(yours=[]), by="file")
    click(lab, lab.locator("[data-tab=timeline]"))
    expect(lab.locator('[data-decision="1"]')).to_contain_text("Collar of Subordination")


def test_a_code_copied_at_the_question_that_an_edit_raised_opens_at_it(course, page):
    lab = passed_on(course, page, COLLARED.format(yours=["Groke"]), by="code")
    expect(lab).to_contain_text("flank")
    click(lab, lab.locator('[data-place="0"]'))
    expect(lab.locator('[data-player="0"] [data-zone=battleline] [data-card]').first).to_have_attribute(
        "data-card", "troll"
    )
