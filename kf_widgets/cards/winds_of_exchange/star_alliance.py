from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("aemberling", cannot_reap(SELF), spent_as_aember())
card("b0-t", action=use(one(FRIENDLY_CREATURES - STAR_ALLIANCE)))
card("badge-of-unity", also_belongs_to(HOST, "star-alliance"))
card("cadet", destroyed=ready(one(most_powerful(NEIGHBORS))))
card(
    "camaraderie",
    play=exhaust(one(FRIENDLY_CREATURES & STAR_ALLIANCE))
    >> if_you_do(draw(2 * count(neighbors_of(IT) - STAR_ALLIANCE))),
)
card("collector-boren", after_attaching_to(SELF, ready(SELF)), play=return_to_hand(one(DISCARD & UPGRADES)))
card("cpo-zytar", enhance("damage", "draw", "draw"))
card("cultural-exchange", play=return_to_hand(THEIR_ARCHIVES))
card("echo-reflector", gets(HOST, keys_cost(3, OPPONENT)))
card("explorer", reap=look_at(TOP_CARD) >> may(discard(IT)))
card("fof-transponder", gets(HOST, destroyed=make_token() >> attach(ORIGIN, IT)))
card("friendly-guide", ELUSIVE, after_using(NEIGHBORS, when(exists(SELF & READY), may(use(SELF))), by=YOU))
card("future-booster", omni=look_at(TOP_CARD) >> may(put_on_bottom(IT)))
card("ganymede-outpost", action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(archive(several(2, HAND))))
card("grunt-work", play=look_at(top_of_deck(3)) >> put_on_deck(LOOKED_AT) >> make_token())
card(
    "mirror-shell",
    gets(HOST, fight_reap=copying(SELF, this_turn(are_its_copies(FRIENDLY & TOKEN_CREATURES)))),
    play=make_token(),
)
card("near-future-lens", constant("top_card_shown", players=YOU), omni=play(TOP_CARD))
card("norbyns-cavern", gets(FRIENDLY_CREATURES & named("aemberling"), SKIRMISH, power=3))
card("photon-blast", play=deal(2, one(CREATURES), splash=1) >> when(exists(DESTROYED_THIS_WAY), make_token()))


@verb
def _stand_up_on_the_right(context: Context) -> None:
    """The upgrade stays in play, as the creature that it is."""
    state, upgrade = context.state, context.source.origin
    if state.zone(upgrade) == "upgrades":
        (creature,) = upgrade.physical
        state.remove(upgrade)
        state.find_afresh(creature)
        state.put(creature, context.you, "battleline")
        for name, holders in state.tokens.items():
            state.set_tokens(name, creature, holders.get(upgrade, 0))
            state.set_tokens(name, upgrade, 0)
        state.set_control_effects(creature, (ControlEffect(context.you, None),))
        context.run.tell("changed_type", "upgrade.creature", context.you, (creature,), detail="creature")


card("pupgrade", playable_as_upgrade(gets(HOST, power=3, destroyed=_stand_up_on_the_right())))
card("pyr-0", splash_attack(3), playable_as_upgrade(gets(HOST, splash_attack(3))))
card(
    "quintrino-warp",
    play=holding(one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES), destroy(CREATURES & sharing("house", PICKED)))
    >> gain_chains(1),
)
card("recorded-history", play=reveal(all_different("house", 3, HAND, or_fewer=True)) >> archive(IT))
card("recruiting-station", omni=choose_house(discard(TOP_CARD) >> when(exists(THOSE & OF_THAT_HOUSE), make_token())))
card("rogue-operation", play=discard(top_of_deck(2)) >> steal(houses_among(THOSE)))
card("scout-chief-korijir", play=make_token(), fight_reap=make_token())
card(
    "shakedown-sullivan",
    reap=choose(
        CREATURES,
        discard(top_of_deck(1, ITS_CONTROLLER))
        >> when(exists(THOSE & sharing("house", IT)), gain(1, ITS_CONTROLLER), destroy(IT)),
    ),
)
card("specialist-guthrak", SKIRMISH, fight_reap=capture(1, times=houses_among(SELF | NEIGHBORS)))


def _stands_between_two_other_houses(context: Context, creature: Card) -> bool:
    allies = (~STAR_ALLIANCE).among(context, stats.neighbors(context.state, creature))
    return len(allies) == 2 and len({house for each in allies for house in stats.houses(context.state, each)}) >= 2


card(
    "stronger-together",
    play=ready(CREATURES & STAR_ALLIANCE & such_that("between_two_other_houses", _stands_between_two_other_houses)),
)
card("sv3-lander", play=make_token(), omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY & TOKEN_CREATURES)))
card("teamwork", play=make_token() >> when(OVERWHELMED, archive(SELF)))
card("temporal-purge", play=flip_face_up(TOKEN_CREATURES))
card("uplink", gets(HOST, action=make_token(count(NEIGHBORS - STAR_ALLIANCE))))
