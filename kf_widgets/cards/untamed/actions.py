from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.rules import drawing
from kf_widgets.engine.terms import Amount, Cards, Context
from kf_widgets.engine.vocabulary import *

card("cooperative-hunting", play=deal(1, spread(count(FRIENDLY_CREATURES), CREATURES)))
card("curiosity", play=destroy(CREATURES & trait("scientist")))
card("fertility-chant", play=gain(2, OPPONENT))
card("fogbank", play=on_their_next_turn(cannot_fight(ENEMY_CREATURES)))
card("full-moon", play=this_turn(after_playing(CREATURES, gain(1))))
card("grasping-vines", play=return_to_hand(up_to(3, ARTIFACTS)))
card("gravid-cycle", OMEGA, play=return_to_hand(one(DISCARD)))
card("key-charge", play=lose(1) >> if_you_do(forge(optional=True)))
card("lifeweb", play=when(times("played", OPPONENT, type="creature", last_turn=True) >= 3, steal(2)))
card("lost-in-the-woods", play=shuffle_in(several(2, FRIENDLY_CREATURES) | several(2, ENEMY_CREATURES)))
card("mimicry", played_as_copy_of(pile("discard", OPPONENT) & ACTIONS))
card("natures-call", play=return_to_hand(up_to(3, CREATURES)))
card("nocturnal-maneuver", play=exhaust(up_to(3, CREATURES)))
card("perilous-wild", play=destroy(CREATURES & with_keyword(ELUSIVE)))
card("persistence-hunting", play=choose_house(exhaust(ENEMY_CREATURES & OF_THAT_HOUSE)))


@verb
def _refill(context: Context) -> None:
    drawing.refill(context.run, context.you)


card("punctuated-equilibrium", play=as_player(EACH_PLAYER, discard(HAND)) >> as_player(EACH_PLAYER, _refill()))


def _sinking(line: Cards) -> Cards:
    """The battleline's most powerful creature, unless a ready Untamed creature stands in it."""
    return one(most_powerful(line) & having(~exists(line & READY & UNTAMED)))


card("quicksand", play=destroy(_sinking(FRIENDLY_CREATURES) | _sinking(ENEMY_CREATURES)))
card("regrowth", play=return_to_hand(one(DISCARD & CREATURES)))
card("save-the-pack", play=destroy(CREATURES & DAMAGED) >> gain_chains(1))
card("scout", play=this_turn(gets(up_to(2, FRIENDLY_CREATURES), SKIRMISH)) >> one_at_a_time(IT, fight_with(IT)))
card(
    "soldiers-to-flowers",
    play=purge(EITHER_DISCARD & CREATURES & UNTAMED) >> as_player(EACH_PLAYER, gain(count(THOSE & OWNED))),
)
card("song-of-spring", play=shuffle_in(any_number((HAND | DISCARD | FRIENDLY) & CREATURES & UNTAMED)))

_DIFFERENT_CREATURES_USED = times("used", type="creature") - times("used_again", type="creature")

card("stampede", play=when(_DIFFERENT_CREATURES_USED >= 3, steal(2)))
card("the-common-cold", play=deal(1, CREATURES) >> when(exists(CREATURES & MARS), may(destroy(CREATURES & MARS))))


def _by_flank(on_a_flank: int, elsewhere: int) -> Amount:
    def value(context: Context) -> int:
        return on_a_flank if stats.on_flank(context.state, context.candidate) else elsewhere

    return amount("by_flank", value, on_a_flank, elsewhere)


card("theyre-everywhere", play=deal(_by_flank(2, 1), ENEMY_CREATURES))
card("troop-call", play=return_to_hand((DISCARD | FRIENDLY) & CREATURES & trait("niffle")))
card("vigor", play=heal_up_to(3, one(CREATURES)) >> when(THAT_MANY.equals(3), gain(1)))
card(
    "word-of-returning",
    play=deal(AEMBER_ON, ENEMY_CREATURES) >> take_aember(AEMBER_ON, ENEMY_CREATURES & HOLDING_AEMBER),
)
