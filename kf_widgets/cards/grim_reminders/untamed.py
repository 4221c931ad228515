from kf_widgets.cards.library import card
from kf_widgets.engine.rules import counters
from kf_widgets.engine.terms import Context
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.engine.vocabulary import *

card("aember-storm", play=deal(1, spread(YOUR_AEMBER, ENEMY_CREATURES)))
card("aemberfly", ELUSIVE, SKIRMISH, fight=capture(1), reap=take_aember(1, SELF))
card("blernean-hydra", enhance("damage", "damage", "damage"), gets(SELF, scaled(splash_attack(1), DAMAGE_ON)))
card(
    "bog-spitter",
    SKIRMISH,
    fight=choose_player(discard(at_random(pile("hand", THAT_PLAYER)))),
    scrap=when(THEIR_AEMBER >= 6, steal(1)),
)
card(
    "came-back-wrong",
    once_attached(gets(HOST, POISON, power=-2)),
    play=play(one(DISCARD & CREATURES)) >> attach(SELF, IT),
)
card("cauldron", omni=put_face_up_under(TOP_CARD) >> when(count(UNDER_IT) >= 3, play(UNDER_IT)))
card("choking-ivy", play=repeat_once(destroy(least_powerful(CREATURES)), ~HAUNTED))
card(
    "curse-of-fertility",
    TREACHERY,
    at_end_of_your_turn(when(times("played", type="creature").equals(0), gain(1, OPPONENT))),
)
card("dark-heart-of-the-forest", skips("forge", HAUNTED_PLAYERS))


@verb
def _sweep_counters(context: Context) -> None:
    for each in targets_in_play(context, IT):
        for token in TOKENS:
            if token not in ("damage", "aember", "exhausted"):
                counters.take_off(context.run, token, each)


_SWEEP = fully_heal(one(CREATURES)) >> return_to_supply(AEMBER_ON, IT) >> _sweep_counters()
card("flying-broomstick", gets(HOST, ELUSIVE, reap=_SWEEP))
card("forgotten-guardian", play=purge(one(EITHER_DISCARD)), scrap=shuffle_in(one(ALL_PURGED)))
card("ghost-tree", as_long_as(HAUNTED, deals_in_fights(0)), scrap=discard(top_of_deck(5)))
card("grave-pixie", destroyed=when(HAUNTED, archive(SELF)))
card("haunting-witch", after_playing(CREATURES, when(HAUNTED, gain(1))))
card("invigorating-shower", enhance("draw", "discard"), play=choose_house(shuffle_in(DISCARD & OF_THAT_HOUSE)))
card("jervi", ELUSIVE, reap=search_for(up_to(1, DECK), shown=False) >> return_to_hand(IT), scrap=archive(one(DISCARD)))
card("lost-in-the-wild", play=repeat_once(shuffle_in(CREATURES & ON_FLANK), HAUNTED))
card("loyal-packmate", TAUNT, cannot_attack(ENEMY_CREATURES, FRIENDLY_CREATURES - with_keyword(TAUNT)))
card("narl-gibbus", gets(SELF & ENRAGED, SKIRMISH, splash_attack(3)), play_reap=enrage(SELF))
card("rotfeast", play=this_turn(after_damage_to(CREATURES, gain(1))))
card("sabira-the-medium", after("discard_shuffled_in", gain(3), by=YOU))
card("skeletal-murmook", as_long_as(HAUNTED, keys_cost(2, OPPONENT)))
card("spoo-key-charge", play=when(HAUNTED, forge()) >> shuffle_in(DISCARD))
card("the-circle-of-life", play=as_player(HAUNTED_PLAYERS, gain(2)))
card("the-witching-hour", play=return_to_hand(DISCARD & CREATURES & trait("witch")))
card("till-the-earth", enhance("aember", "aember", "discard"), play=as_player(EACH_PLAYER, shuffle_in(DISCARD)))
card("warfaline", play_fight=choose_player(shuffle_in(top_of_discard(5, THAT_PLAYER))))
card("werewolf-curse", gets(HOST, splash_attack(3), fight=archive(ORIGIN)), play=enrage(HOST))
card("witch-of-the-spore", POISON, scrap=deal(3, one(ENEMY_CREATURES)))
card(
    "witch-queen",
    enter_ready(OTHER & CREATURES & trait("witch")),
    as_long_as(
        exists(SELF & IN_THE_CENTER),
        gets(OTHER & FRIENDLY_CREATURES & trait("witch"), SKIRMISH, ELUSIVE, POISON, destroyed=return_to_hand(SELF)),
    ),
)
