from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("amphora-captura", enhance("aember", "aember", "damage", "damage", "draw", "draw"), may_resolve_icon_as("capture"))
card("beware-the-ides", play=deal(23, one(CREATURES & IN_THE_CENTER)))
card(
    "blast-from-the-past",
    play=exalt(one(FRIENDLY_CREATURES))
    >> archive(one(DISCARD & CREATURES & SAURIAN))
    >> if_you_do(deal(power_of(THOSE), one(ENEMY_CREATURES))),
)
card("charybdis", gets(ENEMY_CREATURES, before_fight=lose(1)))
card("citizen-shrix", play_reap=exalt(SELF) >> steal(1))
card("consul-primus", enhance("capture"), reap=move_aember(1, one(CREATURES), one(CREATURES - IT)))
card("cornicen-octavia", action=capture(2))
card("crystal-surge", play=exalt(CREATURES & trait("mutant")))
card(
    "curia-saurus",
    gets(CREATURES & HOLDING_AEMBER, destroyed=move_aember(1, SELF, one(most_powerful(ENEMY_CREATURES)))),
)
card("curse-of-vanity", play=exalt(one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES)))

_EXALT_TO_STRIKE = may(exalt(SELF)) >> if_you_do(deal(3, one(CREATURES)))
card("daemo-saurus", play=_EXALT_TO_STRIKE, destroyed=steal(1))
card("dark-centurion", enhance("capture", "capture"), action=return_to_supply(1, one(CREATURES)) >> if_you_do(ward(IT)))
card(
    "defense-initiative",
    play=choose(CREATURES, ward(IT) >> may(exalt(IT)) >> if_you_do(ward(neighbors_of(IT))), to="warded"),
)
card(
    "deusillus",
    play=capture(THEIR_AEMBER) >> deal(5, one(ENEMY_CREATURES)),
    fight_reap=return_to_supply(1) >> deal(2, ENEMY_CREATURES),
)
card("dreadbone-decimus", play_fight=may(exalt(SELF) >> destroy(one(CREATURES & having(power_of(SELF) > POWER)))))
card(
    "faust-the-great",
    keys_cost(count(FRIENDLY_CREATURES & HOLDING_AEMBER), OPPONENT),
    play=may(exalt(one(FRIENDLY_CREATURES))),
)
card(
    "forum-of-giants",
    at_start_of_your_turn(
        choose_player(gain(1, THAT_PLAYER), among=players_who(exists(FRIENDLY & most_powerful(CREATURES))))
    ),
)
card("galeatops", deals_in_fights(4))
card("gladiodontus", ENTERS_STUNNED, deals_in_fights(5), fight_reap=when(FIRST_USE, ready(SELF) >> enrage(SELF)))
card("hedonistic-intent", play=exalt(CREATURES & ON_FLANK))
card("high-priest-torvus", reap=may(exalt(SELF)) >> if_you_do(this_turn(once(after_your_action(return_to_hand(IT))))))
card("humble", play=exhaust(one(CREATURES)) >> if_you_do(return_to_supply(3, IT)))
card(
    "legions-march",
    play=this_turn(after_using(CREATURES & trait("dinosaur"), deal(1, CREATURES - trait("dinosaur")), YOU)),
)
card("lyco-saurus", SKIRMISH, play=_EXALT_TO_STRIKE)
card(
    "monument-to-faust",
    action=when(
        exists(DISCARD & named("faust-the-great")), on_their_next_turn(keys_cost(2)), on_their_next_turn(keys_cost(1))
    ),
)
card(
    "monument-to-ludo",
    action=when(
        exists(DISCARD & named("praefectus-ludo")),
        return_to_supply(2, one(CREATURES)),
        return_to_supply(1, one(CREATURES)),
    ),
)
card(
    "monument-to-octavia",
    action=when(
        exists(DISCARD & named("cornicen-octavia")),
        capture(2, one(FRIENDLY_CREATURES)),
        capture(1, one(FRIENDLY_CREATURES)),
    ),
)
card(
    "monument-to-primus",
    action=when(
        exists(DISCARD & named("consul-primus")),
        move_aember(1, one(CREATURES), one(CREATURES - IT)),
        move_aember(1, one(FRIENDLY_CREATURES), one(FRIENDLY_CREATURES - IT)),
    ),
)
card(
    "monument-to-shrix",
    spendable(SELF),
    action=when(
        exists(DISCARD & named("citizen-shrix")), choose_player(store_aember(1, whose=THAT_PLAYER)), store_aember(1)
    ),
)
card(
    "nerotaurus",
    fight=on_their_next_turn(cannot_reap(ENEMY_CREATURES)),
    reap=on_their_next_turn(cannot_fight(ENEMY_CREATURES)),
)
card(
    "optio-gorkus",
    ELUSIVE,
    gets(NEIGHBORS, destroyed=move_aember(AEMBER_ON, SELF, one(NEIGHBORS & named("optio-gorkus")))),
)
card("patronage", play=take_aember(half(AEMBER_ON, up=True), one(CREATURES)) >> take_aember(AEMBER_ON, IT, to=OPPONENT))
card("sacro-saurus", play=_EXALT_TO_STRIKE)
card("sagittariis-gaze", enhance("damage"), play=exalt(one(CREATURES & DAMAGED)))

_HATCHLINGS = THOSE & CREATURES & SAURIAN
card(
    "saurian-egg",
    cannot_fight(SELF),
    cannot_reap(SELF),
    omni=discard(top_of_deck(2))
    >> when(
        exists(_HATCHLINGS),
        put_into_play(_HATCHLINGS, arriving="ready", in_any_order=True) >> add_power_counters(3, THOSE) >> DESTROY_SELF,
    ),
)
card("scylla", gets(ENEMY_CREATURES, reap=deal(4, SELF)))
card("senator-quintina", after_reaping(CREATURES, exalt(IT)))
card("siren-horn", gets(HOST, before_fight=move_aember(1, SELF, FOE)))
card("spoils-of-battle", play=capture(1, one(FRIENDLY_CREATURES)) >> capture(1, CREATURES & HOLDING_AEMBER))
card("techno-saurus", play=_EXALT_TO_STRIKE, reap=discard(one(HAND)) >> if_you_do(draw(1)))
card("umbra-saurus", ELUSIVE, play=_EXALT_TO_STRIKE)
card(
    "xeno-saurus",
    play=_EXALT_TO_STRIKE,
    fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)),
)
