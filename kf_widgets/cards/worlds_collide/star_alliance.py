from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Context, Effect
from kf_widgets.engine.vocabulary import *

card("calv-1n", playable_as_upgrade(gets(HOST, fight_reap=draw(1))), fight_reap=draw(1))
card("explo-rover", SKIRMISH, playable_as_upgrade(gets(HOST, SKIRMISH)))
card("lay-of-the-land", play=look_at(top_of_deck(3)) >> put_on_deck(LOOKED_AT) >> draw(1))
card("helmsman-spears", fight_reap=discard(any_number(HAND)) >> draw(THAT_MANY))
card(
    "book-of-leq",
    action=reveal(TOP_CARD)
    >> when(exists(IT - STAR_ALLIANCE), with_house_of(IT, activate_that_house()), end_your_turn()),
)
card("we-can-all-win", play=until_end_of_your_next_turn(keys_cost(-2)))
card(
    "quintrino-flux",
    play=holding(
        one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES), destroy(CREATURES & sharing("power", CREATURES & PICKED))
    ),
)


def _blaster(officer: str, once_attached: Effect) -> tuple[ConstantAbility, ...]:
    def is_meant(context: Context, card: Card) -> bool:
        """In an officer's own text box, the name means that very creature (ability.self-reference)."""
        return card is context.card if called.test(context, context.card) else called.test(context, card)

    called = named(officer)
    its_officer = CREATURES & such_that("named", is_meant, officer)
    return (
        gets(HOST, fight_reap=may(either(deal(2, one(CREATURES)), attach(ORIGIN, one(its_officer))))),
        after_this_is_attached_to(CREATURES & called, once_attached),
    )


card("garcias-blaster", *_blaster("sensor-chief-garcia", steal(1)))
card("walls-blaster", *_blaster("chief-engineer-walls", stun(spread(count(upgrades_on(IT)), CREATURES))))
card("sensor-chief-garcia", play_fight_reap=on_their_next_turn(keys_cost(2)))
card(
    "chief-engineer-walls",
    ELUSIVE,
    play_fight_reap=may(return_to_hand(one(DISCARD & UPGRADES | DISCARD & trait("robot")))),
)
card("light-of-the-archons", gets(HOST, power=count(upgrades_on(HOST)), armor=count(upgrades_on(HOST))))
card("transporter-platform", action=return_to_hand(with_upgrades(one(FRIENDLY_CREATURES))))
card("tactical-officer-moon", assault(2), play=may(either(rearrange(FRIENDLY_CREATURES), rearrange(ENEMY_CREATURES))))
card("sci-officer-morpheus", play_abilities_resolve_again(CREATURES))
card("encounter-suit", after("before_action_resolves", ward(HOST)))
card("com-officer-kirby", play_fight_reap=this_turn(may_play_one((ARTIFACTS | UPGRADES | ACTIONS) - STAR_ALLIANCE)))
card("united-action", ALPHA, play=this_turn(may_play(sharing("house", IN_PLAY & FRIENDLY)), cannot_use(ANY_CARD)))
card("captain-val-jericho", as_long_as(exists(SELF & IN_THE_CENTER), may_play_one(~OF_ACTIVE_HOUSE)))
