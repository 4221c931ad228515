from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.rules import keys
from kf_widgets.engine.terms import Cards, Context, SetTo
from kf_widgets.engine.vocabulary import *

# Actions


_SHARING_ITS_HOUSE = such_that(
    "sharing_its_house", lambda context, card: any(set(card.houses) & set(it.houses) for it in context.other)
)


@verb
def _guess_their_hand(context: Context) -> None:
    discard(top_of_deck(1, OPPONENT)).resolve(context)
    context.other = context.done_to
    (reveal(THEIR_HAND) >> gain(count(IT & _SHARING_ITS_HOUSE))).resolve(context)


card("a-fair-game", play=_guess_their_hand() >> as_player(OPPONENT, _guess_their_hand()))

card("arise", play=choose_house(return_to_hand(DISCARD & CREATURES & OF_THAT_HOUSE)) >> gain_chains(1))
card("control-the-weak", play=choose_house(on_their_next_turn(must_choose(OPPONENT)), of=OPPONENT))
card("creeping-oblivion", play=choose_player(purge(up_to(2, pile("discard", THAT_PLAYER)))))


@verb
def _choose_a_number(context: Context) -> None:
    """Only the powers in play make a difference, and any other number does as 0 does."""
    powers = sorted({0, *(stats.power(context.state, each) for each in CREATURES.find(context))})
    chosen = context.run.ask("number", "choice.active-player", powers)
    context.run.tell("named_number", "choice.active-player", context.state.active, amount=chosen)
    context.did(chosen, True)


card("dance-of-doom", play=_choose_a_number() >> destroy(CREATURES & having(POWER.equals(THAT_MANY))))

card("fear", play=return_to_hand(one(ENEMY_CREATURES)))
card("gateway-to-dis", play=destroy(CREATURES) >> gain_chains(3))
card("gongoozle", play=deal(3, one(CREATURES)) >> when(~IT_IS_DESTROYED, discard(at_random(pile("hand", ITS_OWNER)))))
card("guilty-hearts", play=destroy(CREATURES & HOLDING_AEMBER))
card("hand-of-dis", play=destroy(one(CREATURES - ON_FLANK)))
card("hecatomb", play=destroy(CREATURES & DIS) >> as_player(EACH_PLAYER, gain(count(THOSE & FRIENDLY))))
card("hysteria", play=return_to_hand(CREATURES))


@verb
def _unforge_their_key(context: Context) -> None:
    keys.unforge(context.run, 1 - context.you, only_of_last_turn=True)


# A second Key Hammer finds that key unforged already, and cannot reach an older one.
_THEIR_NEW_KEY_STANDS = times("forged", OPPONENT, last_turn=True) > times("unforged", OPPONENT)
card("key-hammer", play=when(_THEIR_NEW_KEY_STANDS, _unforge_their_key()) >> gain(6, OPPONENT))

card("mind-barb", play=discard(at_random(THEIR_HAND)))
card("pandemonium", play=capture(1, CREATURES - DAMAGED))
card("poltergeist", play=choose(ARTIFACTS, then=use(IT) >> destroy(IT), to="use_and_destroy"))


@verb
def _melt_armor(context: Context, cards: Cards, loss: ConstantAbility) -> None:
    armor = {each: stats.armor(context.state, each) for each in cards.find(context)}
    if lost := {each: points for each, points in armor.items() if points}:
        set_up_lasting(context, loss, "this_turn", tuple(lost))
        deal_at_once(context, lost)
    else:
        tell_no_target(context)


card("red-hot-armor", play=_melt_armor(ENEMY_CREATURES, constant("armor", IT, value=SetTo(0))))

card("tendrils-of-pain", play=when(THEY_FORGED_LAST_TURN, deal(4, CREATURES), deal(1, CREATURES)))


card("three-fates", play=destroy(the_most_powerful(3)))


# Artifacts

card("annihilation-ritual", instead_of("leaving_for_discard", divert_to("purged"), CREATURES))
card("dominator-bauble", action=use(one(FRIENDLY_CREATURES)))
card("key-to-dis", omni=DESTROY_SELF >> destroy(CREATURES))
card("lash-of-broken-dreams", action=on_their_next_turn(keys_cost(3)))
card("library-of-the-damned", action=archive(one(HAND)))
card("lifeward", omni=DESTROY_SELF >> on_their_next_turn(cannot_play(OPPONENT, CREATURES)))
card(
    "sacrificial-altar",
    action=purge(one(FRIENDLY_CREATURES & trait("human"))) >> if_you_do(play(one(DISCARD & CREATURES))),
)
card("screaming-cave", action=shuffle_in(HAND | DISCARD))
card("soul-snatcher", after_destruction(CREATURES, gain(1, ITS_OWNER)))

# Creatures

card("charette", play=capture(3))
card("drumble", ELUSIVE, play=when(THEIR_AEMBER >= 7, capture(THEIR_AEMBER)))
card("dust-imp", destroyed=gain(2))
card("eater-of-the-dead", fight_reap=purge(one(EITHER_DISCARD & CREATURES)) >> if_you_do(add_power_counters(1, SELF)))
card("ember-imp", as_long_as(times("played", OPPONENT) >= 2, cannot_play(OPPONENT)))


@verb
def _aim_at(context: Context, cards: Cards) -> None:
    state = context.state
    for victim in targets_in_play(context, cards):
        if state.fight:
            state.fight = state.fight._replace(victim=victim)
            context.run.tell("aimed", "ruling.gabos-longarms", context.you, (context.card,), other=victim)


card("gabos-longarms", before_fight=_aim_at(one(CREATURES)))

card(
    "guardian-demon",
    play_fight_reap=heal_up_to(2, one(CREATURES)) >> when(THAT_MANY > 0, deal(THAT_MANY, one(CREATURES - IT))),
)
card("master-of-1", reap=may(destroy(one(CREATURES & having(POWER.equals(1))))))
card("master-of-2", reap=may(destroy(one(CREATURES & having(POWER.equals(2))))))
card("master-of-3", reap=may(destroy(one(CREATURES & having(POWER.equals(3))))))
card("overlord-greking", destroys_foe=put_into_play(FOE & EITHER_DISCARD))
card("pit-demon", action=steal(1))
card("pitlord", TAUNT, must_choose(YOU, "dis"))
card("restringuntus", play=choose_house(while_in_play(cannot_choose_it(OPPONENT))))
card("shaffles", at_end_of_your_turn(lose(1, OPPONENT)))
card("shooler", play=when(THEIR_AEMBER >= 4, steal(1)))
card("snudge", fight_reap=return_to_hand(one(ARTIFACTS | ON_FLANK)))
card("stealer-of-souls", destroys_foe=purge(FOE) >> gain(1))
card("succubus", refills(-1, OPPONENT))
card("tentacus", constant("use_toll", ARTIFACTS, OPPONENT, 1))
card("the-terror", play=when(THEIR_AEMBER.equals(0), gain(2)))
card("tocsin", reap=discard(at_random(THEIR_HAND)))
card("tolas", ELUSIVE, after_destruction(CREATURES, as_player(THAT_PLAYER, gain(1, OPPONENT))))
card("truebaru", costs(3), TAUNT, destroyed=gain(5))

# Upgrades

card("collar-of-subordination", constant("controlled", HOST))
card("flame-wreathed", gets(HOST, hazardous(2), power=2))
