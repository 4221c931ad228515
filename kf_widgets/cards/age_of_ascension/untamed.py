from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.terms import Amount, Cards, Context, Players
from kf_widgets.engine.vocabulary import *

# Actions

card("gravid-cycle", OMEGA, play=return_to_hand(one(DISCARD)))
card("persistence-hunting", play=choose_house(exhaust(ENEMY_CREATURES & OF_THAT_HOUSE)))


card("punctuated-equilibrium", play=as_player(EACH_PLAYER, discard(HAND)) >> as_player(EACH_PLAYER, refill()))


def _sinking(line: Cards) -> Cards:
    """The battleline's most powerful creature, unless a ready Untamed creature stands in it."""
    return one(most_powerful(line) & having(~exists(line & READY & UNTAMED)))


card("quicksand", play=destroy(_sinking(FRIENDLY_CREATURES) | _sinking(ENEMY_CREATURES)))

card(
    "soldiers-to-flowers",
    play=purge(EITHER_DISCARD & CREATURES & UNTAMED) >> as_player(EACH_PLAYER, gain(count(THOSE & OWNED))),
)
card("song-of-spring", play=shuffle_in(any_number((HAND | DISCARD | FRIENDLY) & CREATURES & UNTAMED)))


def _by_flank(on_a_flank: int, elsewhere: int) -> Amount:
    def value(context: Context) -> int:
        return on_a_flank if stats.on_flank(context.state, context.candidate) else elsewhere

    return amount("by_flank", value, on_a_flank, elsewhere)


card("theyre-everywhere", play=deal(_by_flank(2, 1), ENEMY_CREATURES))


# Artifacts

card("heart-of-the-forest", cannot_forge(players_who(YOUR_KEYS > THEIR_KEYS)))
card("niffle-grounds", action=this_turn(loses(one(CREATURES), TAUNT, ELUSIVE)))
card("shard-of-life", action=shuffle_in(several(SHARDS, DISCARD)))

# Creatures

card("aemberspine-mongrel", hazardous(3), after_reaping(ENEMY_CREATURES, gain(1)))
card("bumblebird", ALPHA, play=add_power_counters(2, OTHER & FRIENDLY_CREATURES & UNTAMED))
card("dharna", play=gain(count(FRIENDLY_CREATURES & DAMAGED)), reap=heal(2, one(FRIENDLY_CREATURES)))
# Text that changes how creatures enter play covers its own card too.
card("duskwitch", OMEGA, ELUSIVE, ENTERS_READY, enter_ready(CREATURES))
card("fanghouse", assault(3), hazardous(3))
card("glimmer", ALPHA, play=return_to_hand(one(DISCARD)))
card("grovekeeper", at_end_of_your_turn(add_power_counters(1, NEIGHBORS)))
card("knoxx", gets(SELF, power=3 * count(NEIGHBORS)))
card("marmo-swarm", gets(SELF, power=YOUR_AEMBER))
card("panpaca-anga", gets(to_its("right"), power=2))
card("panpaca-jaga", SKIRMISH, gets(to_its("left"), SKIRMISH))


@replacement
def _come_from_the_supply(context: Context) -> None:
    context.run.tell("from_supply", "effect.replacement", context.player, (context.card,), context.done)


card("pos-pixies", ELUSIVE, instead_of("giving_up_aember", _come_from_the_supply(), players=YOU))

card("roxador", SKIRMISH, deals_in_fights(2), fight=stun(FOE))

_ITS_BONUS = amount("bonus", lambda context: sum(each.icons.count("aember") for each in context.it))
card("rustgnawer", fight=destroy(one(ARTIFACTS)) >> gain(_ITS_BONUS))

card("tantadlin", deals_in_fights(2), fight=discard(at_random(THEIR_ARCHIVES)))

# Upgrades

card("camouflage", cannot_attack(CREATURES - ON_FLANK, HOST))

_ITS_CONTROLLER = Players(lambda context: (context.state.controller(context.candidate),), "its_controller")
card("earthbind", as_long_as(times("discarded", _ITS_CONTROLLER).equals(0), cannot_use(HOST)))

card("way-of-the-porcupine", gets(HOST, hazardous(3)))
