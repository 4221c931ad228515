from kf_widgets.cards.library import card
from kf_widgets.engine import timing
from kf_widgets.engine.rules import battleline, upgrades
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("aembitrage", keys_cost(1, YOU), refills(1, YOU))
card("antiquities-dealer", action=when(exists(FRIENDLY & ARTIFACTS), gain(2)))
card("auction-off", play=purge(one(ARTIFACTS)) >> gain(1, ITS_CONTROLLER))
card("avid-collecting", play=return_to_hand(one(FRIENDLY & TOKEN_CREATURES)))
card("belligerent-guard", ENTERS_READY, play=draw(1, OPPONENT))
card("closed-door-negotiation", play=repeat_while(draw(1, OPPONENT) >> steal(1), YOU_DID & THEY_HAVE_MORE))
card("conductor-jarroya", reap=ready(FRIENDLY & ARTIFACTS & trait("buggy")))
card(
    "corner-the-market",
    play=on_their_next_turn(cannot_play(OPPONENT), after_discarding(OPPONENT, may(archive(IT & THEIR_DISCARD)))),
)
card("cursed-relic", enhance(*["aember"] * 6), UNPLAYABLE, KEPT_IN_HAND)
card("diplomat", ELUSIVE, reap=gain(1, EACH_PLAYER))
card("dthoshra-recruiter", reap=make_token())


@verb
def _swap_places_and_burdens(context: Context, partners: Cards) -> None:
    """All at once, so that neither falls while it has the other's damage and not yet its upgrades."""
    run, state, envoy = context.run, context.state, context.card
    for other in targets_in_play(context, partners) if envoy in state.in_play else ():
        battleline.swap(run, envoy, other)
        for name, holders in state.tokens.items():
            for taker, giver in ((envoy, other), (other, envoy)) if name != "exhausted" else ():
                state.set_tokens(name, taker, holders.get(giver, 0))
        run.tell("tokens_swapped", "creature.swap", context.you, (envoy,), other=other)
        hosts = {
            each: host for host, giver in ((envoy, other), (other, envoy)) for each in state.upgrades.get(giver, ())
        }
        for each, host in hosts.items():
            upgrades.attach(run, each, host, state.in_play[each])
        settle(run)
        timing.window(run, *(event for each in hosts for event in upgrades.attachment(state, each)))


card("envoy-of-ekwirre", reap=_swap_places_and_burdens(one(NEIGHBORS)))
card("exchange-program", play=swap_control(one(FRIENDLY_CREATURES & ON_FLANK), one(ENEMY_CREATURES & ON_FLANK)))
card("exo-shell-system", gets(FRIENDLY & TOKEN_CREATURES, ELUSIVE), play=make_token())
card("flea-market", action=look_at(at_random(THEIR_HAND)) >> may(pay(1)) >> if_you_do(play(IT)))
card("forced-retirement", play=destroy(one(CREATURES)) >> if_you_do(gain(1, ITS_CONTROLLER)))
card("freelancer", at_start_of_each_turn(take_control(HOST, THAT_PLAYER)), gets(HOST, VERSATILE))
card("gemcoat-vendor", action=steal(1) >> deal(1, SELF))
card("general-za-orha", SKIRMISH, play=make_token(THEIR_KEYS))
card("generous-offer", play=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(steal(2)))
card("gezdrutyo-the-arcane", action=steal(2) >> flip_face_down(SELF))
card("gezrahi-blacksmith", ELUSIVE, at_start_of_each_turn(as_player(THAT_PLAYER, either(make_token(), draw(1)))))
card("hire-on", play=make_token() >> when(YOUR_AEMBER + THEIR_AEMBER >= 6, archive(SELF)))
card("ikwiji-outpost", action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(draw(3)))
card("insurance-policy", gets(HOST, destroyed=when(~YOUR_TURN, gain(4))), play=lose(1))
card("market-crash", play=destroy(CREATURES - TOKEN_CREATURES) >> gain_chains(2))
card(
    "mass-buyout",
    play=destroy(CREATURES) >> as_player(EACH_PLAYER, gain(half(count(DESTROYED_THIS_WAY & FRIENDLY), up=True))),
)

_STRANGE_SHELLS = FRIENDLY_CREATURES & named("strange-shell")
card("molluscaller", reap=this_turn(gets(_STRANGE_SHELLS, power=3), blank(_STRANGE_SHELLS)))
card("niffle-paw", gets(HOST, reap=DESTROY_SELF >> attach(ORIGIN, one(OTHER & CREATURES))))
card("ornate-talking-tray", omni=DESTROY_SELF >> make_token())
card("outnegotiate", play=choose(THEIR_DISCARD, steal(icons_on(IT, "aember")) >> put_on_bottom(IT)))
card("prospector", destroyed=draw(1))
card("pull-up-stakes", play=shuffle_in(several(2, FRIENDLY_CREATURES)) >> return_to_hand(several(4, ENEMY_CREATURES)))
card("puzzling-trinket", enhance("aember", "aember"), may_resolve_icon_as("capture", "damage", "draw", of="aember"))
card(
    "sandhopper",
    action=return_to_hand(one(FRIENDLY_CREATURES)) >> if_you_do(may(play(one(HAND & CREATURES - EKWIDON)))),
)
card("scrapscrounger", reap=swap_with_hand(one(DISCARD & ARTIFACTS), one(HAND)))
card("shigziso-buggy", action=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(gain(2)))
card("shisnyasi-buggy", action=lose(1) >> if_you_do(draw(3)))
card(
    "shizyoku-buggy", action=reveal(several(2, HAND)) >> when(most_alike("house", IT) >= 2, discard(IT) >> make_token())
)
card("shizyoku-swopper", fight=swap_control(SELF, FOE))
card("shopping-spree", play=discard(HAND) >> draw(THAT_MANY))
card("shrewd-investor", ELUSIVE, play=may(gain(1, OPPONENT)) >> if_you_do(capture(4)))


@replacement
def _never_arrive(context: Context) -> None:
    context.run.tell("gain_replaced", "effect.replacement", context.player, (context.card,), context.done)


card(
    "staff-up",
    play=this_turn(instead_of("gaining_aember", _never_arrive() >> repeat(THAT_MANY, make_token()), players=YOU)),
)
card("steward-su-uzyane", enhance("aember", "aember", "draw"))
card("strange-shell", cannot_fight(SELF), cannot_reap(SELF), action=return_to_hand(SELF))
card(
    "talent-scout",
    VERSATILE,
    play=look_at(THEIR_HAND) >> play(one(LOOKED_AT & CREATURES)) >> take_control(SELF, OPPONENT),
)
card("the-aember-road", omni=put_counter("trade", SELF) >> gain(own_counters("trade")) >> take_control(SELF, OPPONENT))
card("the-old-tinker", ELUSIVE, reap=discard(one(HAND)) >> draw(1))
card("the-visible-hand", play=make_token(2) >> reveal(HAND))
card("token-of-appreciation", play=make_token() >> forge(7 - count(FRIENDLY & TOKEN_CREATURES)))
card("tourist-trap", play=make_token(), action=swap_control(one(FRIENDLY & TOKEN_CREATURES), one(ENEMY_CREATURES)))
card("trade-secrets", play=discard(any_number(HAND & EKWIDON)) >> steal(THAT_MANY))
card("trader", action=steal(1) >> DESTROY_SELF)
card("trading-frenzy", play=capture(3, one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES)))
card("transitory-philosopher", action=steal(count(ENEMY & ARTIFACTS)))
card("tya-arhi-esquire", gets(FRIENDLY_CREATURES - TOKEN_CREATURES, destroyed=make_token()))
card("uncommon-currency", action=swap_control(SELF, one(ENEMY & ARTIFACTS)))
