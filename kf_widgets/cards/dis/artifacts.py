from kf_widgets.cards.library import card
from kf_widgets.engine.rules import aember
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("annihilation-ritual", constant("purged_instead", CREATURES))
card("dominator-bauble", action=use(one(FRIENDLY_CREATURES)))
card("key-to-dis", omni=DESTROY_SELF >> destroy(CREATURES))
card("lash-of-broken-dreams", action=on_their_next_turn(keys_cost(3)))
card("library-of-the-damned", action=archive(one(HAND)))
card("lifeward", omni=DESTROY_SELF >> on_their_next_turn(cannot_play(OPPONENT, CREATURES)))
card("orb-of-invidius", after_reaping(CREATURES, stun(IT)))
card(
    "sacrificial-altar",
    action=purge(one(FRIENDLY_CREATURES & trait("human"))) >> if_you_do(play(one(DISCARD & CREATURES))),
)
card("screaming-cave", action=shuffle_in(HAND | DISCARD))
card("shard-of-pain", action=deal(1, spread(SHARDS, ENEMY_CREATURES)))
card("soul-snatcher", after_destruction(CREATURES, gain(1, ITS_OWNER)))

_DOOMED = such_that("doomed", lambda context, card: card in context.state.doom)


@verb
def _doom(context: Context, cards: Cards) -> None:
    for each in targets_in_play(context, cards):
        aember.add_tokens(context.state.doom, each, 1)
        context.run.tell("doomed", "token.other-counters", context.you, (each,))


card("wretched-doll", action=when(exists(_DOOMED), destroy(CREATURES & _DOOMED), _doom(one(CREATURES))))
