from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("a-ghost-in-the-sun", play=repeat(THEIR_KEYS, put_into_play(one(DISCARD & CREATURES))))
card("all-hands-on-deck", play=when(HAUNTED, destroy(one(CREATURES)), deal(3, one(CREATURES))))
card("atomic-destabilizer", gets(HOST, at_end_of_your_turn(capture(1) >> lose(sum_of(AEMBER_ON, SELF)))))
card("aurascope", action=discard(one(HAND)) >> if_you_do(purge(one(EITHER_DISCARD & sharing("type", THOSE)))))
card("banshee-suit", gets(HOST, destroyed=archive(SELF | top_of_discard(2))))
card("colonel-slime", enhance("geistoid"), scrap=capture(1, one(FRIENDLY_CREATURES)))
card("crepuscular-rays", play=take_aember(AEMBER_ON, one(FRIENDLY_CREATURES)) >> destroy(IT))
card("doppelganger", at_start_of_your_turn(copying(one(NEIGHBORS), this_turn(gains_its_text(SELF)))))
card("ethereal-adaptor", gets(HOST, spendable(SELF)))
card("ghoul-keeping", enhance("geistoid", "geistoid"), play=ready(one(FRIENDLY_CREATURES & GEISTOID)))
card("haunting-deck", enhance("discard", "discard"), play=when(HAUNTED, purge(one(EITHER_DISCARD))))
card("helichopper", as_long_as(HAUNTED, gets(SELF, power=3 * AEMBER_ON)), action=capture(2))
card("jahneerie", enhance("capture", "capture"), gets(FRIENDLY_CREATURES & HOLDING_AEMBER, reap=take_aember(1, SELF)))
card("manifestation", play=resolve_icons(one(pile("discard", HAUNTED_PLAYERS))))
card(
    "parabyte",
    keys_cost(sum_of(AEMBER_ON, FRIENDLY_CREATURES), OPPONENT),
    play_reap=capture(1, one(FRIENDLY_CREATURES)),
)
card("paradrone", fight=capture(1, one(FRIENDLY_CREATURES)))
card("pke-syphonator", play=gain(count(THEIR_ARCHIVES)) >> discard(THEIR_ARCHIVES))
card("portal-guardian", TAUNT, destroyed=capture(2, one(OTHER & FRIENDLY_CREATURES)))
card("shard-of-resurgence", action=archive(several(SHARDS, DISCARD)))
card(
    "shell-of-a-ghost",
    play=destroy(CREATURES - ON_FLANK) >> put_into_play(one(EITHER_DISCARD & CREATURES)) >> gain_chains(2),
)
card("stratowise", fight_reap=discard(one(HAND)) >> when(HAUNTED, capture(1)))
card("summoned-counsel", reap=shuffle_in(one(DISCARD | PURGED)))
card("titan-apparition", TAUNT, destroyed=when(YOUR_TURN, discard(top_of_deck(5)), discard(top_of_deck(5, OPPONENT))))
card("wellstring", enhance("capture", "capture"), fight_reap=deal(3, one(CREATURES)))
