import pytest
from playwright.sync_api import expect

from kf_widgets.text.catalogue import LANGUAGES

CUT_SHORT = """figures => figures.filter(figure => {
    const text = figure.querySelector(".kf-text");
    return text && (text.classList.contains("is-cut") || text.scrollHeight > text.clientHeight + 1);
}).map(figure => figure.dataset.card)"""
# A line of its own takes about as much room as twenty more letters.
TWO_PAGES_OF_THE_LONGEST = """
from kf_widgets.widgets.cards.card_browser import CardBrowser
class Longest(CardBrowser):
    cards = sorted(kf.CARDS.values(), key=lambda card: len(card.text) + 20 * card.text.count("\\n"))[-24:]
Longest()"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_texts_fit_on_their_cards_in_the_card_browser(language, course, phone):
    cell = f"import kf_widgets as kf\nkf.set_language({language!r}){TWO_PAGES_OF_THE_LONGEST}"
    course.open_live(phone, course.write_notebook(f"faces-{language}.ipynb", [cell]))
    figures = phone.locator(".kf-found figure")
    expect(figures).to_have_count(12)
    assert figures.evaluate_all(CUT_SHORT) == []
    last = figures.last.get_attribute("data-card")
    phone.locator("[data-page=next]").tap()
    expect(figures.last).not_to_have_attribute("data-card", last)
    assert figures.evaluate_all(CUT_SHORT) == []
