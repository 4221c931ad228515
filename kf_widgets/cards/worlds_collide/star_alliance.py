from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Context, Effect
from kf_widgets.engine.vocabulary import *

card("aembertracker", play=deal(2, ENEMY_CREATURES & HOLDING_AEMBER, ignore_armor=True))
card("armsmaster-molina", hazardous(3), gets(NEIGHBORS, hazardous(3)))
card(
    "book-of-leq",
    action=reveal(TOP_CARD)
    >> when(exists(IT - STAR_ALLIANCE), with_house_of(IT, activate_that_house()), end_your_turn()),
)
card("calv-1n", playable_as_upgrade(gets(HOST, fight_reap=draw(1))), fight_reap=draw(1))
card("captain-val-jericho", as_long_as(exists(SELF & IN_THE_CENTER), may_play_one(~OF_ACTIVE_HOUSE)))


def _blaster(officer: str, once_attached: Effect) -> tuple[ConstantAbility, ...]:
    def is_meant(context: Context, card: Card) -> bool:
        """In an officer's own text box, the name means that very creature (ability.self-reference)."""
        return card is context.card if called.test(context, context.card) else called.test(context, card)

    called = named(officer)
    its_officer = CREATURES & such_that("named", is_meant, officer)
    return (
        gets(HOST, fight_reap=may(either(deal(2, one(CREATURES)), attach(ORIGIN, one(its_officer))))),
        after_this_is_attached_to(called, once_attached),
    )


card("chans-blaster", *_blaster("commander-chan", may(use(one(FRIENDLY_CREATURES - IT)))))
card(
    "chief-engineer-walls",
    ELUSIVE,
    play_fight_reap=may(return_to_hand(one(DISCARD & UPGRADES | DISCARD & trait("robot")))),
)
card("cloaking-dongle", gets(HOST | neighbors_of(HOST), ELUSIVE))
card("com-officer-kirby", play_fight_reap=this_turn(may_play_one((ARTIFACTS | UPGRADES | ACTIONS) - STAR_ALLIANCE)))
card("commander-chan", fight_reap=use(one(OTHER & FRIENDLY_CREATURES)))
card("crash-muldoon", DEPLOY, ENTERS_READY, action=use(one(FRIENDLY & NEIGHBORS - STAR_ALLIANCE)))
card("cxo-taber", fight_reap=this_turn(may_play_or_use_one(~STAR_ALLIANCE)))
card(
    "disruption-field",
    keys_cost(own_counters("disruption"), OPPONENT),
    gets(HOST, fight_reap=put_counter("disruption", ORIGIN)),
)
card("doctor-driscoll", ELUSIVE, action=heal(2, one(CREATURES)) >> gain(THAT_MANY))
card("encounter-suit", after("before_action_resolves", ward(HOST)))
card("explo-rover", SKIRMISH, playable_as_upgrade(gets(HOST, SKIRMISH)))
card("first-officer-frane", play_fight_reap=capture(1, one(FRIENDLY_CREATURES)))
card("force-field", gets(HOST, reap=ward(SELF)))
card("forging-an-alliance", play=forge(7 - houses_among(IN_PLAY).at_most(6)))
card("franes-blaster", *_blaster("first-officer-frane", take_aember(AEMBER_ON, IT)))
_HOUSES_IN_PLAY = houses_among(CREATURES)
card(
    "galactic-census",
    play=when(_HOUSES_IN_PLAY >= 6, gain(3), when(_HOUSES_IN_PLAY >= 5, gain(2), when(_HOUSES_IN_PLAY >= 3, gain(1)))),
)
card("garcias-blaster", *_blaster("sensor-chief-garcia", steal(1)))
card(
    "general-order-24",
    at_start_of_each_turn(
        as_player(
            THAT_PLAYER,
            when(
                exists(FRIENDLY_CREATURES),
                choose(FRIENDLY_CREATURES, destroy(CREATURES & sharing("house", IT))),
                DESTROY_SELF,
            ),
        )
    ),
)
card("helmsman-spears", fight_reap=discard(any_number(HAND)) >> draw(THAT_MANY))
card("information-officer-gray", play_fight_reap=may(reveal(one(HAND - STAR_ALLIANCE))) >> if_you_do(archive(IT)))
card("ingrams-blaster", *_blaster("medic-ingram", fully_heal(one(CREATURES))))
card("khrkhars-blaster", *_blaster("lieutenant-khrkhar", ward(IT)))
card("kirbys-blaster", *_blaster("com-officer-kirby", draw(2)))
card("lay-of-the-land", play=look_at(top_of_deck(3)) >> put_on_deck(LOOKED_AT) >> draw(1))
card("lieutenant-khrkhar", TAUNT, hazardous(3))
card("light-of-the-archons", gets(HOST, power=count(upgrades_on(HOST)), armor=count(upgrades_on(HOST))))
card("medic-ingram", play_fight_reap=may(heal(3, one(CREATURES)) >> ward(IT)))
card("molinas-blaster", *_blaster("armsmaster-molina", may(deal(3, one(CREATURES)))))
card("navigator-ali", play_fight_reap=look_at(top_of_deck(3)) >> put_on_deck(LOOKED_AT))
card("nurse-soto", DEPLOY, play_fight_reap=heal(3, NEIGHBORS))
card("operations-officer-yshi", TAUNT, gets(NEIGHBORS, fight_reap=capture(1)))
card("peace-accord", after_fighting(CREATURES, lose(4, ACTIVE_PLAYER) >> DESTROY_SELF), play=gain(2, EACH_PLAYER))
card("plasma-nozzle", gets(HOST, before_fight=deal(2, FOE, splash=2)))
card("psionic-officer-lang", after_reaping(ENEMY_CREATURES, archive(TOP_CARD)))
card("qincans-blaster", *_blaster("sci-officer-qincan", may(archive(one(CREATURES)))))
card("quadracorder", keys_cost(houses_among(FRIENDLY_CREATURES).at_most(3), OPPONENT))
card(
    "quintrino-flux",
    play=holding(
        one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES), destroy(CREATURES & sharing("power", CREATURES & PICKED))
    ),
)
card("quixxle-stone", cannot_play(players_who(CREATURES_AHEAD > 0), CREATURES))
card("red-alert", play=when(OVERWHELMED, deal(CREATURES_BEHIND, ENEMY_CREATURES)))
card("sci-officer-morpheus", play_abilities_resolve_again(CREATURES))
card("sci-officer-qincan", ELUSIVE, after_choosing(None, when(~exists(IN_PLAY & OF_ACTIVE_HOUSE), steal(1))))
card("sensor-chief-garcia", play_fight_reap=on_their_next_turn(keys_cost(2)))
card("special-agent-fingers", ELUSIVE, action=steal(1))
card("stealth-mode", play=on_their_next_turn(cannot_play(OPPONENT, ACTIONS)))
card("stunner", gets(HOST, fight_reap=may(stun(one(CREATURES)))))
card("tachyon-pulse", play=destroy(ARTIFACTS) >> exhaust(CREATURES & UPGRADED))
card("tactical-officer-moon", assault(2), play=may(either(rearrange(FRIENDLY_CREATURES), rearrange(ENEMY_CREATURES))))
card("techivore-pulpate", after_choosing(None, destroy(ARTIFACTS & OF_ACTIVE_HOUSE)))
card("transporter-platform", action=return_to_hand(with_upgrades(one(FRIENDLY_CREATURES))))
card("uncharted-lands", gets(CREATURES & STAR_ALLIANCE, reap=take_aember(1, ORIGIN)), play=place_aember(6, SELF))
card("united-action", ALPHA, play=this_turn(may_play(sharing("house", IN_PLAY & FRIENDLY)), cannot_use(ANY_CARD)))
card("universal-translator", gets(HOST, fight_reap=use(one(FRIENDLY_CREATURES - STAR_ALLIANCE))))
card("walls-blaster", *_blaster("chief-engineer-walls", stun(spread(count(upgrades_on(IT)), CREATURES))))
card("we-can-all-win", play=until_end_of_your_next_turn(keys_cost(-2)))
card("xenotraining", play=capture(1, spread(houses_among(FRIENDLY_CREATURES), FRIENDLY_CREATURES)))
card("zap", play=deal(1, spread(houses_among(CREATURES), CREATURES)))
