import pytest

import kf_widgets as kf
from kf_widgets.widgets.decks.deck_page import DeckPage
from kf_widgets.widgets.rules.ruling_page import RulingPage


def fight_table():
    grid = kf.fight_table(["Groke"])
    grid.open_fight(0, 0)
    return grid


def deck_page():
    page = DeckPage(kf.random_deck(1), with_picker=True)
    page.select("keyword.taunt")
    return page


@pytest.mark.parametrize(
    "make", [fight_table, deck_page, kf.glossary, lambda: RulingPage(kf.RULINGS["two-sir-marrows"])]
)
def test_a_stack_closes_all_its_parts_and_comes_back_whole_when_displayed_again(make):
    stack = make()
    text = repr(stack)
    stack.close()
    assert all(child.comm is None for child in stack.children)
    bundle = stack._repr_mimebundle_()
    assert bundle["text/plain"] == text
    assert bundle["application/vnd.jupyter.widget-view+json"]["model_id"] == stack.comm.comm_id
    assert stack.get_state()["children"] == [f"IPY_MODEL_{child.comm.comm_id}" for child in stack.children]
    stack.close()
