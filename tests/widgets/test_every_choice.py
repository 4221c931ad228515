"""Whatever a card asks, the board can show the question and take each answer."""

import itertools
import json
import random

import kf_widgets as kf
from kf_widgets.cards.sets import card_ids
from kf_widgets.game.table import reference_kind
from kf_widgets.widgets import Board

TABLE = {
    "opponent": [kf.placed("Groke", damage=1, aember=1), "Zorg", "Bad Penny", "World Tree", "Sniffer"],
    "discard": ["Urchin", "Pound", "Zorg"],
    "archives": ["Umbra", "Gub"],
    "opponent_hand": ["Sequis", "Gub"],
    "opponent_discard": ["Pound", "Tremor"],
    "aember": 8,
    "opponent_aember": 4,
}


def questions(card):
    """The games that stand at the first few questions of each move with the card, in hand and in play."""
    friends = [kf.placed("Mindwarper", aember=1), kf.placed("Sir Marrows", damage=2)]
    you = [*friends, card.id] if card.type in ("creature", "artifact") else friends
    start = kf.Game.from_position(kf.scenario(you, hand=[card.id, "Zorg", "Foozle"], **TABLE).position())
    for move in start.legal_moves():
        if move.subject == card.id:
            game = start.fork()
            game.do(move)
            for _ in itertools.takewhile(lambda _, game=game: game.choice, range(3)):
                yield game.fork()
                game.choose(game.choice.options[0])


def test_the_cards_questions_reach_the_page_with_a_prompt_and_a_control_for_each_answer():
    board, seen = Board(kf.scenario(), viewer=None), set()
    sample = map(kf.card, random.Random(0).sample(card_ids(), 400))
    cards = [card for card in sample if not reference_kind(card.printed)]
    for game in (game for card in cards for game in questions(card)):
        choice = game.choice
        kind = (choice.purpose, choice.source and choice.purpose not in ("flank", "attack") and choice.source.id)
        if kind in seen:
            continue
        seen.add(kind)
        board.game = game
        parts = json.loads(json.dumps(board.describe()))
        assert parts["status"]["prompt"] == choice.prompt
        assert choice.purpose in ("order", "discard_order", "allowance") or choice.source.title in choice.prompt, kind
        assert len(parts["choice"]["options"]) == len(choice.all_options)
        for option in parts["choice"]["options"]:
            assert option["label"]
            assert option.get("card") is None or f"face/{option['card']}" in parts, kind
        board._receive({"do": "choose", "option": len(choice.all_options) - 1, "revision": parts["status"]["revision"]})
        assert board.notice is None, kind
        assert game.moment is not choice.moment
    board.close()
    assert len(seen) > 150
