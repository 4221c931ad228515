from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("aember-imp", ELUSIVE, after_reaping(CREATURES, stun(IT)))
card("ancient-yurk", play=discard(several(3, HAND)))
card("angwish", keys_cost(sum_of(DAMAGE_ON, SELF), OPPONENT))
card("bloodshard-imp", after_reaping(CREATURES, destroy(IT)))
card("bronze-key-imp", ELUSIVE, cannot_forge(players_who(YOUR_KEYS.equals(0))))
card("charette", play=capture(3))
card("drumble", ELUSIVE, play=when(THEIR_AEMBER >= 7, capture(THEIR_AEMBER)))
card("dust-imp", destroyed=gain(2))
card("eater-of-the-dead", fight_reap=purge(one(EITHER_DISCARD & CREATURES)) >> if_you_do(add_power_counters(1, SELF)))
card("ember-imp", as_long_as(times("played", OPPONENT) >= 2, cannot_play(OPPONENT)))


@verb
def _aim_at(context: Context, cards: Cards) -> None:
    state = context.state
    for victim in targets_in_play(context, cards):
        if state.fight:
            state.fight = state.fight._replace(victim=victim)
            context.run.tell("aimed", "ruling.gabos-longarms", context.you, (context.card,), other=victim)


card("gabos-longarms", before_fight=_aim_at(one(CREATURES)))
card("gold-key-imp", ELUSIVE, cannot_forge(players_who(YOUR_KEYS.equals(2))))
card(
    "guardian-demon",
    play_fight_reap=heal_up_to(2, one(CREATURES)) >> when(THAT_MANY > 0, deal(THAT_MANY, one(CREATURES - IT))),
)
card("gub", gets(SELF - ON_FLANK, TAUNT, power=5))
card("master-of-1", reap=may(destroy(one(CREATURES & having(POWER.equals(1))))))
card("master-of-2", reap=may(destroy(one(CREATURES & having(POWER.equals(2))))))
card("master-of-3", reap=may(destroy(one(CREATURES & having(POWER.equals(3))))))
card("neffru", after_destruction(CREATURES, gain(1, ITS_OWNER)))
card("old-yurk", play=discard(several(2, HAND)))
card("onyx-knight", play=destroy(CREATURES & having((POWER % 2).equals(1))))
card(
    "ortannu-the-chained",
    reap=return_to_hand(DISCARD & named("ortannus-binding")) >> deal(2, spread(THAT_MANY, CREATURES), splash=2),
)
card("overlord-greking", destroys_foe=put_into_play(FOE & EITHER_DISCARD))
card("pit-demon", action=steal(1))
card("pitlord", TAUNT, must_choose(YOU, "dis"))
card("restringuntus", play=choose_house(while_in_play(cannot_choose_it(OPPONENT))))
card("shaffles", at_end_of_your_turn(lose(1, OPPONENT)))
card("shooler", play=when(THEIR_AEMBER >= 4, steal(1)))
card("silver-key-imp", ELUSIVE, cannot_forge(players_who(YOUR_KEYS.equals(1))))
card("skullion", play=destroy(one(FRIENDLY_CREATURES)))
card("snudge", fight_reap=return_to_hand(one(ARTIFACTS | ON_FLANK)))
card("spyyyder", SKIRMISH, as_long_as(exists(UNDER_ATTACK & ON_FLANK), gets(SELF & ATTACKING, POISON)))
card("stealer-of-souls", destroys_foe=purge(FOE) >> gain(1))
card("streke", ELUSIVE, as_long_as(~exists(SELF & ON_FLANK), refills(-1, OPPONENT)))
card("succubus", refills(-1, OPPONENT))
card("tentacus", constant("use_toll", ARTIFACTS, OPPONENT, 1))
card("tezmal", ELUSIVE, reap=choose_house(on_their_next_turn(cannot_choose_it(OPPONENT))))
card("the-terror", play=when(THEIR_AEMBER.equals(0), gain(2)))
card("tocsin", reap=discard(at_random(THEIR_HAND)))
card("tolas", ELUSIVE, after_destruction(CREATURES, as_player(THAT_PLAYER, gain(1, OPPONENT))))
card("truebaru", costs(3), TAUNT, destroyed=gain(5))
card("yurk", play=discard(one(HAND)))
