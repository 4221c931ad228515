from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.rules.damage import Hit
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("archons-revenge", action=exhaust(up_to(2, FRIENDLY_CREATURES & SHADOWS)) >> steal(THAT_MANY))
card("blatant-thievery", play=enrage(one(ENEMY_CREATURES)) >> take_aember(AEMBER_ON, IT))
card("captain-no-beard", gets(NEIGHBORS, TAUNT), reap=capture(1))
card("captain-no-beard-evil-twin", TAUNT, destroyed=capture(1, NEIGHBORS))
card("cement-shoes", play=deal(2, one(CREATURES)) >> when(IT_IS_DESTROYED, raise_tide()))
# One ability for all the creatures that fall together, so that nobody is asked to order it against itself.
_LAST_TO_FALL = such_that(
    "last_to_fall", lambda context, each: each in CREATURES.among(context, context.state.fallen)[-1:]
)
card(
    "dead-mans-chest",
    as_long_as(
        times("destroyed", EACH_PLAYER, type="creature") >= 6,
        after_destruction(_LAST_TO_FALL, when(exists(SELF & READY), take_aember(AEMBER_ON, SELF, to=ACTIVE_PLAYER))),
    ),
    play=place_aember(4, SELF) >> deal(2, one(CREATURES)),
)
card("early-birds", ALPHA, play=ready(SHADOWS))
card("easy-marks", play=exalt(ENEMY_CREATURES & DAMAGED))
card("freebooter-faye", play=raise_tide(), reap=when(HIGH_TIDE, steal(1)))
card("freebooter-faye-evil-twin", play=raise_tide(), before_fight=when(HIGH_TIDE, steal(1)))
card("gas-pipes-malone", before_fight=capture(1, FOE, own_side=True))
card("hand-cannon", gets(HOST, SKIRMISH, fight=take_aember(1, FOE)))
card("hard-simpson", ELUSIVE, after_damage_to(SELF, when(LOW_TIDE, steal(1, OPPONENT), steal(1))))
card("hard-simpson-evil-twin", reap=when(HIGH_TIDE, capture(1, one(CREATURES & DAMAGED), own_side=True)))
card("hobnobber", action=when(THEIR_AEMBER >= 6, steal(2)))
card("hobnobber-evil-twin", omni=when(THEIR_AEMBER.equals(1), steal(1)))
card("hornswoggle", play=use(one(ENEMY & ARTIFACTS)))
card("jackie-tar", ELUSIVE, reap=when(HIGH_TIDE, deal(6, one(CREATURES)), deal(1, one(CREATURES))))
card("kerwollop", play=deal(1, CREATURES) >> gain(count(DESTROYED_THIS_WAY)))
card("loot-or-pillage", play=either(steal(1), capture(3, one(FRIENDLY_CREATURES))))
card("monty-bank", play=choose_number(2, repeat(X, exalt(SELF))), action=steal(sum_of(AEMBER_ON, SELF)))
card("monty-bank-evil-twin", ELUSIVE, play=exalt(SELF, times=2), action=steal(sum_of(AEMBER_ON, SELF)))
card("one-eyed-willa", as_long_as(HIGH_TIDE, gets(SELF, ELUSIVE, SKIRMISH)), fight=steal(1))
card("one-eyed-willa-evil-twin", ELUSIVE, SKIRMISH, fight=when(HIGH_TIDE, lose(2, OPPONENT)))
card(
    "ransom",
    cannot_use(HOST),
    gets(HOST, at_start_of_your_turn(when(YOUR_AEMBER >= 2, may(pay(2)) >> if_you_do(destroy(ORIGIN))))),
)
card("safe-or-sorry", play=either(archive(any_number(FRIENDLY_CREATURES)), deal(THEIR_AEMBER, one(CREATURES))))
card("scooped", play=deal(2, one(CREATURES)) >> when(~IT_IS_DESTROYED, capture(1, IT, own_side=True)))
card("sea-urchin", POISON, play=when(HIGH_TIDE, steal(1), capture(1)))
card("sea-urchin-evil-twin", play=when(HIGH_TIDE, steal(2), capture(2)))


@verb
def _stir_up(context: Context) -> None:
    context.verb = "choose"
    pair = [*targets_in_play(context, one(CREATURES)), *targets_in_play(context, one(neighbors_of(IT)))]
    if len(pair) == 2:
        land_hits(context, [Hit(struck, stats.power(context.state, by), by) for by, struck in (pair, pair[::-1])])


card("stir-up-trouble", play=_stir_up())
card("submersible", as_long_as(HIGH_TIDE, gets(FRIENDLY_CREATURES & trait("thief"), ELUSIVE)))
card("the-flyin-specter", after_raising_tide(OPPONENT, DESTROY_SELF), action=when(HIGH_TIDE, steal(1)))
card("trickle-down-theory", play=raise_tide(), omni=when(THEIR_AEMBER >= 6, gain(1)))
card("walk-the-plank", play=when(THEIR_AEMBER.equals(0), deal(4, one(CREATURES)), steal(1)))
card(
    "widespread-corruption",
    after_reaping(CREATURES, as_player(THAT_PLAYER, capture_what_was_reaped(one(ENEMY_CREATURES)))),
)
