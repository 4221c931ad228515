from kf_widgets.cards.library import card
from kf_widgets.engine import timing
from kf_widgets.engine.rules import battleline, upgrades
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("prospector", destroyed=draw(1))
card("gezdrutyo-the-arcane", action=steal(2) >> flip_face_down(SELF))
card(
    "corner-the-market",
    play=on_their_next_turn(cannot_play(OPPONENT), after_discarding(OPPONENT, may(archive(IT & THEIR_DISCARD)))),
)
card("cursed-relic", enhance(*["aember"] * 6), UNPLAYABLE, KEPT_IN_HAND)
card("scrapscrounger", reap=swap_with_hand(one(DISCARD & ARTIFACTS), one(HAND)))
card("shrewd-investor", ELUSIVE, play=may(gain(1, OPPONENT) >> capture(4)))


@replacement
def _never_arrive(context: Context) -> None:
    context.run.tell("gain_replaced", "effect.replacement", context.player, (context.card,), context.done)


card(
    "staff-up",
    play=this_turn(instead_of("gaining_aember", _never_arrive() >> repeat(THAT_MANY, make_token()), players=YOU)),
)
card("exchange-program", play=swap_control(one(FRIENDLY_CREATURES & ON_FLANK), one(ENEMY_CREATURES & ON_FLANK)))
card("shizyoku-swopper", fight=swap_control(SELF, FOE))
card("uncommon-currency", action=swap_control(SELF, one(ENEMY & ARTIFACTS)))
card("freelancer", at_start_of_each_turn(take_control(HOST, THAT_PLAYER)), gets(HOST, VERSATILE))
card("niffle-paw", gets(HOST, reap=DESTROY_SELF >> attach(ORIGIN, one(OTHER & CREATURES))))
card("strange-shell", cannot_fight(SELF), cannot_reap(SELF), action=return_to_hand(SELF))
_STRANGE_SHELLS = FRIENDLY_CREATURES & named("strange-shell")
card("molluscaller", reap=this_turn(gets(_STRANGE_SHELLS, power=3), blank(_STRANGE_SHELLS)))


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
card("puzzling-trinket", enhance("aember", "aember"), may_resolve_icon_as("capture", "damage", "draw", of="aember"))
