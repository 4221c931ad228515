"""A house-rule card shows and plays wherever a real one does, and stays out of what is about the real ones."""

import ast
import json

import pytest

import kf_widgets as kf
from kf_widgets import house_rules
from kf_widgets.bots import BeginnerBot, SearcherBot, play_on
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS, FOLDER
from kf_widgets.engine.abilities import Keyword
from kf_widgets.game.card_rules import rules_of
from kf_widgets.house_rules import *
from kf_widgets.text.language import settings
from kf_widgets.widgets import Board, CardWidget
from tests.support import pools, rejected


def thief(amount=1, **facts):
    return declare("Gentleman Thief", ELUSIVE, **{"house": "Shadows", "power": 2, "play": steal(amount)} | facts)


def deck_with(card, copies=3):
    deck = kf.random_deck(1)
    for out in deck.cards[:copies]:
        deck = deck.swapped(out, card)
    return deck


def test_it_shows_its_derived_text_and_its_mark_in_both_languages():
    card = thief(aember=1, traits="Elf, gentleman")
    assert repr(kf.card("gentleman thief")) == repr(card)
    assert repr(card).splitlines()[1:] == ["Elusive.", "Play: Steal 1 Æmber."]
    assert repr(card).splitlines()[0].endswith("Elf, Gentleman, house-rule card)")
    kf.set_language("pl")
    assert card.text == kf.card("Urchin").text
    parts = CardWidget(card).describe()
    assert parts["face/1"]["house_rule"] == "Karta własna"
    assert parts["page"]["words"]["paraphrase"] == "Ten tekst powstał z deklaracji karty."


def test_all_four_types_play():
    cards = [
        thief(),
        declare("Jab", house="Shadows", type="action", aember=1, play=deal(2, one(ENEMY_CREATURES))),
        declare("Stilts", gets(HOST, power=3), house="Shadows", type="upgrade"),
        declare("Piggy Bank", house=SHADOWS, type="artifact", omni=gain(2)),
    ]
    game = kf.scenario([cards[3]], ["Troll"], hand=cards[:3], opponent_aember=3)
    game.play(cards[0])
    game.play("Jab")
    game.play("stilts", cards[0])
    game.action("Piggy Bank")
    assert (game.find("Troll").damage, game.find(cards[0]).power, *pools(game)) == (2, 5, 4, 2)
    assert "Stilts" in repr(game.why(cards[0], "power"))
    assert "Gentleman Thief" in repr(game.why_not("reap", cards[0]))


def test_its_options_are_worded_in_prompts_and_outcomes():
    card = declare("Crossroads", house="Logos", type="action", play=either(draw(2), discard(one(HAND))))
    game = kf.scenario(hand=[card, "Troll"])
    assert "Draw" in repr(game.outcomes("play", card))
    game.play(card)
    assert repr(game.choice) == "Crossroads: choose one of its options. The answers are: Draw; Discard."


def test_the_lab_finds_and_adds_it_and_the_fight_table_takes_it():
    card, lab = thief(), kf.Lab()
    assert lab.search("gentlem")[0] == lab.search(house="Shadows")[0] == card
    assert card not in lab.search("gentlem", house="Mars")
    lab.add(card)
    lab.add(kf.placed(card, damage=1), "opponent")
    assert [each.damage for player in lab.game.players for each in player.battleline] == [0, 1]
    assert "Gentleman Thief" in repr(kf.fight_table([card], ["Troll"]))


def test_a_swap_keeps_the_house_of_the_card_that_left():
    deck = kf.Deck(["Groke"] * 12 + ["Umbra"] * 12 + ["Knoxx"] * 12, name="Friends").swapped("Groke", thief())
    assert [(each.house, each.maverick) for each in deck.cards if each.title == "Gentleman Thief"] == [
        ("brobnar", True)
    ]
    assert deck.name == "Friends"
    with pytest.raises(kf.KeyForgeError, match="This deck has no Troll"):
        deck.swapped("Troll", "Groke")


def test_bots_play_it_to_the_end():
    deck = deck_with(thief())
    end = play_on(kf.Game(deck, deck, seed=1).moment, [BeginnerBot(), SearcherBot()])
    assert end.state.winner is not None
    assert "Gentleman Thief" in " ".join(map(str, kf.Game.at(end, kf.Game(deck, deck).seating).log))


def test_the_coach_sees_it_through_a_few_turns(home):
    deck = deck_with(thief(), copies=24)
    table = kf.play(deck, deck, "beginner", coach=True, seed=1)
    shown = ""
    for _ in range(40):
        if table.match.is_bots(table.game.moment):
            table.board.tick()
        else:
            table.match.press("hint")
            shown += repr(table.board.guide)
            table.match.press("do_it")
    assert table.game.moment.state.turn > 2
    assert "Gentleman Thief" in shown


def test_workers_play_it_as_this_process_does(monkeypatch):
    @verb
    def windfall(context):
        gain(2).resolve(context)

    play = capture(1) >> shuffle_in(HAND) >> windfall()
    deck = deck_with(declare("Tycoon", house="Mars", power=3, play=play, text="Play: Get rich."), copies=9)
    alone = kf.simulate(deck, kf.random_deck(2), games=4, seed=1, processes=1).rows
    monkeypatch.setattr("kf_widgets.bots.series.Series.row", lambda *_: pytest.fail("The workers could not play."))
    assert kf.simulate(deck, kf.random_deck(2), games=4, seed=1, processes=2).rows == alone


def test_declaring_again_replaces_it_but_not_in_a_game_under_way():
    old = thief()
    deck, game = deck_with(old), kf.scenario(hand=[old], opponent_aember=5)
    assert "aember.steal" in rules_of(old.id)
    new = thief(play=gain(3), power=4)
    assert (kf.card("Gentleman Thief").power, "aember.steal" in rules_of(new.id)) == (4, False)
    assert {each.printed.power for each in kf.Game(deck, deck).moment.state.place if each.id == new.id} == {4}
    game.play(new)
    assert (*pools(game), game.find(new).power) == (1, 4, 2)
    assert "Steal 1" in json.dumps(Board(game).describe())


def test_declaring_it_unchanged_keeps_copies_alike():
    assert thief().printed is thief().printed


def test_it_stays_out_of_the_real_cards():
    before = len(kf.CARDS), kf.random_deck(7), len(kf.browse_cards().cards)
    card = thief()
    assert (len(kf.CARDS), kf.random_deck(7), len(kf.browse_cards().cards)) == before
    assert card.id not in kf.CARDS


def test_no_widget_hears_of_the_languages_that_a_declaration_tries():
    heard = []
    settings.observe(heard.append, "language")
    thief()
    settings.unobserve(heard.append, "language")
    assert (heard, settings.language) == ([], "en")


def test_a_title_stays_as_it_was_typed():
    for title in ("<b>{card}</b> a/b~c", "attacker", "Żółć#7"):
        card = declare(title, house="Mars", power=1, play=this_turn(cannot_reap(ENEMY_CREATURES)))
        game = kf.scenario(hand=[title])
        game.play(card)
        assert title in str(game.log[0])
        assert kf.load(game.code()).find(title).title == title


def test_a_verb_of_ones_own_needs_a_text_even_if_it_is_named_like_ours():
    @verb
    def draw(context, times):
        gain(YOUR_AEMBER * times).resolve(context)

    facts = {"house": "Logos", "type": "action", "play": draw(2)}
    with pytest.raises(kf.KeyForgeError, match="Write it yourself"):
        declare("Interest", **facts)
    card = declare("Interest", **facts, text={"en": "Play: Triple your Æmber.", "pl": "Zagranie: Potrój swój Æmber."})
    game = kf.scenario(hand=[card], aember=2)
    game.play(card)
    assert (game.players[0].aember, card.text) == (6, "Play: Triple your Æmber.")
    kf.set_language("pl")
    assert card.text == "Zagranie: Potrój swój Æmber."


def test_what_fails_only_in_play_gets_a_sentence_and_changes_nothing():
    @verb
    def share(context):
        gain(6 // THEIR_AEMBER.value(context)).resolve(context)

    game = kf.scenario(hand=[declare("Share", house="Logos", type="action", play=share(), text="Play: Share.")])
    with rejected(game, "“Share” can't be carried out.*ZeroDivisionError"):
        game.play("Share")


def test_two_cards_that_loop_together_get_a_sentence():
    first = declare("Hen", gets(having(POWER >= 1), POISON), house="Mars", type="artifact")
    second = declare("Egg", gets(with_keyword(POISON), power=1), house="Mars", type="artifact")
    with pytest.raises(kf.KeyForgeError, match="loops without end"):
        repr(kf.scenario([first, second, "Troll"]))


def real_declarations():
    """Of the two sets for whose cards the public words were made."""
    paths = (path for code in ("cota", "aoa") for path in sorted((FOLDER / ALL_SETS[code].folder).glob("*.py")))
    calls = (line.value for path in paths for line in ast.parse(path.read_text("utf-8")).body if type(line) is ast.Expr)
    public = {"card", *house_rules.__all__}
    return [
        ast.unparse(call)
        for call in calls
        if isinstance(call, ast.Call) and all(each.id in public for each in ast.walk(call) if type(each) is ast.Name)
    ]


def test_the_real_cards_can_be_declared_as_house_rules(monkeypatch):
    """No check refuses what a real card does. Their own tests play them, so they need no rehearsal."""
    monkeypatch.setattr("kf_widgets.house_rules.declaring.rehearse", lambda _: None)

    def card(card_id, *abilities, **lead_ins):
        real = LIBRARY[card_id]
        facts = {name: getattr(real, name) for name in ("house", "type", "power", "armor", "aember", "traits")}
        text = "The same." if any(not isinstance(each, Keyword) for each in real.abilities) else None
        own = declare("Twin", *abilities, **lead_ins, **facts, text=text).printed
        assert repr(own.abilities) == repr(real.abilities)

    declarations = real_declarations()
    assert len(declarations) > 500
    for declaration in declarations:
        eval(declaration, {**vars(house_rules), "card": card})
