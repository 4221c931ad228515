"""Reads the tests' source, so that it gives the same answer alone, in the whole suite and under xdist."""

import ast
from functools import cache

import kf_widgets as kf
from tests.support import ROOT

NOTHING_TO_IMPLEMENT = {
    "game.full-rulebook": "It only points to the rulebook.",
    "deck.unique": "It is about how decks are printed. The engine lets a deck play against itself.",
    "card.symbols": "It is about print. Our card texts spell out Æmber and damage.",
    "chain.handicap": "It is an agreement before the game. The chains that it gives are chain.starting.",
    "chain.bidding": "It is an agreement before the game. The chains that it gives are chain.starting.",
    **{rule.id: "It explains a word." for rule in kf.RULES.values() if rule.is_term},
}


def _markers(function):
    for decorator in function.decorator_list:
        if isinstance(decorator, ast.Call) and ast.unparse(decorator.func) == "pytest.mark.rule":
            yield from (ast.literal_eval(argument) for argument in decorator.args)


@cache
def named_rules():
    """Each rule id that a marker names, with one test that names it."""
    return {
        rule: f"{path.name}::{node.name}"
        for path in (ROOT / "tests").rglob("test_*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
        for rule in _markers(node)
    }


def test_markers_name_only_real_rules():
    assert {rule: test for rule, test in named_rules().items() if rule not in kf.RULES} == {}


def test_every_rule_has_a_test():
    assert kf.RULES.keys() - named_rules().keys() == NOTHING_TO_IMPLEMENT.keys()
