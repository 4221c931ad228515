from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

# Actions


@verb
def _redistribute_aember(context: Context) -> None:
    redistribute(context, "aember", context.you, "aember_moved", "aember.move")


card("equalize", play=as_player(EACH_PLAYER, _redistribute_aember()))

card("free-markets", play=gain((houses_among(IN_PLAY) - count(IN_PLAY & SANCTUM).at_most(1)).at_most(6)))
card(
    "golden-aura", play=choose(CREATURES, then=fully_heal(IT) >> this_turn(belongs_to(IT, "sanctum"), invulnerable(IT)))
)
card("healing-blast", play=fully_heal(one(CREATURES)) >> when(THAT_MANY >= 4, gain(2)))
card("martyrs-end", play=destroy(any_number(FRIENDLY_CREATURES)) >> gain(THAT_MANY))
card("smite", play=ready_and_fight(one(FRIENDLY_CREATURES)) >> deal(2, neighbors_of(FOE)))

# Artifacts

card("eye-of-judgment", action=purge(one(EITHER_DISCARD & CREATURES)))
card("haedroths-wall", gets(FRIENDLY_CREATURES & ON_FLANK, power=2))
card("hallowed-shield", action=this_turn(invulnerable(one(CREATURES))))
card("proclamation-346e", as_long_as(houses_among(ENEMY_CREATURES) < 3, keys_cost(2, OPPONENT)))
card("shard-of-hope", action=capture(1, spread(SHARDS, FRIENDLY_CREATURES)))

# Creatures

card(
    "abond-the-armorsmith",
    gets(OTHER & FRIENDLY_CREATURES, armor=1),
    action=this_turn(gets(OTHER & FRIENDLY_CREATURES, armor=1)),
)
card("anahita-the-trader", reap=take_control(one(FRIENDLY & ARTIFACTS), OPPONENT) >> if_you_do(pay(2, OPPONENT)))
card("aubade-the-grim", play=capture(3), reap=return_to_supply(1))
card("baron-mengevin", after_you_discard(SANCTUM, capture(1)))
card("barrister-joya", cannot_reap(ENEMY_CREATURES))
card("bordan-the-redeemed", ELUSIVE, action=capture(2))
card("brobnar-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(BROBNAR)))
card("challe-the-safeguard", DEPLOY, TAUNT)
card("dis-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(DIS)))
card("lion-bautrem", DEPLOY, gets(NEIGHBORS, power=2))
card("logos-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(LOGOS)))
card("mars-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(MARS)))
card("maruck-the-marked", armor_prevents=capture(THAT_MANY))
card("mother-northelle", ELUSIVE, reap=take_aember(1, one(FRIENDLY_CREATURES & HOLDING_AEMBER)))
card("opal-knight", play=destroy(CREATURES & having((POWER % 2).equals(0))))
card("prince-derric-unifier", play=when(houses_among(FRIENDLY_CREATURES) >= 3, gain(3)))
card("rothais-the-fierce", TAUNT, hazardous(4))
card("shadows-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(SHADOWS)))


card("sir-marrows", after_reaping(ENEMY_CREATURES, capture_what_was_reaped()))

card("the-grey-rider", DEPLOY, play_fight_reap=may(ready_and_fight(one(NEIGHBORS))))
card("untamed-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(UNTAMED)))

# Upgrades

card("seraphic-armor", gets(HOST, armor=1), play=fully_heal(HOST))
