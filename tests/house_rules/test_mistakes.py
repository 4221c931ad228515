"""A mistake in a declaration gets a sentence that names it, and declares nothing."""

import pytest

import kf_widgets as kf
from kf_widgets import house_rules
from kf_widgets.house_rules import *

CREATURE, ACTION, UPGRADE = 'house="Mars", power=3', 'house="Mars", type="action"', 'house="Mars", type="upgrade"'
MISTAKES = {
    f"play=3, {CREATURE}": r"play= takes an effect, such as gain\(1\), not 3",
    f"play=deal, {CREATURE}": "deal needs brackets",
    f"play=gain(1) >> draw, {CREATURE}": "draw needs brackets",
    f"play=draw >> gain(1), {CREATURE}": "draw needs brackets",
    f"play=gain(1) + draw(1), {CREATURE}": r"a sign joins what it can't: gain\(…\), draw\(…\)",
    f"play=destroy(CREATURES & 3), {CREATURE}": "a sign joins what it can't: CREATURES, 3",
    f"play=when(YOUR_AEMBER >= 3 & YOUR_TURN, gain(1)), {CREATURE}": "Put each comparison in brackets",
    f"play=when(YOUR_AEMBER == 3, gain(1)), {CREATURE}": r"Write YOUR_AEMBER.equals\(0\)",
    f"play=when(YOUR_KEYS != THEIR_KEYS, gain(1)), {CREATURE}": "== and != don't work",
    f"play=when(True, gain(1)), {CREATURE}": "takes a condition",
    f"play=steal(1) and draw(1), {CREATURE}": r"here: steal\(…\).*Join effects with >>",
    f"play=destroy(ENEMY_CREATURES and DAMAGED), {CREATURE}": "Join cards with &",
    f"play=destroy(not DAMAGED), {CREATURE}": "~ for “not”",
    f"play=when(1 < YOUR_AEMBER < 4, gain(1)), {CREATURE}": "Join conditions with &",
    f"play=steal(2) if exists(CREATURES) else gain(1), {CREATURE}": r"write when\(",
    f"play=gain(max(YOUR_KEYS, 1)), {CREATURE}": "In place of if or max",
    f"play=gain(YOUR_KEYS or 1), {CREATURE}": "Compare it",
    f"TAUNT and ELUSIVE, {CREATURE}": "Put commas between keywords",
    f"play=[steal(1), draw(1)], {CREATURE}": "takes no list. Join effects with >>",
    f"play=gets(NEIGHBORS, power=1), {CREATURE}": r"this_turn\(gets",
    f"text='Play: Gain 3 Æmber.', {CREATURE}": "none to describe",
    f"TAUNT, text='Play: Gain 3 Æmber.', {CREATURE}": "none to describe",
    f"play=destroy(trait('Gaint')), {CREATURE}": "Did you mean “giant”",
    f"play=destroy(trait('xyzzy')), {CREATURE}": "No card has the trait “xyzzy”",
    f"play=discard(one(ARTIFACTS)), {CREATURE}": "only on cards that are out of play",
    f"play=when(YOUR_KEYS <= THEIR_KEYS, gain(1)), {CREATURE}": "Write it yourself",
    f"play=ready(HAND), {CREATURE}": "ready works only on cards in play",
    f"play=destroy(one(DISCARD)), {CREATURE}": "destroy works only on cards in play",
    f"play=deal(1, HAND & CREATURES), {CREATURE}": "deal works only on cards in play",
    f"play=deal('two', CREATURES), {CREATURE}": r"deal\(amount\) takes a whole number or an amount",
    f"play=deal(2), {CREATURE}": r"It is written deal\(amount, to, splash=…, ignore_armor=…\)",
    f"play=deal(-2, CREATURES), {CREATURE}": "from 0 to 99, not -2",
    f"play=gain(True), {CREATURE}": "not True",
    f"play=gain(10**5000), {CREATURE}": "from 0 to 99",
    f"play=gain(YOUR_KEYS * 1000), {CREATURE}": "go up to 99",
    f"play=gain(YOUR_AEMBER // YOUR_KEYS), {CREATURE}": "Divide only by a plain number",
    f"play=destroy(one(3)), {CREATURE}": r"one\(cards\) takes cards",
    f"play=destroy(of_house('Gryffindor')), {CREATURE}": "no house called “Gryffindor”",
    f"play=destroy(named('Trol')), {CREATURE}": "no card is called that",
    f"play=deal(1, one(ENEMY)), {CREATURE}": "deal works only on creatures",
    f"play=choose(ARTIFACTS, stun(IT)), {CREATURE}": "stun works only on creatures",
    f"play=capture(1), {ACTION}": "capture works only on creatures",
    f"play=discard(one(CREATURES)), {CREATURE}": "only on cards that are out of play",
    f"play=store_aember(1), {UPGRADE}": "Only a creature or an artifact can hold things",
    f"play=either(gain(1), gain(2)), {CREATURE}": "a different verb",
    f"play=either(gain(1), may(draw(1))), {CREATURE}": "can't begin with may",
    f"paly=gain(1), {CREATURE}": "declare has no “paly”. Try: play",
    f"gets(SELF, strength=1), {CREATURE}": "gets has no “strength”",
    f"gain(1), {CREATURE}": "put it after play=",
    f"'taunt', {CREATURE}": "a keyword such as TAUNT",
    f"assault, {CREATURE}": "assault needs brackets",
    f"TAUNT, TAUNT, {CREATURE}": "given twice",
    f"gets(HOST, power=1), {CREATURE}": "this card is no upgrade",
    f"play=destroy(IT), {CREATURE}": "IT refers to a card that was picked before",
    f"play=stun(IT) >> deal(1, one(CREATURES)), {CREATURE}": "IT refers to a card that was picked before",
    f"reap=stun(FOE), {CREATURE}": "there is no fight here",
    f"play=gain(1, THAT_PLAYER), {CREATURE}": "refers to nobody",
    f"play=gain(THAT_MANY), {CREATURE}": "the effect before it",
    f"play=gain(POWER), {CREATURE}": r"Write sum_of\(POWER, SELF\)",
    f"play=destroy(OF_THAT_HOUSE), {CREATURE}": "inside choose_house",
    f"play=divert_to('purged'), {CREATURE}": "only inside instead_of",
    f"gets(one(CREATURES), power=1), {CREATURE}": "can't pick a card",
    f"playable_only_if(exists(one(HAND))), {CREATURE}": "can't pick a card",
    f"constant('key_cost'), {CREATURE}": r"constant\(value\) takes a whole number",
    f"prevents('being_destroyed'), {CREATURE}": 'takes "being_dealt_damage" or "stealing_aember"',
    f"gets(having(POWER >= 3), power=1), {CREATURE}": "would loop for ever",
    f"instead_of('gaining_aember', gain(2), players=YOU), text='Hm.', {CREATURE}": "loops without end",
    f"play=repeat(99, repeat(99, repeat(99, gain(1)))), {CREATURE}": "loops without end",
    f"play=repeat_while(gain(1), YOUR_TURN), {CREATURE}": "loops without end",
    f"after('creature_damaged', fully_heal(IT) >> deal(1, IT)), text='Hm.', {CREATURE}": "loops without end",
    f"TAUNT(), {CREATURE}": "TAUNT is written without brackets",
    f"play=gain(6 // YOUR_KEYS), {CREATURE}": "a sign joins what it can't",
    f"TAUNT, {UPGRADE}": r"TAUNT doesn't work on this type of card.*gets\(HOST",
    f"reap=gain(1), {ACTION}": "reap= doesn't work on this type of card",
    f"cannot_reap(CREATURES), {ACTION}": "play=this_turn",
    f"power=2, {ACTION}": "Only a creature has power",
    f"aember=1.5, {ACTION}": "aember= takes a whole number from 0 to 9",
    f"traits=5, {ACTION}": "Give the traits as a list",
    f"traits=['x' * 21], {ACTION}": "up to 20 characters",
    f"text='x' * 501, {ACTION}": "up to 500 characters",
    f"text={{'de': 'Hallo'}}, {ACTION}": "Give text= as",
    "power=3": "Say which house",
    "house='Atlantis', power=3": "no house called “Atlantis”",
    "house='Mars'": "Say what the card is",
    "house='Mars', type='creature'": "needs at least 1 power",
    "house='Mars', power='3'": "power= takes a whole number",
    "house='Mars', type='spell'": 'type= takes "action", "artifact", "creature" or "upgrade", not “spell”',
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_gets_a_sentence(mistake):
    for language, sentence in (("pl", None), ("en", MISTAKES[mistake])):
        kf.set_language(language)
        with pytest.raises(kf.KeyForgeError, match=sentence):
            eval(f"declare('Oops', {mistake})", vars(house_rules).copy())
    with pytest.raises(kf.KeyForgeError, match="no card called"):
        kf.card("Oops")


@pytest.mark.parametrize("title", ["Troll", "zła grosia", "bad-penny", "Amber Imp", "Mollymawk", "made-up"])
def test_the_name_of_a_real_card_of_any_set_is_refused(title):
    with pytest.raises(kf.KeyForgeError, match="Give your card another title"):
        declare(title, house="Mars", power=1)


@pytest.mark.parametrize("title", ["", "?!", "x" * 51, "a\x00b", "**Bold**", 7, TAUNT])
def test_a_title_has_limits(title):
    with pytest.raises(kf.KeyForgeError, match="begins with its title"):
        declare(title, house="Mars", power=1)


def test_a_failed_declaration_leaves_the_one_before():
    before = declare("Echo", house="Mars", power=1)
    with pytest.raises(kf.KeyForgeError, match="loops"):
        declare("Echo", instead_of("gaining_aember", gain(2), players=YOU), house="Mars", power=2, text="Hm.")
    assert kf.card("Echo") == before


def test_a_text_that_only_one_language_can_derive_is_asked_for():
    with pytest.raises(kf.KeyForgeError, match="Write it yourself"):
        declare("Rally", house="Mars", type="action", play=as_player(OPPONENT, ready_and_fight(CREATURES)))


def test_mistakes_in_a_verb_of_ones_own():
    with pytest.raises(kf.KeyForgeError, match="first argument is the context"):
        verb(lambda: None)
    idle = verb(lambda context: gain(1))
    with pytest.raises(kf.KeyForgeError, match="too much, too little"):
        idle(1)
    with pytest.raises(kf.KeyForgeError, match="Resolve it instead"):
        declare("Idle", house="Mars", type="action", play=idle(), text="Play: Gain 1 Æmber.")


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        ("steal(2)", "the line with steal does nothing"),
        ("steal(2).resolve", "the line with steal does nothing"),
        ("house_rules.steal(2)", "the line with steal does nothing"),
        ("gain(1).resolve(context); steal(YOUR_KEYS.value(context)) >> draw(1)", "the line with steal"),
        ("if YOUR_KEYS.value(context) > 2: DESTROY_SELF", "the line with DESTROY_SELF"),
        ("other()", "the line with other"),
        ("if THEIR_AEMBER > 3: steal(2).resolve(context)", r"\.holds\(context\)"),
        ("if YOUR_AEMBER == 0: steal(2).resolve(context)", r"\.value\(context\) == 0"),
    ],
)
def test_a_verb_that_would_silently_do_the_wrong_thing_is_refused(body, sentence):
    scope = vars(house_rules) | {"house_rules": house_rules, "other": verb(lambda context: None)}
    exec(f"@verb\ndef own(context):\n    {body}", scope)
    with pytest.raises(kf.KeyForgeError, match=sentence):
        declare("Idle", house="Mars", type="action", play=scope["own"](), text="Play: Steal.")


def test_a_verb_may_make_effects_that_it_resolves_later_or_never():
    @verb
    def either_way(context):
        effects = [steal(1)]
        effects.append(gain(2))
        if 0 <= YOUR_AEMBER.value(context) < 4:
            (effects[1] >> gain(1)).resolve(context)
            gain(1).resolve(context)

    game = kf.scenario(hand=[declare("Either Way", house="Mars", type="action", play=either_way(), text="Play: Hm.")])
    game.play("Either Way")
    assert game.players[0].aember == 4


def test_a_new_trait_can_be_named_by_its_own_card_and_by_later_ones():
    declare("Gnome King", gets(trait("gnome"), power=1), house="Mars", power=1, traits=["Gnome"], text="Gnomes grow.")
    game = kf.scenario(
        ["Gnome King"], hand=[declare("Cull", house="Mars", type="action", play=destroy(trait("Gnome")))]
    )
    game.play("Cull")
    assert not game.players[0].battleline


def test_every_word_has_help():
    assert [name for name in house_rules.__all__ if not getattr(house_rules, name).__doc__] == []
