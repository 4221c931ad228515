from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "abyssal-zealot",
    after("tide_raised", capture(2), by=YOU),
    after("tide_raised", return_to_supply(2), by=OPPONENT),
)
card(
    "effigy-of-melerukh",
    after_reaping(
        ENEMY_CREATURES,
        put_counter("awakening", SELF)
        >> when(
            sum_of(counters_on("awakening"), SELF) >= 6,
            from_now_on(becomes(SELF, "creature", power=100, armor=100, blank=True)),
        ),
    ),
)
card("brain-drain", play=look_at(THEIR_HAND) >> put_on_deck(one(LOOKED_AT)))
card("drawn-down", play=look_at(top_of_deck(3, OPPONENT)) >> discard(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)))
card("maelstrom", play=scatter_on_deck(CREATURES) >> gain_chains(2))
card(
    "general-sherman",
    deals_in_fights(0),
    play=purge(OTHER & CREATURES)
    >> keep_track(
        when_this_leaves_play(put_into_play(BOXED & ALL_PURGED & CREATURES, for_owner=True, in_any_order=True))
    ),
)
card("the-chosen-one", instead_of("readying_creatures", deal(THAT_MANY, SELF), players=OPPONENT))
card("under-pressure", cannot_ready(HOST))
card("kiri-giltspine", ELUSIVE, after_reaping(ENEMY_CREATURES, this_turn(stays_exhausted(IT))))
card("storm-surge", play=on_their_next_turn(stays_exhausted(ENEMY)))
card(
    "kiligogs-trench",
    at_end_of_your_turn(put_counter("depth", SELF) >> destroy(CREATURES & having(POWER.equals(own_counters("depth"))))),
)
card(
    "corrode",
    play=either(destroy(one(ARTIFACTS)), destroy(one(IN_PLAY & UPGRADES)), destroy(one(CREATURES & having(ARMOR > 0)))),
)
card("photic-raider", as_long_as(HIGH_TIDE, gets(SELF, power=4)), play=capture(2))


def _were_named(context: Context) -> bool:
    names = sorted(each.printed.name for each in context.done_to)
    return len(names) == 2 and names == sorted(each.value for each in context.named)


card(
    "dark-discovery",
    play=name_card(
        discard(bottom_of_deck(2, OPPONENT))
        >> when(condition("were_named", _were_named), purge(SELF) >> forge_for_free()),
        count=2,
    ),
)
card(
    "allusions-of-grandeur",
    play=choose_house(
        on_their_next_turn(as_long_as(~THAT_HOUSE_IS_ACTIVE, after_choosing(None, gain(3), OPPONENT))), of=OPPONENT
    ),
)
card(
    "whirlpool",
    at_end_of_each_turn(as_player(THAT_PLAYER, take_control(FRIENDLY_CREATURES & ON_RIGHT_FLANK, OPPONENT, to="left"))),
)
card("kaupe", cannot_play(OPPONENT, OF_A_TYPE_PLAYED))
