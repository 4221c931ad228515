from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("ammonia-clouds", play=deal(3, CREATURES))
card("battle-fleet", play=reveal(any_number(HAND & MARS)) >> draw(THAT_MANY))
card("carpet-phloxem", play=when(~exists(FRIENDLY_CREATURES), deal(4, CREATURES)))
card("deep-probe", play=choose_house(reveal(THEIR_HAND) >> discard(IT & CREATURES & OF_THAT_HOUSE)))
card("destroy-them-all", play=destroy(one(ARTIFACTS) | one(CREATURES) | one(IN_PLAY & UPGRADES)))
card("destructive-analysis", play=purge(any_number(ARCHIVES)) >> deal(2 * THAT_MANY + 2, one(CREATURES)))
card("emp-blast", play=stun(CREATURES & (MARS | trait("robot"))) >> destroy(ARTIFACTS))

_THAT_PLAYERS = such_that("that_players", lambda context, card: context.state.controller(card) == context.player)


@verb
def _redistribute_damage(context: Context) -> None:
    redistribute(context, context.state.damage, context.player, "damage_moved", "damage.move")


card("entropic-manipulator", play=choose_player(when(exists(_THAT_PLAYERS & DAMAGED), may(_redistribute_damage()))))
card(
    "exterminate-exterminate",
    play=one_at_a_time(FRIENDLY_CREATURES & MARS, destroy(one((CREATURES - MARS) & having(sum_of(POWER, IT) > POWER)))),
)
card("extinction", play=destroy(one(CREATURES) | (CREATURES & SHARING_A_TRAIT)) >> gain_chains(1))
card("hypnobeam", play=take_control(one(ENEMY_CREATURES)))
card("hypnotic-command", play=capture(1, spread(count(FRIENDLY_CREATURES & MARS), ENEMY_CREATURES), own_side=True))
card("irradiated-aember", play=when(THEIR_AEMBER >= 6, deal(3, ENEMY_CREATURES)))
card("key-abduction", play=return_to_hand(CREATURES & MARS) >> forge(9 - count(HAND), optional=True))
card("mars-first", play=choose(FRIENDLY_CREATURES & MARS, then=ready(IT) >> use(IT), to="ready_and_use"))
card("mars-needs-aember", play=capture(1, (ENEMY_CREATURES & DAMAGED) - MARS, own_side=True))
card("martian-generosity", play=lose(YOUR_AEMBER) >> draw(2 * THAT_MANY))
card("martian-hounds", play=add_power_counters(2 * count(CREATURES & DAMAGED), one(CREATURES)))
card("martians-make-bad-allies", play=reveal(HAND) >> purge((IT & CREATURES) - MARS) >> gain(THAT_MANY))
card("mass-abduction", play=abduct(up_to(3, ENEMY_CREATURES & DAMAGED)))
card("mating-season", play=shuffle_in(CREATURES & MARS) >> as_player(EACH_PLAYER, gain(count(THOSE & OWNED))))
card("mothership-support", play=deal(2, spread(count(FRIENDLY_CREATURES & MARS & READY), CREATURES)))
card("orbital-bombardment", play=reveal(any_number(HAND & MARS)) >> deal(2, spread(THAT_MANY, CREATURES)))
card("phloxem-spike", play=when(~exists(FRIENDLY_CREATURES), destroy(CREATURES - ON_FLANK)))
card("phosphorus-stars", play=stun(CREATURES - MARS) >> gain_chains(2))
card("psychic-network", play=steal(count(FRIENDLY_CREATURES & MARS & READY)))
card("sample-collection", play=abduct(several(THEIR_KEYS, ENEMY_CREATURES)))
card("shatter-storm", play=lose(YOUR_AEMBER) >> lose(3 * THAT_MANY, OPPONENT))
card("soft-landing", play=this_turn(once(enter_ready(CREATURES | ARTIFACTS))))
card("squawker", play=either(ready(one(CREATURES & MARS)), stun(one(CREATURES - MARS))))
card("total-recall", play=gain(count(FRIENDLY_CREATURES & READY)) >> return_to_hand(FRIENDLY_CREATURES))
