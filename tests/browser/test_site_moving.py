"""Everything goes from a local folder to the site, and back."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.jupyter import Course

MAP = "tutorials/en/map.ipynb"
HOME = Path(__file__).parents[1] / "released/6/home"


def save(page, path):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a file").click()
    download.value.save_as(path)
    return path


def open_file(page, file):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(file)
    return page.locator(".kf-desk-news")


def test_everything_goes_from_a_folder_to_a_phone_and_back(site, page, phone, tmp_path):
    with Course(tmp_path) as course:
        shutil.copytree(HOME, course.folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("manifest.json"))
        course.open_live(page, MAP)
        from_folder = save(page, tmp_path / "folder.json")

        site.open_live(phone, MAP)
        phone.get_by_role("button", name="Move to another device").tap()
        expect(phone.get_by_role("button", name="Open a file")).to_be_in_viewport()
        news = open_file(phone, from_folder)
        expect(news).to_contain_text("2 decks, 2 saved games, 1 guided game, 1 lab table, 1 puzzle of your own")
        expect(news).to_be_in_viewport()
        site.open_live(phone, MAP)
        expect(open_file(phone, from_folder)).to_contain_text("Nothing in this file is new")

        progress = b'{"version": 1, "finished": ["taunt/around-the-guard"], "to_review": {}}'
        open_file(phone, {"name": "progress.json", "mimeType": "application/json", "buffer": progress})
        expect(phone.locator(".kf-total")).to_contain_text("6 of")
        expect(open_file(page, save(phone, tmp_path / "phone.json"))).to_have_text("Added: 1 finished lesson.")
