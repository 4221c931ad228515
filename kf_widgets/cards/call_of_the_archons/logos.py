from kf_widgets.cards.library import card
from kf_widgets.engine import stats, timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

# Actions


card(
    "bouncing-deathquark",
    play=repeat_while(
        destroy(one(ENEMY_CREATURES) | one(FRIENDLY_CREATURES)),
        exists(ENEMY_CREATURES) & exists(FRIENDLY_CREATURES) & YOU_WISH,
    ),
)

card("dimension-door", play=this_turn(instead_of("reaping_aember", steal(1), players=YOU)))
card("effervescent-principle", play=as_player(EACH_PLAYER, lose(YOUR_AEMBER // 2)) >> gain_chains(1))
card("foggify", play=on_their_next_turn(cannot_fight(ENEMY_CREATURES)))
card("help-from-future-self", play=search(up_to(1, (DECK | DISCARD) & named("timetraveller"))) >> shuffle_in(DISCARD))
card("interdimensional-graft", play=on_their_next_turn(after_forging(OPPONENT, pay(THEIR_AEMBER, OPPONENT))))
card("knowledge-is-power", play=either(archive(one(HAND)), gain(count(ARCHIVES))))
card("labwork", play=archive(one(HAND)))
card("library-access", play=this_turn(after_playing(OTHER, draw(1))) >> purge(SELF))
card("neuro-syphon", play=when(THEY_HAVE_MORE, steal(1) >> draw(1)))
card("phase-shift", play=this_turn(may_play_one(~LOGOS)))


@verb
def _bolt(context: Context, first: Cards, *amounts: int) -> None:
    """Each amount hits the next creature along the line, all at once."""
    context.verb = "deal"
    struck = targets_in_play(context, first)
    while struck and len(struck) < len(amounts):
        onward = [each for each in stats.neighbors(context.state, struck[-1]) if each not in struck]
        if not onward:
            break
        struck += pick_cards(context, onward, 1, 1)
    deal_at_once(context, dict(zip(struck, amounts, strict=False)))


card("positron-bolt", play=_bolt(one(CREATURES & ON_FLANK), 3, 2, 1))

card("random-access-archives", play=archive(TOP_CARD))
card("remote-access", play=use(one(ENEMY & ARTIFACTS)))


card("reverse-time", play=swap_deck_and_discard() >> shuffle_deck())

card("scrambler-storm", play=on_their_next_turn(cannot_play(OPPONENT, ACTIONS)))
card("sloppy-labwork", play=archive(one(HAND)) >> discard(one(HAND)))
card("twin-bolt-emission", play=deal(2, several(2, CREATURES)))
card("wild-wormhole", play=play(TOP_CARD))

# Artifacts

card("anomaly-exploiter", action=destroy(one(CREATURES & DAMAGED)))
card("chaos-portal", action=choose_house(reveal(TOP_CARD) >> when(exists(IT & OF_THAT_HOUSE), play(IT))))


def _one_of_each_discarded_house(context: Context) -> list[Card]:
    state, victims = context.state, list[Card]()
    for discarded in context.done_to:
        left = (each for each in state.table() if each not in victims)
        fitting = [each for each in left if not set(discarded.houses).isdisjoint(stats.houses(state, each))]
        victims += pick_cards(context, fitting, 1, 1)
    return victims


card(
    "crazy-killing-machine",
    action=discard(top_of_deck(1, EACH_PLAYER))
    >> destroy(Pick(_one_of_each_discarded_house, "one_of_each_house"))
    >> when(THAT_MANY < 2, DESTROY_SELF),
)

card("library-of-babble", action=draw(1))
card("mobius-scroll", action=archive(SELF) >> archive(up_to(2, HAND)))
card("pocket-universe", constant("spendable", SELF), action=store_aember(1))

card(
    "spangler-box",
    action=purge(one(CREATURES))
    >> if_you_do(
        keep_track(when_this_leaves_play(put_into_play(BOXED & pile("purged", EACH_PLAYER), for_owner=True)))
        >> take_control(SELF, OPPONENT)
    ),
)

card("spectral-tunneler", action=choose(CREATURES, then=this_turn(constant("flank", IT), gets(IT, reap=draw(1)))))
card("strange-gizmo", after_forging(YOU, destroy(CREATURES | ARTIFACTS)))
card("the-howling-pit", refills(1, EACH_PLAYER))

# Creatures

card("batdrone", SKIRMISH, fight=steal(1))
card("brain-eater", destroys_foe=draw(1))
card("dextre", play=capture(1), destroyed=put_on_deck(SELF))
card("doc-bookton", reap=draw(1))
card("dr-escotera", play=gain(THEIR_KEYS))
card("dysania", play=discard(THEIR_ARCHIVES) >> gain(THAT_MANY))
card("ganymede-archivist", reap=archive(one(HAND)))
card("harland-mindlock", play=take_control(one(ENEMY_CREATURES & ON_FLANK), while_in_play=True))
card("mother", refills(1, YOU))
card(
    "neutron-shark",
    play_fight_reap=repeat_while(destroy(one(ENEMY) | one(FRIENDLY)) >> discard(TOP_CARD), exists(THOSE - LOGOS)),
)
card("novu-archaeologist", action=archive(one(DISCARD)))
card("ozmo-martianologist", ELUSIVE, fight_reap=either(heal(3, one(CREATURES & MARS)), stun(one(CREATURES & MARS))))
card("psychic-bug", play_reap=reveal(THEIR_HAND))
card("quixo-the-adventurer", SKIRMISH, fight=draw(1))


@verb
def _borrow_reap_ability(context: Context, cards: Cards) -> None:
    run = context.run
    for lender in targets_in_play(context, cards):
        if offered := borrowable(context, "reap", lender):
            timing.resolve(run, run.ask("ability", "ruling.replicator", offered, source=lender))
        else:
            tell_no_target(context)


card("replicator", reap=_borrow_reap_ability(one(OTHER & CREATURES)))

card("research-smoko", destroyed=archive(TOP_CARD))
card("skippy-timehog", play=on_their_next_turn(cannot_use(ANY_CARD)))
card("timetraveller", play=draw(2), action=shuffle_in(SELF))
card("titan-mechanic", as_long_as(exists(SELF & ON_FLANK), keys_cost(-1)))
card(
    "vespilon-theorist",
    ELUSIVE,
    reap=choose_house(reveal(TOP_CARD) >> when(exists(IT & OF_THAT_HOUSE), archive(IT) >> gain(1), discard(IT))),
)
card("veylan-analyst", after_using(ARTIFACTS, gain(1), by=YOU))

# Upgrades

card("experimental-therapy", gets(HOST, VERSATILE), play=stun(HOST) >> exhaust(HOST))

card("rocket-boots", gets(HOST, fight_reap=when(FIRST_USE, ready(SELF))))

card("transposition-sandals", gets(HOST, action=swap(SELF, one(OTHER & FRIENDLY_CREATURES)) >> this_turn(may_use(IT))))
