from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("aember-airhart", fight_reap=shuffle_in(SELF))
card(
    "aero-ofore",
    gets(
        SELF & IN_THE_CENTER,
        reap=may(rearrange(OTHER & FRIENDLY_CREATURES)) >> capture(2, FRIENDLY_CREATURES & ON_FLANK),
    ),
)
card("against-all-flags", play=when(most_alike("house", CREATURES & ON_FLANK) >= 2, steal(2), steal(1)))
card("black-tempest", hazardous(2), fight=when(YOUR_KEYS.equals(0), steal(3), steal(2)))
card(
    "bomb-arang",
    play=choose(ENEMY_CREATURES, deal(3, IT) >> when(~IT_IS_DESTROYED, deal(1, one(FRIENDLY_CREATURES))), to="deal"),
)
card("bosun-creen", enhance("skyborn"), scrap=move_to_flank(one(CREATURES)))
card("bux-bastian", enhance("aember", "damage"), scrap=exalt(one(ENEMY_CREATURES & ON_FLANK)))
card("chandler-anouk", gets(FRIENDLY_CREATURES & ON_FLANK, TAUNT, armor=2))

_SKYBORN_ON_FLANKS = count(CREATURES & SKYBORN & ON_FLANK)
card("cloudburst-command", keys_cost(_SKYBORN_ON_FLANKS, OPPONENT))
card("edge-of-the-world", play=move_to_flank(one(CREATURES)) >> steal(1))
card("efficient-aember-burner", gets(HOST, keys_cost(-1 * sum_of(AEMBER_ON, SELF), OPPONENT), reap=exalt(SELF)))
card("flints-legend", play=store_aember(1, one(ARTIFACTS & named("treasure-island")), whose=OPPONENT))

_FLINTS_SECRETS = named("flints-legend") | named("flints-stash") | named("treasure-island")
card("flints-map", omni=search_for(up_to(1, (DECK | DISCARD) & _FLINTS_SECRETS)) >> archive(IT))
card("flints-stash", gets(CREATURES & ON_FLANK, destroyed=gain(2)))
card("flip-stallard", loses_abilities(ENEMY_CREATURES, "destroyed"))
card("freedom-to-be", play=forge(4 - _SKYBORN_ON_FLANKS))
card(
    "han-peregrine", fight_reap=may(exalt(SELF)) >> if_you_do(fully_heal(one(CREATURES & DAMAGED)) >> move_to_flank(IT))
)
card(
    "indigo-halyard",
    as_long_as(has_key("blue"), gets(SELF, reap=ready_and_fight(one(OTHER & FRIENDLY_CREATURES)))),
    as_long_as(has_key("blue", OPPONENT), gets(NEIGHBORS, TAUNT)),
)
card("lateral-thrusters", gets(HOST, at_start_of_your_turn(may(rearrange(FRIENDLY_CREATURES)))))
card(
    "ley-earl-of-hurl",
    instead_of(
        "ending_destroyed", fully_heal(SELF) >> exhaust(SELF) >> ward(SELF) >> move_to_flank(SELF), SELF - ON_FLANK
    ),
)
card("maqui-expedition", play=take_control(one(ENEMY_CREATURES & ON_FLANK)))
card("nantucket", DEPLOY, fight_reap=gain(count(NEIGHBORS & SKYBORN)))
card("navigator-ketarr", reap=when(exists(SELF & ON_FLANK), draw(2) >> archive(one(HAND))))
card("nomadic-insight", play=capture(1, FRIENDLY_CREATURES & ON_FLANK))
card("pirate-champion", TAUNT, fight=may(move_to_flank(SELF)))
card("prop-dusting", play=destroy(one(ENEMY_CREATURES & ON_FLANK)))
card("raiding-party", fight=when(COLOR_IN_COMMON, steal(2), steal(1)))
card(
    "razors-gambit",
    enhance("skyborn", "skyborn"),
    action=repeat_once(ready_and_fight(one(FRIENDLY_CREATURES & SKYBORN)), has_key("blue")),
)
card("recreational-jettison", play=repeat_once(discard(one(HAND)) >> resolve_icons(IT), has_key("yellow", EACH_PLAYER)))
card(
    "red-skies",
    play=repeat_once(move_to_flank(one(FRIENDLY_CREATURES & SKYBORN)) >> ready(IT), has_key("red", EACH_PLAYER)),
)
card("redline-rotation", play=when(THEIR_AEMBER >= 7, steal(half(THEIR_AEMBER))))
card(
    "refined-adhesive", as_long_as(exists(HOST), instead_of("discarding_from_hand", reveal(IT) >> put_under(IT, HOST)))
)
card(
    "rose-of-sharon",
    DEPLOY,
    ELUSIVE,
    action=repeat_once(choose(NEIGHBORS, remember(power_of(IT)) >> deal(X, one(ENEMY_CREATURES))), has_key("red")),
)
card(
    "safe-port",
    play=when(has_key("yellow"), capture(2, one(FRIENDLY_CREATURES))) >> when(has_key("yellow", OPPONENT), steal(1)),
)
card("scalawag-finn", fight=heal(3, SELF))
card("seeker-missiles", play=deal(2, spread(_SKYBORN_ON_FLANKS, CREATURES)))
card("shae-cloudkicker", play_reap=swap(SELF, one(OTHER & FRIENDLY_CREATURES)))
card("shard-of-courage", action=repeat(SHARDS, ready_and_fight(one(FRIENDLY_CREATURES))))
card("silver-linings", play=gain(houses_among(FRIENDLY_CREATURES & ON_FLANK)))
card(
    "skulking-saboteurs",
    ELUSIVE,
    reap=when(has_key("red"), destroy(one(ENEMY_CREATURES)))
    >> when(has_key("yellow"), destroy(one(ENEMY & ARTIFACTS)))
    >> when(has_key("blue"), destroy(one(ENEMY & UPGRADES_IN_PLAY))),
)
card(
    "third-of-cliff",
    ELUSIVE,
    action=when(has_key("red"), destroy(ENEMY_CREATURES & ON_FLANK), destroy(one(ENEMY_CREATURES & ON_FLANK))),
)
card("torpefying-harpoon", gets(HOST, at_end_of_your_turn(when(exists(SELF - ON_FLANK), DESTROY_SELF))))
card("transmuting-lift", gets(HOST, reap=may(move_anywhere(SELF))))
card("treasure-island", gets(FRIENDLY_CREATURES & SKYBORN, reap=store_aember(1, ORIGIN)), spendable(SELF))
card("universal-welcome", play=take_control(one(ENEMY_CREATURES & IN_THE_CENTER)))
card(
    "viscount-of-aerys",
    as_long_as(has_key("yellow"), enter_with(ENEMY_CREATURES, "stunned")),
    play=when(has_key("yellow"), stun(ENEMY_CREATURES)),
)
