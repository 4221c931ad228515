from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.state import TurnRecord
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

_SHARING_ITS_HOUSE = such_that(
    "sharing_its_house", lambda context, card: any(card.house == it.house for it in context.other)
)


@verb
def _guess_their_hand(context: Context) -> None:
    discard(top_of_deck(1, OPPONENT)).resolve(context)
    context.other = context.done_to
    (reveal(THEIR_HAND) >> gain(count(IT & _SHARING_ITS_HOUSE))).resolve(context)


card("a-fair-game", play=_guess_their_hand() >> as_player(OPPONENT, _guess_their_hand()))
card("arise", play=choose_house(return_to_hand(DISCARD & CREATURES & OF_THAT_HOUSE)) >> gain_chains(1))
card("banish", play=archive(one(ENEMY_CREATURES)))
card("binding-irons", play=gain_chains(3, OPPONENT))
card("control-the-weak", play=choose_house(on_their_next_turn(must_choose(OPPONENT)), of=OPPONENT))
card("creeping-oblivion", play=choose_player(purge(up_to(2, pile("discard", THAT_PLAYER)))))
card("cull-the-weak", play=destroy(one(least_powerful(ENEMY_CREATURES))))


@verb
def _choose_a_number(context: Context) -> None:
    """Only the powers in play make a difference, and any other number does as 0 does."""
    powers = sorted({0, *(stats.power(context.state, each) for each in CREATURES.find(context))})
    chosen = context.run.ask("number", "choice.active-player", powers)
    context.run.tell("named_number", "choice.active-player", context.state.active, amount=chosen)
    context.did(chosen, True)


card("dance-of-doom", play=_choose_a_number() >> destroy(CREATURES & having(POWER.equals(THAT_MANY))))
card("exhume", play=may(play(one(DISCARD & CREATURES))))
card("fear", play=return_to_hand(one(ENEMY_CREATURES)))
card("gateway-to-dis", play=destroy(CREATURES) >> gain_chains(3))
card("gongoozle", play=deal(3, one(CREATURES)) >> when(~IT_IS_DESTROYED, discard(at_random(pile("hand", ITS_OWNER)))))
card("guilty-hearts", play=destroy(CREATURES & HOLDING_AEMBER))
card("hand-of-dis", play=destroy(one(CREATURES - ON_FLANK)))
card("hecatomb", play=destroy(CREATURES & DIS) >> as_player(EACH_PLAYER, gain(count(THOSE & FRIENDLY))))
card("hysteria", play=return_to_hand(CREATURES))


@verb
def _unforge_their_key(context: Context) -> None:
    state, opponent = context.state, 1 - context.you
    if state.sides[opponent].keys:
        state.sides[opponent].keys -= 1
        state.this_turn += (TurnRecord("unforged", opponent),)
        context.run.tell("unforged", "forge.unforge", opponent)


# A second Key Hammer finds that key unforged already, and cannot reach an older one.
_THEIR_NEW_KEY_STANDS = times("forged", OPPONENT, last_turn=True) > times("unforged", OPPONENT)

card("key-hammer", play=when(_THEIR_NEW_KEY_STANDS, _unforge_their_key()) >> gain(6, OPPONENT))
card("mind-barb", play=discard(at_random(THEIR_HAND)))
card("misery-exploit", play=gain(count(ENEMY_CREATURES & DAMAGED)))
card("not-finished-with-you", play=shuffle_in(any_number(DISCARD & CREATURES)))
card("ortannus-binding", play=deal(2, one(FRIENDLY_CREATURES)))
card("pain-reaction", play=deal(2, one(ENEMY_CREATURES)) >> when(IT_IS_DESTROYED, deal(2, neighbors_of(IT))))
card("pandemonium", play=capture(1, CREATURES - DAMAGED))
card("poltergeist", play=choose(ARTIFACTS, then=use(IT) >> destroy(IT), to="use_and_destroy"))


@verb
def _melt_armor(context: Context, cards: Cards, loss: ConstantAbility) -> None:
    armor = {each: stats.armor(context.state, each) for each in cards.find(context)}
    if lost := {each: points for each, points in armor.items() if points}:
        set_up_lasting(context, loss, "this_turn", tuple(lost))
        deal_at_once(context, lost)
    else:
        context.run.tell("no_target", "ability.do-as-much", context.you)


card("red-hot-armor", play=_melt_armor(ENEMY_CREATURES, constant("no_armor", IT)))
card("shadow-of-dis", play=until_your_next_turn(constant("blank", ENEMY_CREATURES)))
card("tendrils-of-pain", play=when(THEY_FORGED_LAST_TURN, deal(4, CREATURES), deal(1, CREATURES)))


def _the_most_powerful(places: int) -> Pick:
    """Count down from the top; the active player settles a tie for the last places (power.groups)."""

    def rank(context: Context) -> list[Card]:
        powers = {each: stats.power(context.state, each) for each in CREATURES.find(context)}
        cut = min(sorted(powers.values(), reverse=True)[:places], default=0)
        sure = [each for each, power in powers.items() if power > cut]
        tied = [each for each, power in powers.items() if power == cut]
        return sure + pick_cards(context, tied, places - len(sure), places - len(sure))

    return Pick(rank, "the_most_powerful", places)


card("three-fates", play=destroy(_the_most_powerful(3)))
card("unlocked-gateway", OMEGA, play=destroy(CREATURES))
