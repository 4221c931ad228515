from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "epic-quest",
    play=archive(FRIENDLY_CREATURES & trait("knight")),
    omni=when(times("played", house="sanctum") >= 7, DESTROY_SELF >> forge_for_free()),
)
card("eye-of-judgment", action=purge(one(EITHER_DISCARD & CREATURES)))
card("gorm-of-omm", omni=DESTROY_SELF >> destroy(one(ARTIFACTS)))
card("haedroths-wall", gets(FRIENDLY_CREATURES & ON_FLANK, power=2))
card("hallowed-blaster", action=heal(3, one(CREATURES)))
card("hallowed-shield", action=this_turn(invulnerable(one(CREATURES))))
card("potion-of-invulnerability", omni=DESTROY_SELF >> this_turn(invulnerable(FRIENDLY_CREATURES)))
card("proclamation-346e", as_long_as(houses_among(ENEMY_CREATURES) < 3, keys_cost(2, OPPONENT)))
card("round-table", gets(FRIENDLY_CREATURES & trait("knight"), TAUNT, power=1))
card("shard-of-hope", action=capture(1, spread(SHARDS, FRIENDLY_CREATURES)))
card("sigil-of-brotherhood", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY_CREATURES & SANCTUM)))
card("whispering-reliquary", action=return_to_hand(one(ARTIFACTS)))
