from kf_widgets.cards.library import card
from kf_widgets.engine.sources import face
from kf_widgets.engine.vocabulary import *

# Actions

card("binate-rupture", ALPHA, play=as_player(EACH_PLAYER, gain(YOUR_AEMBER)))
card("cutthroat-research", play=when(THEIR_AEMBER >= 8, steal(2)))

_ITS_TRAITS = amount("traits", lambda context: sum(len(face(context.state, each).traits) for each in context.it))
card("entropic-swirl", play=deal(2 * _ITS_TRAITS, one(CREATURES)) >> gain(_ITS_TRAITS))

card("eureka", ALPHA, play=gain(2) >> archive(at_random(HAND, 2)))
card("master-the-theory", play=when(~exists(FRIENDLY_CREATURES), archive(up_to(count(ENEMY_CREATURES), HAND))))
card("poke", play=deal(1, one(ENEMY_CREATURES)) >> when(IT_IS_DESTROYED, draw(1)))
card("standardized-testing", play=destroy(least_powerful(CREATURES) | most_powerful(CREATURES)))

# Artifacts

card("fetchdrones", action=discard(top_of_deck(2)) >> repeat(count(THOSE & LOGOS), capture(2, one(FRIENDLY_CREATURES))))
card("memory-chip", after_you_choose("logos", archive(one(HAND))))

_IN_ITS_LINE = such_that(
    "in_its_line",
    lambda context, card: any(context.state.in_play[it] == context.state.in_play[card] for it in context.it),
)
card("quantum-fingertrap", action=swap(one(CREATURES), one((CREATURES & _IN_ITS_LINE) - IT)))

card(
    "redacted",
    after_you_choose(
        "logos", place_aember(1, SELF) >> when(sum_of(AEMBER_ON, SELF) >= 4, DESTROY_SELF >> forge_for_free())
    ),
)
card("scientifical-hack", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY & ARTIFACTS)))
card("seismo-entangler", action=choose_house(on_their_next_turn(cannot_reap(CREATURES & OF_THAT_HOUSE))))
card("shard-of-knowledge", action=draw(SHARDS))

# Creatures

card("archimedes", ELUSIVE, gets(NEIGHBORS, destroyed=archive(SELF)))
card("director-of-zyx", ELUSIVE, at_start_of_your_turn(archive(TOP_CARD)))
card("eyegor", play=return_to_hand(one(top_of_deck(3))) >> discard(top_of_deck(2)))
card("fila-the-researcher", ELUSIVE, after_playing(NEIGHBORS, draw(1), by=EACH_PLAYER))
card("helper-bot", play=this_turn(may_play_one(~LOGOS)))
card("hexpion", destroyed=archive(SELF) >> archive(TOP_CARD))
card(
    "jargogle",
    ELUSIVE,
    play=put_under(one(HAND)),
    destroyed=when(YOUR_TURN, play(one(UNDER_IT)), archive(at_random(UNDER_IT))),
)
card("pip-pip", after_reaping(ENEMY_CREATURES, stun(IT)))
card("professor-sutterkin", reap=draw(count(FRIENDLY_CREATURES & LOGOS)))
card("project-zyx", fight_reap=may(play(one(ARCHIVES))))
card("the-curator", enter_ready(ARTIFACTS))
card("titan-librarian", at_end_of_your_turn(when(~exists(SELF & ON_FLANK), archive(one(HAND)))))
card("zyx-researcher", play=archive(from_one_pile(deck=TOP_CARD, discard=TOP_OF_DISCARD)))

# Upgrades

card("backup-copy", gets(HOST, destroyed=put_on_deck(SELF)))
