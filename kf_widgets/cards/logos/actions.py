from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("binate-rupture", ALPHA, play=as_player(EACH_PLAYER, gain(YOUR_AEMBER)))

_YOU_WISH = condition("you_wish", lambda context: context.run.confirm("repeat", "ability.repeat"))
card(
    "bouncing-deathquark",
    play=repeat_while(
        destroy(one(ENEMY_CREATURES) | one(FRIENDLY_CREATURES)),
        exists(ENEMY_CREATURES) & exists(FRIENDLY_CREATURES) & _YOU_WISH,
    ),
)

card("cutthroat-research", play=when(THEIR_AEMBER >= 8, steal(2)))
card("dimension-door", play=this_turn(constant("reaps_steal", players=YOU)))
card("effervescent-principle", play=as_player(EACH_PLAYER, lose(YOUR_AEMBER // 2)) >> gain_chains(1))

_ITS_TRAITS = amount("traits", lambda context: sum(len(each.printed.traits) for each in context.it))
card("entropic-swirl", play=deal(2 * _ITS_TRAITS, one(CREATURES)) >> gain(_ITS_TRAITS))

card("eureka", ALPHA, play=gain(2) >> archive(at_random(HAND, 2)))
card("foggify", play=on_their_next_turn(cannot_fight(ENEMY_CREATURES)))
card("help-from-future-self", play=search(up_to(1, (DECK | DISCARD) & named("timetraveller"))) >> shuffle_in(DISCARD))
card("interdimensional-graft", play=on_their_next_turn(after_forging(OPPONENT, pay(THEIR_AEMBER, OPPONENT))))
card("knowledge-is-power", play=either(archive(one(HAND)), gain(count(ARCHIVES))))
card("labwork", play=archive(one(HAND)))
card("library-access", play=this_turn(after_playing(OTHER, draw(1))) >> purge(SELF))
card("master-the-theory", play=when(~exists(FRIENDLY_CREATURES), archive(up_to(count(ENEMY_CREATURES), HAND))))
card("neuro-syphon", play=when(THEY_HAVE_MORE, steal(1) >> draw(1)))
card("phase-shift", play=this_turn(may_play_one(~LOGOS)))
card("poke", play=deal(1, one(ENEMY_CREATURES)) >> when(IT_IS_DESTROYED, draw(1)))


@verb
def _bolt(context: Context, first: Cards, *amounts: int) -> None:
    """Each amount hits the next creature along the line, all at once."""
    context.verb = "deal"
    struck = targets_in_play(context, first)
    while struck and len(struck) < len(amounts):
        onward = [each for each in stats.neighbors(context.state, struck[-1]) if each not in struck]
        if not onward:
            break
        struck += pick_cards(context, onward, 1, 1)
    deal_at_once(context, dict(zip(struck, amounts, strict=False)))


card("positron-bolt", play=_bolt(one(CREATURES & ON_FLANK), 3, 2, 1))
card("random-access-archives", play=archive(TOP_CARD))
card("remote-access", play=use(one(ENEMY & ARTIFACTS)))


@verb
def _swap_deck_and_discard(context: Context) -> None:
    """The deck is turned over as a block (ruling.reverse-time)."""
    state, side = context.state, context.state.sides[context.you]
    side.deck, side.discard = side.discard, side.deck[::-1]
    state.place.update(dict.fromkeys(side.deck, (context.you, "deck")))
    state.place.update(dict.fromkeys(side.discard, (context.you, "discard")))
    context.run.tell("piles_swapped", "ruling.reverse-time", context.you)


card("reverse-time", play=_swap_deck_and_discard() >> shuffle_deck())
card("scrambler-storm", play=on_their_next_turn(cannot_play(OPPONENT, ACTIONS)))
card("sloppy-labwork", play=archive(one(HAND)) >> discard(one(HAND)))
card("standardized-testing", play=destroy(least_powerful(CREATURES) | most_powerful(CREATURES)))
card("twin-bolt-emission", play=deal(2, several(2, CREATURES)))
card("wild-wormhole", play=play(TOP_CARD))
