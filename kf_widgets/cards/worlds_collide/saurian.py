from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("ancient-power", play=ward(FRIENDLY_CREATURES & HOLDING_AEMBER))
card("axiom-of-grisk", play=ward(one(CREATURES)) >> destroy(CREATURES - HOLDING_AEMBER) >> gain_chains(2))

# "You" are the thief. On the victim's turn, the victim's creatures capture from their own side.
_CAPTURED_BY_THE_ACTIVE_PLAYER = when(
    YOUR_TURN,
    capture(1, spread(THAT_MANY, FRIENDLY_CREATURES)),
    capture(1, spread(THAT_MANY, ENEMY_CREATURES), own_side=True),
)
card(
    "gargantodon",
    ENTERS_STUNNED,
    deals_in_fights(4),
    instead_of("stealing_aember", as_player(THAT_PLAYER, _CAPTURED_BY_THE_ACTIVE_PLAYER)),
)
card(
    "philophosaurus",
    reap=may(
        look_at(top_of_deck(3)) >> archive(one(LOOKED_AT)) >> return_to_hand(one(LOOKED_AT)) >> discard(one(LOOKED_AT))
    ),
)
card("chant-of-hubris", play=move_aember(1, one(CREATURES), one(CREATURES - IT)))
card("crassosaurus", ELUSIVE, play=capture_from_either(10) >> when(sum_of(AEMBER_ON, SELF) < 10, purge(SELF)))
card("grimlocus-dux", TAUNT, play=exalt(SELF, times=2))
card("imperial-forge", play=forge(8 - sum_of(AEMBER_ON, FRIENDLY_CREATURES)))
card("imperial-scutum", gets(HOST, armor=2, destroyed=return_to_supply(AEMBER_ON)))
card("odoac-the-patrician", as_long_as(exists(SELF & HOLDING_AEMBER), cannot_steal()), play=capture(1))
card("questor-jarta", ELUSIVE, reap=may(exalt(SELF)) >> if_you_do(gain(1)))
card("senator-bracchus", spendable(FRIENDLY_CREATURES), fight_reap=exalt(SELF))
card("senator-shrix", spendable(SELF), play_reap=may(exalt(SELF)))
card("sic-semper-tyrannosaurus", play=take_aember(AEMBER_ON, one(most_powerful(CREATURES))) >> destroy(IT))
card("the-callipygian-ideal", gets(HOST, spendable(SELF)), play=exalt(HOST))
card("tribute", play=repeat_once(capture(2, one(most_powerful(FRIENDLY_CREATURES))), may(exalt(IT))))
card(
    "triumph",
    play=when(
        ~exists(ENEMY_CREATURES),
        exalt(FRIENDLY_CREATURES) >> if_you_do(when(count(FRIENDLY_CREATURES) >= 6, forge_for_free())),
    ),
)
card(
    "the-colosseum",
    after_destruction_in_a_fight(ENEMY_CREATURES, put_counter("glory", SELF)),
    omni=when(own_counters("glory") >= 6, remove_counters("glory", SELF, 6) >> forge()),
)
card(
    "phalanx-strike",
    play=repeat_once(deal(count(FRIENDLY_CREATURES), one(CREATURES)), may(exalt(one(FRIENDLY_CREATURES)))),
)
card("auto-legionary", action=animate(becomes(SELF, "creature", VERSATILE, power=5), belongs_to_every_house(SELF)))
card("kompsos-haruspex", doubles_as(FRIENDLY_CREATURES, "play", "reap"))
card(
    "livia-the-elder",
    reap=may(exalt(SELF))
    >> if_you_do(
        this_turn(doubles_as(FRIENDLY_CREATURES, "fight", "reap"), doubles_as(FRIENDLY_CREATURES, "reap", "fight"))
    ),
)
card("favor-of-rex", play=resolve_ability("play", one(CREATURES)))
card("imperial-road", omni=play(one(HAND & CREATURES & SAURIAN), arriving="stunned"))
card(
    "orator-hissaro",
    DEPLOY,
    play=ready(NEIGHBORS) >> exalt(NEIGHBORS) >> for_each(NEIGHBORS, this_turn(belongs_to(IT, "saurian"))),
)
