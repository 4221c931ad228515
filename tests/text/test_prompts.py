"""A question says what it offers, or what its pick is for."""

import inspect

import pytest

import kf_widgets as kf
from kf_widgets.engine.records import AskingAbility, Question
from kf_widgets.engine.terms import Effect
from kf_widgets.engine.vocabulary import ORDINALS
from kf_widgets.engine.vocabulary.flow import _starts_with_a_pick, options_of
from kf_widgets.engine.vocabulary.picks import Pick
from kf_widgets.text.catalogue import LANGUAGES, section
from kf_widgets.text.language import say
from kf_widgets.text.prompts import option_label, prompt

# These ask under other names than their own.
RENAMING = {"put_counter", "attach", "move_counters", "swap_with_hand", "capture_what_was_reaped"}


def has_a_pick(term):
    parts = [part for part in term.parts() if not isinstance(part, Effect)]
    return any(part.name != "at_random" if isinstance(part, Pick) else has_a_pick(part) for part in parts)


def questions_of(effect):
    """The purpose, the answers and the effects of each question that this word asks."""
    if effect.name == "may" and not _starts_with_a_pick(effect.args[0]):
        yield "may", ("yes", "no"), (effect,)
    elif effect.name == "either":
        yield "either", list(options_of(effect.args)), effect.args
    elif effect.name == "choose_number":
        yield "how_many", (1, 0), ()
    elif has_a_pick(effect) and effect.name not in RENAMING:
        yield inspect.getclosurevars(effect.resolve).nonlocals.get("to", effect.name), (), ()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_falls_back_on_a_general_prompt(language):
    kf.set_language(language)
    source = next(iter(kf.scenario(["Troll"]).moment.state.in_play))
    general = [say(f"prompts.{key}", card="").strip() for key in ("may", "how_many", "pick.choose")]
    general += [say(f"words.answer.{word}") for word in ORDINALS]
    vague = set()
    for card in kf.CARDS.values():
        for ability in card.printed.abilities:
            asker = AskingAbility(ability, 0, (source,))
            for effect in (term for term in ability.walk() if isinstance(term, Effect)):
                for purpose, answers, effects in questions_of(effect):
                    question = Question(purpose, "", 0, answers, len(answers), source, effects=effects, asker=asker)
                    labels = [option_label(question, at) for at in range(len(effects)) if purpose == "either"]
                    if any(words in text for words in general for text in (prompt(question), *labels)):
                        vague.add(card.id)
    # These have one card to choose from, and so never ask.
    assert vague == {"animating-force", "chancellor-dexterus"}


def test_own_prompts_belong_to_real_cards():
    assert {key.split(".")[1] for key in section("card_prompts", "en")} <= set(kf.CARDS)


def test_an_offer_names_the_card_that_it_is_about():
    game = kf.scenario(["Scout Pete"], deck=["Troll"])
    game.reap("Scout Pete")
    assert game.choice.prompt == "Scout Pete: you may discard Troll. Do it?"


def test_an_offer_of_options_lists_them():
    game = kf.scenario([kf.placed("Troll", upgrades=["chans-blaster"])])
    game.reap("Troll")
    while game.choice.purpose == "order":
        game.choose(game.choice.options[0])
    assert game.choice.prompt == "Troll: you may choose “Deal damage” or “Attach the upgrade”. Do it?"


def test_own_words_go_with_the_ability_and_not_with_the_card_that_has_it():
    game = kf.scenario(["Groke", "Foozle"], artifacts=["Election"])
    game.reap("Groke")
    assert [option.label for option in game.choice.options] == ["Add a yea counter", "Add a nay counter"]


def test_an_option_that_the_opponent_carries_out_says_so():
    game = kf.scenario(opponent=["Troll"], hand=["Sink or Swim"], opponent_hand=["Groke"])
    game.play("Sink or Swim")
    assert game.choice.options[0].label.startswith("Your opponent discards")


def test_an_offer_to_an_entering_creature_says_what_it_is():
    game = kf.scenario(artifacts=["Knightapult"], hand=[kf.placed("Troll", house="sanctum")], house="sanctum")
    game.action("Knightapult")
    game.play("Troll")
    assert "enter play ready" in game.choice.prompt


def test_nothing_is_offered_for_a_card_that_is_not_there():
    game = kf.scenario(hand=["Tribute"], opponent_aember=4)
    game.play("Tribute")
    assert game.choice is None
