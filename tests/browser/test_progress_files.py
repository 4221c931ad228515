import json

from playwright.sync_api import expect


def test_progress_is_opened_and_saved_by_touch(course, phone, tmp_path):
    course.open_live(phone, "tutorials/en/map.ipynb")
    desk = phone.locator(".kf-desk")

    def offer(name, text):
        with phone.expect_file_chooser() as chooser:
            desk.get_by_role("button", name="Open a file").tap()
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": text.encode("utf-16")})

    offer("<b>deck.txt", "2 Troll")
    expect(desk).to_contain_text("“<b>deck.txt” isn't a progress file")
    offer("progress.json", json.dumps({"version": 1, "finished": ["later/lesson"], "to_review": {}}))
    expect(desk).to_contain_text("Added to your progress: 1 entry")
    with phone.expect_download() as download:
        desk.get_by_role("button", name="Save a file").tap()
    download.value.save_as(tmp_path / "saved.json")
    assert "later/lesson" in json.loads((tmp_path / "saved.json").read_bytes())["parts"]["progress"]["finished"]
