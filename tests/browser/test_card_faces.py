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
LOW_ROWS = """from kf_widgets.widgets import Board
hand = ["Urchin", "Silvertooth", "Dew Faerie", "Noddy the Thief"]
game = kf.scenario([{"card": "Zorg", "token": True}], opponent=["Gabos Longarms"], hand=hand, token="Grunt")
Board(game, guide={"paragraphs": [{"text": "Bardzo długie zadanie. " * 20}]})"""
BROKEN_WORDS = """texts => texts.flatMap(text => {
    const [walker, range, broken] = [document.createTreeWalker(text, NodeFilter.SHOW_TEXT), new Range(), []];
    for (let node; (node = walker.nextNode()); ) {
        for (const word of node.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
})"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_texts_fit_on_their_cards_in_the_card_browser_and_no_word_breaks_on_a_board(
    language, course, phone
):
    cell = f"import kf_widgets as kf\nkf.set_language({language!r}){TWO_PAGES_OF_THE_LONGEST}"
    course.open_live(phone, course.write_notebook(f"faces-{language}.ipynb", [cell, LOW_ROWS]))
    figures = phone.locator(".kf-found figure")
    expect(figures).to_have_count(12)
    assert figures.evaluate_all(CUT_SHORT) == []
    last = figures.last.get_attribute("data-card")
    phone.locator("[data-page=next]").tap()
    expect(figures.last).not_to_have_attribute("data-card", last)
    assert figures.evaluate_all(CUT_SHORT) == []

    board = phone.locator("[data-kf=board]")
    expect(board.locator("[data-zone=hand] .kf-text")).to_have_count(4)
    assert board.locator(".kf-text").evaluate_all(BROKEN_WORDS) == []
    token = board.locator("[data-player='0'] [data-zone=battleline] .kf-card")
    lone = board.locator("[data-player='1'] [data-zone=battleline] .kf-card")
    assert lone.evaluate_all(CUT_SHORT) == []
    token.tap()
    expect(board.locator("[data-read=zorg]")).to_have_text(
        {"en": "Face-down card: Zorg", "pl": "Zakryta karta: Zorg"}[language]
    )
