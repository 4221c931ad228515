from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("customs-office", constant("play_toll", ARTIFACTS, OPPONENT, 1))

_OF_THE_ACTIVE_HOUSE = such_that("active_house", lambda context, card: card.house == context.state.house)


@verb
def _call_off_the_fight(context: Context) -> None:
    if context.state.fight:
        context.state.fight = context.state.fight._replace(cancelled=True)


card(
    "evasion-sigil",
    after(
        "creature_attacks",
        discard(top_of_deck(1, THAT_PLAYER)) >> when(exists(THOSE & _OF_THE_ACTIVE_HOUSE), _call_off_the_fight()),
    ),
)
card("guard-disguise", action=DESTROY_SELF >> when(THEIR_AEMBER <= 3, steal(3)))
card("hideaway-hole", omni=DESTROY_SELF >> until_your_next_turn(gets(FRIENDLY_CREATURES, ELUSIVE)))
card("longfused-mines", omni=DESTROY_SELF >> deal(3, ENEMY_CREATURES - ON_FLANK))
card("masterplan", play=put_under(one(HAND)), omni=play(one(UNDER_IT)) >> DESTROY_SELF)
card("safe-place", constant("spendable", SELF), action=store_aember(1))
card("seeker-needle", action=deal(1, one(CREATURES)) >> when(IT_IS_DESTROYED, gain(1)))
card("shard-of-greed", action=gain(SHARDS))
card("skeleton-key", action=capture(1, one(FRIENDLY_CREATURES)))
card("special-delivery", omni=DESTROY_SELF >> deal(3, one(CREATURES & ON_FLANK)) >> when(IT_IS_DESTROYED, purge(IT)))
card(
    "speed-sigil",
    as_long_as(times("played", EACH_PLAYER, type="creature").equals(0), once(enter_ready(CREATURES, EACH_PLAYER))),
)
card("subtle-maul", action=discard(at_random(THEIR_HAND)))
card("the-sting", constant("skips_forge", players=YOU), constant("takes_spent", players=OPPONENT), action=DESTROY_SELF)
