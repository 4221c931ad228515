"""The board and the lab's editor go by the engine's list of tokens."""

import pytest

import kf_widgets as kf
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.text.names import token_name
from tests.widgets.page import Page


def editing(card_id):
    lab = kf.Lab(kf.scenario(you=["Troll", "Cannon"]))
    lab.select(card_id)
    return lab, Page(lab)


@pytest.mark.parametrize("token", TOKENS.values(), ids=TOKENS)
def test_any_token_is_drawn_with_its_label_and_can_be_taken_off_in_the_lab(token):
    lab, page = editing("troll")
    value = True if token.is_status else 2
    lab.change("Troll", **{token.name: value})
    assert page.card("troll")["tokens"] == {token.name: {"label": token_name(token.name), "value": value}}
    assert page.parts["lab/selected"]["tokens"][token.name]["value"] is value
    if token.is_status:
        assert page.card("troll")["states"] == [{"name": token_name(token.name), "rule": token.rule}]
        page.click("change", card=page.handle("troll"), **{"with": {token.name: False}})
    else:
        for _ in range(value + 1):
            page.click("change", card=page.handle("troll"), by={token.name: -1})
    assert page.tokens("troll") == {}
    assert "notice" not in page.parts


def test_the_lab_offers_a_card_the_tokens_that_it_can_have():
    offered = {card_id: list(editing(card_id)[1].parts["lab/selected"]["tokens"]) for card_id in ("troll", "cannon")}
    assert offered["troll"] == ["damage", "aember", "power_counters", "doom", "stunned", "exhausted"]
    assert offered["cannon"] == [name for name in offered["troll"] if not TOKENS[name].creatures_only]
