from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("art-project", play=unforge() >> if_you_do(purge(SELF) >> draw(10, OPPONENT)))
card(
    "azuretooth",
    enhance("capture", "capture", "discard"),
    fight_reap=take_aember(AEMBER_ON, one(FRIENDLY_CREATURES)) >> take_control(IT, OPPONENT),
)
card(
    "bonded-auctioneer",
    reap=destroy(one(ARTIFACTS)) >> if_you_do(gain(1, ITS_CONTROLLER)),
    scrap=return_to_hand(one(ARTIFACTS)),
)
card("curse-of-spontaneity", TREACHERY, after("draw_step_starts", discard(HAND), by=YOU))
card("de-escalation", play=destroy(CREATURES) >> as_player(OPPONENT, archive(top_of_deck(3))))
card("ekwirres-fulcrum", at_end_of_each_turn(as_player(THAT_PLAYER, may(gain(1) >> draw(2, OPPONENT)))))
card(
    "elenya-the-charming", TREACHERY, after_forging(YOU, take_control(one(most_powerful(FRIENDLY_CREATURES)), OPPONENT))
)
card("estate-sale", play=purge(one(DISCARD - CREATURES)) >> if_you_do(gain(2)))
card("forbidden-tome", enhance("draw", "discard", "discard"), refills(1, HAUNTED_PLAYERS))
card("fortune-reverser", blank(HOST), play=destroy(upgrades_on(HOST) & OTHER))
card(
    "gegrrokuu-sapper",
    play_fight=take_control(one(ENEMY & ARTIFACTS)) >> take_control(SELF, OPPONENT),
    scrap=destroy(one(FRIENDLY & ARTIFACTS)) >> if_you_do(destroy(one(ENEMY & ARTIFACTS))),
)
card("grisly-exchange", play=put_on_bottom(top_of_discard(5, OPPONENT)) >> discard(top_of_deck(5)))
card("historian-li-darkin", reap=return_to_hand(top_of_discard(1, EACH_PLAYER)))
card(
    "hoaxpitality",
    play=choose(ENEMY_CREATURES, remember(power_of(IT)) >> this_turn(power_is(one(FRIENDLY_CREATURES), X))),
)
card("incarnation-pod", action=put_on_bottom(one(EITHER_DISCARD)), scrap=purge(bottom_of_deck(1, EACH_PLAYER)))
card("iron-heidy", as_long_as(HAUNTED, gets(SELF | NEIGHBORS, armor=2)))
card(
    "legerdemain",
    enhance("draw", "discard", "discard"),
    play=return_to_hand(one(CREATURES & DAMAGED)) >> if_you_do(gain(1, ITS_CONTROLLER)),
)
card(
    "market-fluctuation", play=draw(3, HAUNTED_PLAYERS) >> as_player(players_who(~HAUNTED), discard(at_random(HAND, 3)))
)
card(
    "midyear-festivities",
    play=holding(
        several(9, CREATURES),
        as_player(EACH_PLAYER, take_aember(AEMBER_ON, IT & FRIENDLY)) >> destroy(IT),
        to="destroy",
    ),
)
card("pen-pal", action=exhaust(one(ENEMY_CREATURES)) >> if_you_do(gain(1, EACH_PLAYER)))
card("permanent-record", play=exhaust(one(FRIENDLY_CREATURES)) >> if_you_do(steal(2)))
card("phobivore", gets(HOST, as_long_as(HAUNTED, cannot_use(SELF))))
card(
    "put-in-a-spin",
    play=lose(1)
    >> if_you_do(choose_house(discard(top_of_deck(1, OPPONENT)) >> when(exists(THOSE & OF_THAT_HOUSE), gain(4)))),
)
card("ravening-morphazoid", as_long_as(HAUNTED, gets(SELF, POISON, SKIRMISH)), fight_reap=draw(1) >> discard(one(HAND)))
card("rumor-sower", reap=discard(top_of_deck(1, OPPONENT)) >> stun(one(ENEMY_CREATURES & sharing("house", THOSE))))
card("sandwyrm", fight=shuffle_in(SELF))
card("security-detail", play=choose(FRIENDLY_CREATURES, capture(1, IT | neighbors_of(IT)), to="capture"))
card("siphonapterian", as_long_as(HAUNTED, gets(SELF, TAUNT)), destroyed=when(~YOUR_TURN, gain(2)))
card("skreel-swarm", play=deal(1, ENEMY_CREATURES), scrap=may(archive(SELF & DISCARD)))
card(
    "soul-exchange",
    play=choose_player(
        return_to_hand(topmost(CREATURES, THAT_PLAYER)) >> as_player(THAT_PLAYER, destroy(one(FRIENDLY_CREATURES)))
    ),
)
card("tachyon-manifold", action=take_another_turn() >> draw(10, OPPONENT) >> purge(SELF))
card("technorachnophobia", play=discard(top_of_deck(10)) >> when(most_alike("house", THOSE) >= 5, steal(2)))
card("tutor-bin-rillo", play=discard(up_to(3, HAND)) >> draw(1, OPPONENT), scrap=draw(1, EACH_PLAYER))
card(
    "zavel-archaeologist",
    after("played_from_discard", gain(1), ARTIFACTS & OWNED, YOU),
    play_reap=may(play(one(DISCARD & ARTIFACTS))),
)
