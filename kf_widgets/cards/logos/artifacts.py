from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("anomaly-exploiter", action=destroy(one(CREATURES & DAMAGED)))
card("chaos-portal", action=choose_house(reveal(TOP_CARD) >> when(exists(IT & OF_THAT_HOUSE), play(IT))))


def _one_of_each_discarded_house(context: Context) -> list[Card]:
    victims: list[Card] = []
    for discarded in context.done_to:
        fitting = [each for each in of_house(discarded.house).find(context) if each not in victims]
        victims += pick_cards(context, fitting, 1, 1)
    return victims


card(
    "crazy-killing-machine",
    action=discard(top_of_deck(1, EACH_PLAYER))
    >> destroy(Pick(_one_of_each_discarded_house, "one_of_each_house"))
    >> when(THAT_MANY < 2, DESTROY_SELF),
)
card("fetchdrones", action=discard(top_of_deck(2)) >> repeat(count(THOSE & LOGOS), capture(2, one(FRIENDLY_CREATURES))))
card("library-of-babble", action=draw(1))
card("memory-chip", after_you_choose("logos", archive(one(HAND))))
card("mobius-scroll", action=archive(SELF) >> archive(up_to(2, HAND)))
card("pocket-universe", constant("spendable", SELF), action=store_aember(1))

_IN_ITS_LINE = such_that(
    "in_its_line",
    lambda context, card: any(context.state.in_play[it] == context.state.in_play[card] for it in context.it),
)
card("quantum-fingertrap", action=swap(one(CREATURES), one((CREATURES & _IN_ITS_LINE) - IT)))

card(
    "redacted",
    after_you_choose(
        "logos", place_aember(1, SELF) >> when(sum_of(AEMBER_ON, SELF) >= 4, DESTROY_SELF >> forge_for_free())
    ),
)
card("scientifical-hack", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY & ARTIFACTS)))
card("seismo-entangler", action=choose_house(on_their_next_turn(cannot_reap(CREATURES & OF_THAT_HOUSE))))
card("shard-of-knowledge", action=draw(SHARDS))

_BOXED = found_by("boxed", lambda context: context.source.lasting.cards if context.source.lasting else ())


@verb
def _keep_track(context: Context, release: ConstantAbility) -> None:
    """Tie the ability to the creature just purged, for as long as it takes."""
    set_up_lasting(context, release, "no_end", tuple(context.done_to))


card(
    "spangler-box",
    action=purge(one(CREATURES))
    >> if_you_do(
        _keep_track(when_this_leaves_play(put_into_play(_BOXED & pile("purged", EACH_PLAYER), for_owner=True)))
        >> take_control(SELF, OPPONENT)
    ),
)
card("spectral-tunneler", action=choose(CREATURES, then=this_turn(constant("flank", IT), gets(IT, reap=draw(1)))))
card("strange-gizmo", after_forging(YOU, destroy(CREATURES | ARTIFACTS)))
card("the-howling-pit", refills(1, EACH_PLAYER))
