from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("break-of-dawn", play=discard(top_of_deck(3)) >> return_to_hand(THOSE & UNTAMED))
card(
    "chonk-evermore",
    play=may(add_power_counters(1, several(2, CREATURES))) >> double_power_counters(CREATURES),
    fate=add_power_counters(2, ENEMY_CREATURES),
)
card(
    "cladogenesis",
    play=as_player(
        EACH_PLAYER,
        discard(TOP_CARD) >> remember(THOSE) >> reveal(HAND) >> discard(HAND & sharing("house", REMEMBERED)),
    )
    >> refill(EACH_PLAYER),
)
card(
    "clonal-witch",
    ELUSIVE,
    reap=choose_house(destroy(CREATURES & OF_THAT_HOUSE) >> gain(count(DESTROYED_THIS_WAY))) >> put_on_deck(SELF),
)
card(
    "consult-the-bones",
    play=discard(top_of_deck(1, EACH_PLAYER)) >> one_at_a_time(THOSE & WITH_ICONS, resolve_icons(IT)),
)
card(
    "crystalline-harvest",
    play=this_turn(after_playing(ACTIONS, gain(1))),
    fate=this_turn(after_playing(ACTIONS, lose(1))),
)

_CULL_THE_WEAKEST = destroy(one(least_powerful(FRIENDLY_CREATURES)))
card("drosera-relic", action=_CULL_THE_WEAKEST >> if_you_do(steal(2)), fate=_CULL_THE_WEAKEST >> if_you_do(pay(2)))
card(
    "envious-venomite",
    SKIRMISH,
    as_long_as(THEY_HAVE_MORE, gets(SELF, POISON)),
    fate=this_turn(gets(ENEMY_CREATURES, POISON)),
)
card("flarie", at_start_of_your_turn(gain(1)))
card("fog-murmook", as_long_as(exists(SELF - ON_FLANK), keys_cost(-1)))
card(
    "lambent-mycelium",
    after_entering(OTHER & CREATURES, add_power_counters(2, SELF)),
    fate=this_turn(gets(most_powerful(ENEMY_CREATURES), TAUNT)),
)
card("lithomancy", action=reveal(TOP_CARD) >> when(exists(IT & OF_ACTIVE_HOUSE), discard(IT) >> gain(2)))
card("mogg", play=deal(4, CREATURES & having(POWER >= 5)), fate=stun(FRIENDLY_CREATURES & having(POWER >= 5)))
card(
    "nectarcyte",
    fight_reap=add_power_counters(3, SELF)
    >> move_counters("power_counters", SELF, one(OTHER & FRIENDLY_CREATURES), up_to=True),
)
card(
    "penance-of-balance",
    play=remember((count(ENEMY_CREATURES) - THEIR_AEMBER).at_least(0))
    >> either(destroy(several(X, ENEMY_CREATURES)), lose(X, OPPONENT)),
)
card("prince-bufo", enhance("aember", "draw"), fate=as_player(OPPONENT, forge()))
card("rat-pixie", play_reap=when(YOUR_AEMBER <= 4, gain(1)))

_TRADE_A_LIFE = remember(THOSE) >> destroy(one(ENEMY_CREATURES)) >> put_into_play(REMEMBERED & DISCARD)
card(
    "resonant-orb",
    reap=repeat_once(discard(TOP_CARD) >> when(exists(THOSE & CREATURES), _TRADE_A_LIFE), YOU_DID & IT_IS_DESTROYED),
)
card(
    "untrums-serenity",
    OMEGA,
    play=destroy(CREATURES | ARTIFACTS)
    >> as_player(EACH_PLAYER, discard(ARCHIVES) >> discard(HAND))
    >> refill(EACH_PLAYER),
)
card("vivid-faerie", enhance("untamed"), reap=gain(count(NEIGHBORS & UNTAMED)))
card("windrow-composting", play=shuffle_in(one(DISCARD)), fate=as_player(EACH_PLAYER, shuffle_in(DISCARD)))
