from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("a-vinda", reap=deal(1, one(CREATURES)) >> when(IT_IS_DESTROYED, discard(at_random(THEIR_HAND))))
card("breaker-hill", ELUSIVE, gets(NEIGHBORS, action=steal(1)))
card("brobnar-plant", ELUSIVE, after_choosing("brobnar", gain(1)))
card(
    "chain-gang",
    after_playing(named("subtle-chain"), ready(SELF)),
    action=steal(1) >> shuffle_in(one(DISCARD & named("subtle-chain"))),
)
card("dis-plant", ELUSIVE, after_choosing("dis", gain(1)))
card(
    "fidgit",
    ELUSIVE,
    reap=discard(from_one_pile(their_archives=at_random(THEIR_ARCHIVES), their_deck=top_of_deck(1, OPPONENT)))
    >> play(THOSE & ACTIONS),
)
card("finch-cloak", fight_reap=when(YOUR_AEMBER < THEIR_AEMBER, steal(1), gain(1, EACH_PLAYER)))
card(
    "gambling-den",
    at_start_of_each_turn(
        as_player(
            THAT_PLAYER, may(choose_house(reveal(TOP_CARD) >> when(exists(IT & OF_THAT_HOUSE), gain(2), lose(2))))
        )
    ),
)
card("hit-and-run", play=deal(2, one(CREATURES)) >> return_to_hand(one(FRIENDLY_CREATURES)))
card("hock", play=destroy(one(ARTIFACTS)) >> if_you_do(gain(1)))
card("hugger-mugger", ELUSIVE, play=capture(1) >> when(THEIR_KEYS > YOUR_KEYS, steal(1)))
card(
    "hunter-or-hunted", play=either(ward(one(CREATURES)), move_counters("warded", one(CREATURES), one(CREATURES - IT)))
)
card("inky-gloom", play=on_their_next_turn(cannot_reap(CREATURES)))
card("into-the-night", play=until_your_next_turn(cannot_fight(CREATURES - SHADOWS)))
card("j-vinda", ELUSIVE, reap=deal(1, one(CREATURES)) >> when(IT_IS_DESTROYED, steal(1)))
card(
    "keyforgery",
    before_forging(
        OPPONENT, choose_house(reveal(at_random(HAND)) >> when(exists(IT - OF_THAT_HOUSE), DESTROY_SELF >> stop_key()))
    ),
)
card("kymoor-eclipse", play=shuffle_in(CREATURES & ON_FLANK))
card("logos-plant", ELUSIVE, after_choosing("logos", gain(1)))
card("manchego", play=when(count(DECK) <= 5, steal(2)), fight_reap=may(shuffle_in(SELF)))
card("mug", play=take_aember(1, one(CREATURES)) >> deal(2, IT))
card("no-safety-in-numbers", play=deal(3, CREATURES & of_house_with(3, CREATURES)))
card("pestering-blow", play=deal(1, one(CREATURES)) >> enrage(IT))
card("saurian-plant", ELUSIVE, after_choosing("saurian", gain(1)))
card("spike-trap", omni=DESTROY_SELF >> if_you_do(deal(3, CREATURES & ON_FLANK)))
card("star-alliance-plant", ELUSIVE, after_choosing("star-alliance", gain(1)))
card("subtle-chain", play=discard(at_random(THEIR_HAND)))
card("symon", SKIRMISH, fight=put_on_deck(FOE & IN_PLAY))
card("the-quiet-anvil", keys_cost(-2), after_forging(EACH_PLAYER, DESTROY_SELF))
card("the-shadow-council", ELUSIVE, gets(SELF & IN_THE_CENTER, action=steal(2)))
card("trust-no-one", play=when(exists(FRIENDLY_CREATURES), steal(1), steal(houses_among(ENEMY_CREATURES).at_most(3))))
card("untamed-plant", ELUSIVE, after_choosing("untamed", gain(1)))
card("weasand", DEPLOY, ELUSIVE, destroyed_if(exists(SELF & ON_FLANK)), after_forging(EACH_PLAYER, gain(2)))
card("whisper", ELUSIVE, action=lose(1) >> if_you_do(destroy(one(CREATURES))))
