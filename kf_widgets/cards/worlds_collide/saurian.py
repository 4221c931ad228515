from kf_widgets.cards.library import card
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import battleline
from kf_widgets.engine.sources import face
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("ancient-power", play=ward(FRIENDLY_CREATURES & HOLDING_AEMBER))
card("auto-legionary", action=animate(becomes(SELF, "creature", VERSATILE, power=5), belongs_to_every_house(SELF)))
card("axiom-of-grisk", play=ward(one(CREATURES)) >> destroy(CREATURES - HOLDING_AEMBER) >> gain_chains(2))
card("brutodon-auxiliary", TAUNT, hazardous(2))
card("centurion-stenopius", gets(SELF, power=3 * AEMBER_ON), play_fight_reap=may(exalt(SELF)))
card("chant-of-hubris", play=move_aember(1, one(CREATURES), one(CREATURES - IT)))
card(
    "cincinnatus-rex",
    destroyed_if(~exists(ENEMY_CREATURES)),
    fight=may(exalt(SELF)) >> if_you_do(ready(OTHER & FRIENDLY)),
)
card(
    "city-gates",
    action=choose(
        FRIENDLY_CREATURES, when(exists(IT & trait("dinosaur")), capture(2, IT), capture(1, IT)), to="capture"
    ),
)
card("city-state-interest", play=capture(1, FRIENDLY_CREATURES))
card("crassosaurus", ELUSIVE, play=capture_from_either(10) >> when(sum_of(AEMBER_ON, SELF) < 10, purge(SELF)))
card("diplo-macy", ALPHA, play=until_your_next_turn(gets(CREATURES, before_fight=exalt(SELF))))
card("draco-praeco", reap=may(exalt(SELF)) >> if_you_do(choose_house(enrage(CREATURES & OF_THAT_HOUSE))))
card("exile", play=take_control(one(FRIENDLY_CREATURES), OPPONENT))
card("favor-of-rex", play=resolve_ability("play", one(CREATURES)))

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


def _has_kin_in_line(context: Context, creature: Card) -> bool:
    state = context.state
    others = (each for each in battleline.line_of(state, creature) if each is not creature)
    return any(name in face(state, each).traits for each in others for name in face(state, creature).traits)


card("good-of-the-many", play=destroy(CREATURES - such_that("with_kin_in_line", _has_kin_in_line)))
card("grimlocus-dux", TAUNT, play=exalt(SELF, times=2))
card("imperial-forge", play=forge(8 - sum_of(AEMBER_ON, FRIENDLY_CREATURES)))
card("imperial-road", omni=play(one(HAND & CREATURES & SAURIAN), arriving="stunned"))
card("imperial-scutum", gets(HOST, armor=2, destroyed=return_to_supply(AEMBER_ON)))
card("imperium", play=ward(several(2, FRIENDLY_CREATURES)))
card("kompsos-haruspex", doubles_as(FRIENDLY_CREATURES, "play", "reap"))
card(
    "legatus-raptor",
    fight=may(exalt(SELF)) >> if_you_do(choose(OTHER & FRIENDLY_CREATURES, ready(IT) >> use(IT), to="ready_and_use")),
)
card("library-of-polliasaurus", action=take_aember(1, one(FRIENDLY_CREATURES & HOLDING_AEMBER)))
card(
    "livia-the-elder",
    reap=may(exalt(SELF))
    >> if_you_do(
        this_turn(doubles_as(FRIENDLY_CREATURES, "fight", "reap"), doubles_as(FRIENDLY_CREATURES, "reap", "fight"))
    ),
)
card("odoac-the-patrician", as_long_as(exists(SELF & HOLDING_AEMBER), cannot_steal()), play=capture(1))
card(
    "orator-hissaro",
    DEPLOY,
    play=ready(NEIGHBORS) >> exalt(NEIGHBORS) >> for_each(THOSE, this_turn(belongs_to(IT, "saurian"))),
)
card("paraguardian", reap=may(exalt(SELF)) >> if_you_do(ward(NEIGHBORS)))
card(
    "phalanx-strike",
    play=repeat_once(deal(count(FRIENDLY_CREATURES), one(CREATURES)), may(exalt(one(FRIENDLY_CREATURES)))),
)
card(
    "philophosaurus",
    reap=may(
        look_at(top_of_deck(3)) >> archive(one(LOOKED_AT)) >> return_to_hand(one(LOOKED_AT)) >> discard(one(LOOKED_AT))
    ),
)
card("praefectus-ludo", gets(OTHER & FRIENDLY_CREATURES, destroyed=return_to_supply(AEMBER_ON)))
card("primus-unguis", gets(FRIENDLY_CREATURES, power=2 * sum_of(AEMBER_ON, SELF)), reap=exalt(SELF))
card("questor-jarta", ELUSIVE, reap=may(exalt(SELF)) >> if_you_do(gain(1)))
card("regrettable-meteor", play=destroy(CREATURES & trait("dinosaur") | CREATURES & having(POWER >= 6)))
card(
    "rhetor-gallim",
    play=on_their_next_turn(keys_cost(3, OPPONENT)),
    reap=may(exalt(SELF)) >> if_you_do(on_their_next_turn(keys_cost(3, OPPONENT))),
)
card(
    "saurus-rex",
    fight_reap=when(
        exists(SELF & IN_THE_CENTER),
        may(exalt(SELF)) >> if_you_do(search_for(up_to(1, DECK & SAURIAN)) >> return_to_hand(IT)),
    ),
)
card("saury-about-that", play=destroy(one(CREATURES)) >> gain(1, ITS_CONTROLLER))
card("senator-bracchus", spendable(FRIENDLY_CREATURES), fight_reap=exalt(SELF))
card("senator-shrix", spendable(SELF), play_reap=may(exalt(SELF)))
card("sic-semper-tyrannosaurus", play=take_aember(AEMBER_ON, one(most_powerful(CREATURES))) >> destroy(IT))
card("sow-salt", ALPHA, play=until_your_next_turn(cannot_reap(CREATURES)))
card("spartasaur", after_destruction(FRIENDLY_CREATURES, destroy(CREATURES - trait("dinosaur"))), fight=gain(2))
card("stomp", play=deal(5, one(CREATURES)) >> when(IT_IS_DESTROYED, exalt(one(FRIENDLY_CREATURES))))
card("terrordactyl", ENTERS_STUNNED, deals_in_fights(4), before_fight=deal(4, neighbors_of(FOE)))
card(
    "tertiate",
    play=destroy(
        several(third(count(ENEMY_CREATURES), up=True), ENEMY_CREATURES)
        | several(third(count(FRIENDLY_CREATURES), up=True), FRIENDLY_CREATURES)
    ),
)
card("the-callipygian-ideal", gets(HOST, spendable(SELF)), play=exalt(HOST))
card(
    "the-colosseum",
    after_destruction_in_a_fight(ENEMY_CREATURES, put_counter("glory", SELF)),
    omni=when(own_counters("glory") >= 6, remove_counters("glory", SELF, 6) >> forge()),
)
card("the-golden-spiral", action=exalt(one(FRIENDLY_CREATURES)) >> ready(IT) >> use(IT))
card("thero-centurion", play_fight=capture(1))
card("tribune-pompitus", gets(FRIENDLY_CREATURES, power=2 * AEMBER_ON), before_fight=may(exalt(SELF)))
card("tribute", play=repeat_once(capture(2, one(most_powerful(FRIENDLY_CREATURES))), may(exalt(IT))))
card("tricerian-legionary", TAUNT, play=ward(one(FRIENDLY_CREATURES)))
card(
    "triumph",
    play=when(
        ~exists(ENEMY_CREATURES),
        exalt(FRIENDLY_CREATURES) >> if_you_do(when(count(FRIENDLY_CREATURES) >= 6, forge_for_free())),
    ),
)
