import pytest
from playwright.sync_api import expect

from kf_widgets.cards.library import LIBRARY
from kf_widgets.text.catalogue import LANGUAGES

CUT_SHORT = """figures => figures.filter(figure => {
    const text = figure.querySelector(".kf-text");
    return text && (text.classList.contains("is-cut") || text.scrollHeight > text.clientHeight + 1);
}).map(figure => figure.dataset.card)"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_fits_on_its_card_in_the_card_browser(language, course, page):
    cards = sorted(LIBRARY)
    cell = f"import kf_widgets as kf\nkf.set_language({language!r})\nkf.browse_cards()"
    course.open_live(page, course.write_notebook(f"faces-{language}.ipynb", [cell]))
    figures, seen, cut_short = page.locator(".kf-found figure"), [], []
    expect(figures.first).to_be_visible()
    while True:
        seen += figures.evaluate_all("figures => figures.map(figure => figure.dataset.card)")
        cut_short += figures.evaluate_all(CUT_SHORT)
        if len(seen) >= len(cards):
            break
        page.locator("[data-page=next]").click()
        expect(figures.last).not_to_have_attribute("data-card", seen[-1])
    assert sorted(seen) == cards
    assert cut_short == []
