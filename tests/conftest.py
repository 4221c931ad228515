from dataclasses import replace

import pytest

import kf_widgets as kf
from kf_widgets.cards.library import LIBRARY, register
from kf_widgets.engine.vocabulary import own_abilities_from

pytest.register_assert_rewrite("tests.support")


def pytest_configure(config):
    config.addinivalue_line("markers", "rule(*ids): the rules, by their ids in kf.RULES, that the test checks")


@pytest.fixture(autouse=True)
def _in_english():
    kf.set_language("en")
    yield
    kf.set_language("en")


@pytest.fixture
def redeclare():
    """Declare a card anew until the test ends. It takes what `card` takes, and printed `facts` to change."""
    originals = {}

    def redeclare(card_id, *abilities, facts=None, **lead_ins):
        original = originals.setdefault(card_id, LIBRARY[card_id])
        register(replace(original, abilities=(*abilities, *own_abilities_from(lead_ins)), **facts or {}))

    yield redeclare
    for original in originals.values():
        register(original)
