from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "agamignus",
    after_entering(OTHER & CREATURES & trait("mutant"), gain(1)),
    fate=destroy(CREATURES - trait("mutant")),
)
card("azrael", reap=this_turn(may_fight(FRIENDLY_CREATURES)))
card(
    "brass-klein",
    gets(SELF & ON_FLANK, SKIRMISH),
    gets(SELF - ON_FLANK, TAUNT),
    fate=this_turn(cannot_fight(FRIENDLY_CREATURES)),
)
card("charitable-herald", play_reap=ward(one(CREATURES)), fate=remove_counters("warded", FRIENDLY_CREATURES))

_MUTANTS = CREATURES & trait("mutant")
card("corrosive-monk", armor_is(CREATURES, 0), fate=repeat(count(ENEMY & _MUTANTS), destroy(one(FRIENDLY_CREATURES))))
card(
    "dark-influence",
    play=choose_player(discard(top_of_deck(1, THAT_PLAYER)) >> when(exists(THOSE & _MUTANTS), gain(1))),
)
card("doomsayer", reap=return_to_supply(AEMBER_ON, one(FRIENDLY_CREATURES)) >> deal(2, spread(THAT_MANY, CREATURES)))
card(
    "driving-courage",
    play=choose(FRIENDLY & _MUTANTS, ready(IT) >> use(IT), to="ready_and_use"),
    fate=exhaust(FRIENDLY_CREATURES - trait("mutant")),
)
card("fallen-sovereign", gains_trait(NEIGHBORS, "mutant"), fate=put_into_play(SELF))
card("genetic-strain", play=capture(1, _MUTANTS), fate=when(exists(ENEMY & _MUTANTS), gain(2, OPPONENT)))
card("growland", fight_reap=may(destroy(one(_MUTANTS))), scrap=fully_heal(FRIENDLY & _MUTANTS))
card("heavy-adornment", gets(HOST, reap=exalt(NEIGHBORS)))
card("heed-the-horde", play=lose(count(FRIENDLY & _MUTANTS), OPPONENT), fate=capture(1, ENEMY & _MUTANTS))
card("indignant-tone", play=deal(3, one(CREATURES)) >> when(IT_IS_DESTROYED, enrage(neighbors_of(IT))))
card("knockback", play=put_on_deck(one(CREATURES)), fate=discard_until(CREATURES))
card("namels-confession", play=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(gain(half(power_of(IT)))))
card("oblivion-knight", fight=purge(FOE & IN_PLAY), fate=purge(one(most_powerful(FRIENDLY_CREATURES))))

# Of Mutants that fall together, the first is the one for which the ability resolves first.
_NOT_YET_PAID = condition("not_yet_paid", lambda context: context.state.marks.count(("spent", context.card)) == 1)


def _none_fell_earlier(context: Context) -> bool:
    """Are the Mutants destroyed in this move the turn's only ones?"""
    state = context.state
    fallen = (each.card for each in state.this_turn if each.kind.startswith("destroyed"))
    this_turn = sum(each is not None and "mutant" in each.traits for each in fallen)
    is_unspent = ("spent", context.card) not in state.marks
    return is_unspent and this_turn <= len(trait("mutant").among(context, state.fallen))


_FIRST_MUTANT = condition("first_mutant", _none_fell_earlier)
card(
    "rack-of-redemption",
    as_long_as(
        _FIRST_MUTANT, once(after_destruction(CREATURES & trait("mutant"), when(_NOT_YET_PAID, gain(1, ITS_OWNER))))
    ),
)
card("ragatha", TREACHERY, gets(ENEMY_CREATURES, reap=deal(3, neighbors_of(ORIGIN))))
card(
    "redeem-the-crucible",
    OMEGA,
    play=destroy(CREATURES) >> forge(6 - count(DESTROYED_THIS_WAY & trait("mutant")), optional=True) >> purge(SELF),
)
card("ruthless-avenger", assault(2), hazardous(2), fate=purge(at_random(DISCARD, 2)) >> shuffle_in(DISCARD))
card("salvay", enhance("redemption"), gets(SELF, scaled(assault(2), count(NEIGHBORS & REDEMPTION))))
card("the-mist", omni=DESTROY_SELF >> this_turn(gains_trait(CREATURES, "mutant")))
card("tome-of-abatement", loses(CREATURES, ELUSIVE, SKIRMISH, TAUNT))
card(
    "tormented-badge",
    action=take_control(one(ENEMY & _MUTANTS)),
    fate=take_control(one(most_powerful(FRIENDLY_CREATURES)), OPPONENT),
)
card(
    "vial-of-mutation",
    play=put_counter("mutation", several(2, CREATURES))
    >> while_it_is(with_counter("mutation"), gains_trait(IT, "mutant")),
)
