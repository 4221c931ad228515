from kf_widgets.cards.library import card
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("begone", play=either(destroy(CREATURES & DIS), gain(1)))
card("blinding-light", play=choose_house(stun(CREATURES & OF_THAT_HOUSE)))
card("charge", play=this_turn(gets(CREATURES, play=deal(2, one(ENEMY_CREATURES)))))
card("cleansing-wave", play=heal(1, CREATURES) >> gain(count(THOSE)))


@verb
def _unstun(context: Context, cards: Cards) -> None:
    for each in targets_in_play(context, cards):
        context.state.stunned.discard(each)
        context.run.tell("unstunned", "stun.unstun-effect", context.you, (each,))


card("clear-mind", play=_unstun(FRIENDLY_CREATURES & STUNNED))
card("doorstep-to-heaven", play=as_player(players_who(YOUR_AEMBER >= 6), lose(YOUR_AEMBER - 5)))


@verb
def _redistribute_aember(context: Context) -> None:
    redistribute(context, context.state.aember, context.you, "aember_moved", "aember.move")


card("equalize", play=as_player(EACH_PLAYER, _redistribute_aember()))
card("free-markets", play=gain(houses_among(IN_PLAY - SANCTUM).at_most(6)))
card("glorious-few", play=gain(CREATURES_BEHIND))
card(
    "golden-aura", play=choose(CREATURES, then=fully_heal(IT) >> this_turn(belongs_to(IT, "sanctum"), invulnerable(IT)))
)
card("healing-blast", play=fully_heal(one(CREATURES)) >> when(THAT_MANY >= 4, gain(2)))
card("honorable-claim", play=capture(1, FRIENDLY_CREATURES & trait("knight")))
card("inspiration", play=choose(FRIENDLY_CREATURES, then=ready(IT) >> use(IT), to="ready_and_use"))
card("martyrs-end", play=destroy(any_number(FRIENDLY_CREATURES)) >> gain(THAT_MANY))
card("mighty-lance", play=deal(3, one(CREATURES) | one(neighbors_of(IT))))
card("oath-of-poverty", play=destroy(FRIENDLY & ARTIFACTS) >> gain(2 * THAT_MANY))


@verb
def _fight_different_enemies(context: Context, rounds: int) -> None:
    attacked: list[Card] = []
    for fighter in list(context.it) * rounds:
        if fighter in context.state.in_play:
            make_ready(context, fighter)
            make_fight(context, fighter, attacked)
            attacked += context.other


card("one-stood-against-many", play=choose(FRIENDLY_CREATURES, then=_fight_different_enemies(3)))
card("radiant-truth", play=stun(ENEMY_CREATURES - ON_FLANK))
card("shield-of-justice", play=this_turn(invulnerable(FRIENDLY_CREATURES)))
card("smite", play=ready_and_fight(one(FRIENDLY_CREATURES)) >> deal(2, neighbors_of(FOE)))
card("take-hostages", play=this_turn(after_fighting(FRIENDLY_CREATURES, capture(1, IT))))
card("terms-of-redress", play=capture(2, one(FRIENDLY_CREATURES)))
card("the-harder-they-come", play=purge(one(CREATURES & having(POWER >= 5))))
card("the-spirits-way", play=destroy(CREATURES & having(POWER >= 3)))
card("virtuous-works")
