from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("abandon-ship", play=when(HIGH_TIDE, return_to_hand(several(4, CREATURES)), return_to_hand(one(CREATURES))))
card("abyssal-zealot", after_raising_tide(YOU, capture(2)), after_raising_tide(OPPONENT, return_to_supply(2)))
card(
    "allusions-of-grandeur",
    play=choose_house(
        on_their_next_turn(as_long_as(~THAT_HOUSE_IS_ACTIVE, after_choosing(None, gain(3), OPPONENT))), of=OPPONENT
    ),
)
card("brain-drain", play=look_at(THEIR_HAND) >> put_on_deck(one(LOOKED_AT)))
card("bubbles", play=put_on_deck(one(ENEMY_CREATURES)))
card(
    "call-of-the-void",
    play=choose(CREATURES, when(exists(IT & EXHAUSTED), destroy(IT) >> lose(1, ITS_CONTROLLER), exhaust(IT))),
)
card(
    "corrode",
    play=either(destroy(one(ARTIFACTS)), destroy(one(IN_PLAY & UPGRADES)), destroy(one(CREATURES & having(ARMOR > 0)))),
)
card("cup-of-water", play=stun(CREATURES & trait("cyborg") | CREATURES & trait("robot")))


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
card("deep-priest-glebe", after_playing(CREATURES & trait("aquan"), exhaust(one(ENEMY_CREATURES))))
card("dive-deep", play=discard(top_of_deck(1, OPPONENT)) >> put_on_bottom(one(CREATURES & sharing("house", THOSE))))
card("drawn-down", play=look_at(top_of_deck(3, OPPONENT)) >> discard(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)))
card("echo-pearl", omni=DESTROY_SELF >> exhaust(one(CREATURES)) >> stun(IT) >> enrage(IT))
card(
    "effigy-of-melerukh",
    after_reaping(
        ENEMY_CREATURES,
        put_counter("awakening", SELF)
        >> when(
            own_counters("awakening") >= 6,
            from_now_on(becomes(SELF, "creature", power=100, armor=100, blank=True)),
        ),
    ),
)
card("flamegill-enforcer", after_raising_tide(OPPONENT, enrage(SELF)), action=capture(3))
card("flamegill-enforcer-evil-twin", after_raising_tide(OPPONENT, enrage(SELF)), action=steal(1))
card("flash-freeze", play=this_turn(after_playing(OTHER, exhaust(one(CREATURES)))))
card("frigorific-rod", action=exhaust(one(CREATURES | ARTIFACTS)))
card("fuguru", POISON, refills(-1, OPPONENT))
card(
    "general-sherman",
    deals_in_fights(0),
    play=purge(OTHER & CREATURES)
    >> keep_track(
        when_this_leaves_play(put_into_play(BOXED & ALL_PURGED & CREATURES, for_owner=True, in_any_order=True))
    ),
)
card("giltspine-netcaster", enhance("capture", "capture"), reap=exhaust(one(CREATURES)))
card(
    "giltspine-netcaster-evil-twin",
    enhance("capture", "capture"),
    reap=choose(FRIENDLY_CREATURES - trait("aquan"), ready(IT) >> use(IT), to="ready_and_use"),
)
card("hookmaster", fight=when(HIGH_TIDE, lose(2, OPPONENT)))
card("horrid-synan", POISON)
card("horrid-synan-evil-twin", POISON, TAUNT)
card("kaupe", cannot_play(OPPONENT, OF_A_TYPE_PLAYED))
card(
    "kaupe-evil-twin",
    cannot_play(YOU, OF_A_TYPE_PLAYED),
    fight_reap=discard(any_number(HAND)) >> deal(2, spread(THAT_MANY, ENEMY_CREATURES)),
)
card(
    "kiligogs-trench",
    at_end_of_your_turn(put_counter("depth", SELF) >> destroy(CREATURES & having(POWER.equals(own_counters("depth"))))),
)
card("kiri-giltspine", ELUSIVE, after_reaping(ENEMY_CREATURES, this_turn(stays_exhausted(IT))))
_OTHERS_EXHAUSTED = count(OTHER & CREATURES & EXHAUSTED)
card(
    "llack-gaboon",
    gets(SELF, power=_OTHERS_EXHAUSTED),
    as_long_as(_OTHERS_EXHAUSTED >= 3, gets(SELF, SKIRMISH, hazardous(5))),
)
card("maelstrom", play=scatter_on_deck(CREATURES) >> gain_chains(2))
card(
    "omnipus",
    cannot_fight(SELF),
    play=discard(top_of_deck(8)) >> play(DISCARD & named("tentaclid")),
    reap=gain(count(FRIENDLY_CREATURES & named("tentaclid"))),
)
card("photic-raider", as_long_as(HIGH_TIDE, gets(SELF, power=4)), play=capture(2))
card("portalmonger", as_long_as(HIGH_TIDE, keys_cost(4, OPPONENT)))
card("pour-tal", play=when(HIGH_TIDE, archive(SELF), raise_tide()))
card("rakuzels-chant", play=when(HIGH_TIDE, exhaust(CREATURES), exhaust(one(CREATURES))))
card("rustmiser", reap=exhaust(ENEMY & ARTIFACTS))
card("scyphos", hazardous(4), destroyed=when(HIGH_TIDE, archive(SELF)))
card("seabringer-kekoa", TAUNT, destroyed=raise_tide())
card("sink-or-swim", play=either(discard(at_random(THEIR_HAND)), exhaust(one(CREATURES)) >> exhaust(neighbors_of(IT))))
card("sleep-with-the-fishes", play=destroy(CREATURES & EXHAUSTED))
card("soboggs-thingamabob", after_forging(OPPONENT, exhaust(ENEMY_CREATURES)))
card("sparkfist", SKIRMISH, fight=stun(FOE) >> exhaust(FOE))
card("storm-surge", play=on_their_next_turn(stays_exhausted(ENEMY)))
card("taniwha", fight_reap=destroy(one(FRIENDLY_CREATURES)) >> gain(1))
card("taniwha-evil-twin", fight_reap=put_on_deck(one(DISCARD & CREATURES)))
card(
    "te-wheke-kraken",
    play=exhaust(several(2, FRIENDLY_CREATURES & UNFATHOMABLE)) >> when(THAT_MANY < 2, DESTROY_SELF),
    fight_reap=deal(2, one(CREATURES), splash=2),
)
card("tentaclid", SKIRMISH, TAUNT, cannot_reap(SELF))
card("thalassophobia", play=discard(top_of_deck(10, OPPONENT)))
card("the-chosen-one", instead_of("readying_creatures", deal(THAT_MANY, SELF), players=OPPONENT))
card(
    "the-susurrus",
    action=exhaust(one(FRIENDLY_CREATURES & UNFATHOMABLE)) >> if_you_do(exhaust(up_to(3, CREATURES | ARTIFACTS))),
)
card("thundertow", play=exhaust(several(2, CREATURES)) >> deal(2, CREATURES & EXHAUSTED))
card(
    "tidal-wave",
    play=when(HIGH_TIDE, choose(CREATURES, destroy(IT | neighbors_of(IT)), to="destroy")) >> raise_tide(OPPONENT),
)
card("tomwa-of-the-glow", reap=exhaust(one(CREATURES)) >> when(HIGH_TIDE, draw(count(ENEMY_CREATURES & EXHAUSTED))))
card(
    "tomwa-of-the-glow-evil-twin", reap=when(HIGH_TIDE, exhaust(one(ENEMY_CREATURES)) >> discard(at_random(THEIR_HAND)))
)
card("under-pressure", cannot_ready(HOST))
card(
    "voice-of-rakuzel",
    as_long_as(HIGH_TIDE, gets(FRIENDLY_CREATURES, power=1, armor=1)),
    as_long_as(LOW_TIDE, gets(ENEMY_CREATURES, power=1, armor=1)),
)
card(
    "whirlpool",
    at_end_of_each_turn(as_player(THAT_PLAYER, take_control(FRIENDLY_CREATURES & ON_RIGHT_FLANK, OPPONENT, to="left"))),
)
card("wikolia", reap=on_their_next_turn(keys_cost(2)))
card("wikolia-evil-twin", reap=exalt(SELF) >> on_their_next_turn(keys_cost(4)))
card("wrath-or-ruin", play=either(destroy(one(CREATURES & ON_FLANK)), return_to_hand(several(2, ENEMY_CREATURES))))
