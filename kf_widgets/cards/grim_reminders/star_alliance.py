from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("3ll-i0t", play_fight_reap=may(play_on(one(DISCARD & UPGRADES), SELF)), scrap=shuffle_in(UPGRADES_IN_PLAY))
card("alien-horror", as_long_as(HAUNTED, gets(SELF, power=7)), fight=capture(1, NEIGHBORS))
card(
    "anachronometer",
    gets(HOST, fight_reap=shuffle_in(DISCARD) >> draw(1) >> discard(top_of_deck(count(THEIR_DISCARD)))),
)
card("bad-chemistry", play=stun(CREATURES & LIKE_A_NEIGHBOR))
card("com-officer-palik", VERSATILE, fight_reap=capture(1, one(FRIENDLY_CREATURES)))
card("corporal-bridger", play_fight_reap=this_turn(may_use_one(CREATURES - STAR_ALLIANCE)))
card("curse-of-obstinacy", TREACHERY, at_end_of_your_turn(stun(FRIENDLY_CREATURES & LIKE_A_NEIGHBOR - ON_FLANK)))
card("essence-entangler", gets(HOST, power=-1 * AEMBER_ON), scrap=move_aember(1, one(CREATURES), one(CREATURES - IT)))
card("event-horizon", play=discard_until(ACTIONS) >> play(IT))
card("into-the-warp", play=discard(top_of_deck(1, EACH_PLAYER)) >> destroy(CREATURES & sharing("house", THOSE)))
card(
    "jackpot-greene",
    after_reaping(CREATURES, discard(top_of_deck(1, ITS_CONTROLLER)) >> when(exists(THOSE & STAR_ALLIANCE), gain(1))),
)
card("lieutenant-halasta", reap=stun(one(CREATURES)), scrap=stun(one(most_powerful(ENEMY_CREATURES))))
card(
    "missile-officer-myers",
    DEPLOY,
    play_reap=resolve_ability("play", one(NEIGHBORS)),
    scrap=discard(one(HAND)) >> resolve_ability("play", THOSE),
)
card("modular-exoskeleton", gets(HOST, power=4), from_discard(at_start_of_your_turn(may(return_to_hand(SELF)))))
card(
    "multi-dimensional-rescue",
    play=return_to_hand(one_of_each("type", DISCARD)) >> this_turn(may_play_one(~STAR_ALLIANCE)) >> purge(SELF),
)
card(
    "necromorph",
    as_long_as(
        exists(NEIGHBORS - STAR_ALLIANCE),
        instead_of("ending_destroyed", fully_heal(SELF) >> destroy(one(NEIGHBORS - STAR_ALLIANCE)), SELF),
    ),
)
_HAS_THE_CARDS = count(DECK) >= power_of(SELF)
card(
    "paradox-shield",
    gets(
        HOST,
        as_long_as(
            _HAS_THE_CARDS,
            instead_of(
                "ending_destroyed", discard(top_of_deck(power_of(SELF))) >> fully_heal(SELF) >> destroy(ORIGIN), SELF
            ),
        ),
        destroyed=when(~_HAS_THE_CARDS, discard(DECK)),
    ),
)
card("pentacorder", gets(HOST, keys_cost(houses_among(FRIENDLY_CREATURES), OPPONENT)))
card("perimeter-alarm", play=use(one(FRIENDLY_CREATURES - STAR_ALLIANCE)) >> when(HAUNTED, archive(SELF)))
card("proton-siphon", as_long_as(HAUNTED, gets(HOST, splash_attack(5))))
card("prototype-harness", gets(HOST, at_start_of_your_turn(deal(1, SELF)), power=6))
card("quartermaster-botty", play_fight_reap=when(HAUNTED, capture(2)))
card("retrotechnician-le", enters_ready_if(HAUNTED), reap=may(play(one(DISCARD & CREATURES))))
card(
    "seance-scanner",
    enhance("aember", "discard", "discard"),
    action=when(HAUNTED, use(one(FRIENDLY_CREATURES - STAR_ALLIANCE))),
)
card(
    "staff-sergeant-rhea",
    as_long_as(active_house_is("star-alliance"), may_use(NEIGHBORS)),
    scrap=choose(FRIENDLY_CREATURES, ready(IT) >> use(IT), to="ready_and_use"),
)
card("strength-from-diversity", enhance("capture", "discard"), play=capture(1, FRIENDLY_CREATURES - STAR_ALLIANCE))
card("triangulator-newsome", DEPLOY, reap=when(HAUNTED, take_aember(AEMBER_ON, NEIGHBORS)))
card("unprepared", play=choose_house(stun(CREATURES & OF_THAT_HOUSE)))
