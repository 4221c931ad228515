from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("archlegate-valeria", enhance("saurian"), before_fight=exalt(spread(count(NEIGHBORS & SAURIAN), ENEMY_CREATURES)))
card(
    "degenerate-decor",
    play=either(exalt(one(most_powerful(CREATURES)), times=3), capture(3, one(most_powerful(FRIENDLY_CREATURES)))),
)
card("gaius", reap=ward(OTHER & FRIENDLY_CREATURES & HOLDING_AEMBER), scrap=ward(one(FRIENDLY_CREATURES)))
card(
    "governess-silvina",
    play=move_aember(AEMBER_ON, one(FRIENDLY_CREATURES), one(most_powerful(ENEMY_CREATURES))),
    scrap=stun(several(2, CREATURES - HOLDING_AEMBER)),
)
card("governor-gridelk", fight=put_into_play(topmost(CREATURES, OPPONENT)))
card("gracchan-reform", play=play(top_of_deck(1, OPPONENT)), fate=as_player(OPPONENT, archive(top_of_deck(2))))
card("hadrianus-lorica", gets(FRIENDLY_CREATURES & HOLDING_AEMBER, armor=3), play=may(exalt(SELF)))
card("lictor-justinian", after_playing(ANY_CARD, deal(1, ENEMY_CREATURES), by=OPPONENT))
card("lorica-infantry", fight=may(exalt(SELF)) >> if_you_do(lose(2, OPPONENT)))
card("marcella-the-younger", fight_reap=may(exalt(SELF)) >> if_you_do(draw(2)))
card(
    "ornate-remuneration",
    play=either(take_aember(AEMBER_ON, one(FRIENDLY_CREATURES)), capture(3, one(FRIENDLY_CREATURES))),
)
card("paleogene-society", play=return_to_hand(one(DISCARD)) >> purge(SELF), fate=ward(ENEMY_CREATURES))
card("plancina-hidden-agent", destroyed=destroy(NEIGHBORS), fate=put_into_play(SELF))
card("plublios-decree", play=exalt(up_to(3, FRIENDLY_CREATURES)) >> this_turn(belongs_to(IT, "saurian")))
card("publius-scipio", splash_attack(4), fate=this_turn(after_using(FRIENDLY_CREATURES, deal(4, neighbors_of(IT)))))
card("rufus-vergilius", reap=capture(1, one(NEIGHBORS)) >> ward(IT))
card(
    "salvatorem",
    UNPLAYABLE,
    invulnerable(FRIENDLY_CREATURES & READY & HOLDING_AEMBER),
    fate=as_player(OPPONENT, put_into_play(SELF)),
)
card("sedimentary-nap", play=shuffle_in(one(CREATURES)), fate=shuffle_in(one(most_powerful(FRIENDLY_CREATURES))))
card(
    "spendthrift",
    play=return_to_supply(AEMBER_ON, one(CREATURES)) >> exalt(IT),
    fate=take_aember(AEMBER_ON, ENEMY_CREATURES, to=OPPONENT),
)
card(
    "too-low",
    play=choose(ENEMY_CREATURES, destroy(CREATURES & having(power_of(IT) > POWER))),
    fate=destroy(least_powerful(FRIENDLY_CREATURES)),
)
card("vesuvius-dome", action=return_to_supply(AEMBER_ON, CREATURES) >> destroy(CREATURES) >> DESTROY_SELF)
