from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("ace-jonavan", keys_cost(sum_of(AEMBER_ON, SELF)), play=capture(1))
card("aemberwind", ELUSIVE, VERSATILE, play=exalt(SELF, times=3), reap=take_aember(1, SELF))
card(
    "aerial-pedlar",
    reap=take_control(one(least_powerful(ENEMY_CREATURES))) >> this_turn(may_use(IT)) >> take_control(SELF, OPPONENT),
)
card(
    "barter-and-games",
    play=as_player(EACH_PLAYER, reveal(at_random(HAND | ARCHIVES)) >> gain(icons_on(IT, "aember")))
    >> destroy(CREATURES & sharing("house", PICKED))
    >> discard(PICKED & (HAND | ARCHIVES | THEIR_HAND | THEIR_ARCHIVES)),
)
card("change-agent", fight_reap=lose(count(THEIR_HAND) - 5, OPPONENT))
card("cogg-miller", fight=may(destroy(one(ARTIFACTS))) >> if_you_do(as_player(ITS_OWNER, archive(at_random(HAND)))))
card("contract-execution", play=this_turn(after_playing(CREATURES, deal(2, one(CREATURES)))))
card(
    "distributor-janoont", enhance("capture", "capture"), fight_reap=move_aember(1, one(CREATURES), one(CREATURES - IT))
)
card(
    "game-changer",
    enhance("ekwidon", "ekwidon"),
    cannot_reap(FRIENDLY_CREATURES & EKWIDON),
    gets(FRIENDLY_CREATURES & EKWIDON, action=steal(1)),
)
card(
    "high-street-churn",
    play=choose_house(
        repeat_while(discard(at_random(THEIR_HAND)), ~exists(THOSE & OF_THAT_HOUSE)) >> refill(OPPONENT), OPPONENT
    ),
)
card("hoist-operations", play=put_in_archives(one(CREATURES)))
card("moon-light-special", play=discard(at_random(HAND)) >> if_you_do(gain(1)))
card("niche-market", gets(least_powerful(CREATURES), action=steal(1)))
card(
    "reap-the-wild-wind",
    enhance("aember", "aember", "aember"),
    play=as_player(EACH_PLAYER, reveal(at_random(HAND)) >> gain(icons_on(IT, "aember"))),
)
card("requisition-writ", gets(HOST, reap=pay(1) >> if_you_do(take_control(one(ENEMY_CREATURES)))))
card(
    "shard-of-change",
    action=repeat(SHARDS, may(swap_with_hand(one(DISCARD & sharing("type", HAND)), one(HAND & sharing("type", IT))))),
)
card("skipper-huko", reap=capture(1) >> if_you_do(exalt(ENEMY_CREATURES & ON_FLANK)))
card(
    "skollenbuzzz",
    play_reap=may(put_face_up_under(one(HAND & CREATURES))),
    destroyed=put_into_play(UNDER_IT & CREATURES, in_any_order=True) >> put_on_deck(SELF),
)
card("suggestion-box", gets(HOST, reap=look_at(top_of_deck(5)) >> return_to_hand(one(LOOKED_AT)) >> discard(LOOKED_AT)))
card(
    "three-sheets-to-the-wind",
    play=as_player(
        OPPONENT, draw(3) >> discard(at_random(HAND)) >> put_on_deck(at_random(HAND)) >> purge(at_random(HAND))
    ),
)
card("transparency-report", play=reveal(HAND) >> when(~exists(HAND & OF_ACTIVE_HOUSE), gain(2)))
card(
    "vendor-hyertula",
    reap=may(DESTROY_SELF)
    >> if_you_do(take_control(one(ENEMY & ARTIFACTS)) >> while_it_is(FRIENDLY, belongs_to(IT, "ekwidon"))),
)
card("vested-harold", enhance("ekwidon"), scrap=put_in_archives(one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES)))
