from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("addlefish", fight=discard(at_random(THEIR_HAND, 2)))
card("arcane-transmitter", action=choose_player(discard(top_of_deck(4, THAT_PLAYER))), scrap=shuffle_in(DISCARD))
card(
    "awful-atoll",
    as_long_as(HAUNTED, gets(FRIENDLY_CREATURES, power=-2)),
    as_long_as(THEY_ARE_HAUNTED, gets(ENEMY_CREATURES, power=-2)),
    destroyed_if(~exists(CREATURES)),
)
card("beam-of-forgetting", enhance("capture", "discard"), play=reveal(at_random(THEIR_HAND)) >> put_on_bottom(IT))
card("bottomless-depths", after_discarding(YOU, put_under(IT & DISCARD)))
card("circlespeak", play=capture(2, one(CREATURES), off=HAUNTED_PLAYERS))
card("curse-of-confusion", TREACHERY, at_end_of_your_turn(exhaust(FRIENDLY_CREATURES & OF_ACTIVE_HOUSE)))
card(
    "dirge-of-the-deep",
    enhance("capture", "discard", "discard"),
    play=discard(bottom_of_deck(1, OPPONENT)) >> exhaust(CREATURES & sharing("house", THOSE)),
)
card("dredge", play=this_turn(gets(FRIENDLY_CREATURES, reap=put_on_deck(one(DISCARD)))))
card("echo-guardian", TAUNT, as_long_as(HAUNTED, gets(SELF, POISON, power=2)))
card("echoing-deathknell", play=repeat_while(deal(1, CREATURES), exists(DESTROYED_THIS_WAY)))
card("eldritch-synan", immune_to(CREATURES & DAMAGED))
card("gatewatcher", TAUNT, destroyed=when(THEY_ARE_HAUNTED, destroy(ENEMY_CREATURES & ON_FLANK)))
card(
    "giltspine-mesmerist",
    after_readying(ANY_CARD, discard(top_of_deck(1, THAT_PLAYER)), EACH_PLAYER),
    scrap=choose_player(discard(top_of_deck(3, THAT_PLAYER))),
)
card("hukaru-icefin", reap=choose_house(exhaust(CREATURES & OF_THAT_HOUSE)), scrap=exhaust(one(CREATURES | ARTIFACTS)))
card("ihaka-of-the-depths", as_long_as(YOUR_TURN, after_drawing(YOU, may(put_on_bottom(top_of_discard())))))
card("immersioneer", reap=choose_player(discard(top_of_deck(3, THAT_PLAYER))), scrap=shuffle_in(bottom_of_discard(3)))
card("koriki-germinator", play_reap=put_on_bottom(one(EITHER_DISCARD)))
card("mnemoleech", reap=when(THEY_ARE_HAUNTED, steal(2), steal(1)))
card(
    "nightmare-inducer",
    action=choose(THEIR_DISCARD, exhaust(ENEMY_CREATURES & sharing("house", IT)) >> put_on_bottom(IT)),
)
card("open-the-seal", enhance("aember", "discard", "discard", "discard"))
card("squallmaster", fight_reap=as_player(EACH_PLAYER, discard(at_random(HAND))), scrap=exhaust(one(ENEMY_CREATURES)))
card(
    "strange-torpedo",
    play=deal(1, one(CREATURES), splash=1)
    >> when(THEY_ARE_HAUNTED, stun(DAMAGED_THIS_WAY) >> exhaust(DAMAGED_THIS_WAY)),
)
card("tangimangi", as_long_as(THEY_ARE_HAUNTED, keys_cost(3, OPPONENT)))
card(
    "tendrils-from-beyond",
    play=choose(
        CREATURES,
        when(true_of(ITS_CONTROLLER, HAUNTED), return_to_hand(IT | neighbors_of(IT)), return_to_hand(IT)),
        to="return_to_hand",
    ),
)
card("thing-from-the-deep", playable_only_if(exists(DISCARD & named("open-the-seal"))), fight=steal(2))
card("thoughtswim", gets(HOST, as_long_as(THEY_ARE_HAUNTED, invulnerable(SELF))))
card("trawler", play=when(HAUNTED, capture(THEIR_AEMBER)))
card("unsettling-ancestry", play=stun(one(ENEMY_CREATURES)) >> exhaust(IT) >> when(HAUNTED, archive(SELF)))
