from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("awakened-titan", TAUNT, enhance("discard", "discard", "discard"), as_long_as(~HAUNTED, cannot_ready(SELF)))
card(
    "beanstalk",
    enter_ready(CREATURES & trait("giant")),
    action=search_for(up_to(1, (DECK | DISCARD) & CREATURES & trait("giant"))) >> return_to_hand(IT),
)
card("blunderbore", fight=when(HAUNTED, lose(2, OPPONENT), lose(1, OPPONENT)))
card("bonecrusher", gets(HOST, action=destroy(one(CREATURES))))
card(
    "brawling-grounds",
    omni=this_turn(after_destruction_in_a_fight(CREATURES, discard(at_random(pile("hand", THAT_PLAYER))))),
)
card(
    "cacophonous-riot",
    play=choose(CREATURES, ready(IT | neighbors_of(IT)) >> enrage(IT | neighbors_of(IT)), to="ready"),
)


@verb
def _redistribute_all_damage(context: Context) -> None:
    context.verb = "redistribute_damage"
    redistribute(context, "damage", context.you, "all_damage_moved", "damage.move", CREATURES)


card("concussive-transfer", play=deal(3, one(CREATURES)) >> _redistribute_all_damage())
card(
    "countryside-crusher",
    fight=when(THEY_ARE_HAUNTED, may(ready_and_fight(one(NEIGHBORS)))),
    scrap=ready_and_fight(one(least_powerful(FRIENDLY_CREATURES))),
)
card(
    "curse-of-cowardice",
    TREACHERY,
    at_end_of_your_turn(when(times("fought").equals(0), lose(2)) >> when(~exists(FRIENDLY_CREATURES), DESTROY_SELF)),
)
card("down-to-size", play=this_turn(power_is(one(ENEMY_CREATURES), 1), armor_is(IT, 0)))
card(
    "fiery-jark",
    play=repeat_while(
        destroy(one(ENEMY_CREATURES) | one(FRIENDLY_CREATURES)),
        exists(ENEMY_CREATURES) & exists(FRIENDLY_CREATURES) & YOU_WISH,
    ),
)
card(
    "fight-to-the-end",
    play=choose(
        FRIENDLY_CREATURES, when(HAUNTED, from_now_on(gets(IT, SKIRMISH))) >> ready_and_fight(IT), to="ready_and_fight"
    ),
)
card(
    "final-refrain",
    play=put_into_play(DISCARD & CREATURES, arriving="ready", in_any_order=True)
    >> remember(THOSE)
    >> one_at_a_time(REMEMBERED & FRIENDLY, fight_with(IT))
    >> destroy(REMEMBERED),
)
card(
    "fling",
    play=destroy(one(FRIENDLY_CREATURES))
    >> if_you_do(deal(power_of(DESTROYED_THIS_WAY), one(ENEMY_CREATURES), splash=3)),
)
card("heavyweight-morik", splash_attack(2), scrap=deal(2, one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES)))
card("lash-out", play=when(HAUNTED, deal(3, one(CREATURES), splash=3), deal(3, one(CREATURES))))
card(
    "lifting-buddy",
    play_fight_reap=add_power_counters(2, SELF) >> add_power_counters(2, one(OTHER & FRIENDLY_CREATURES)),
)
card("memorialize-the-fallen", play=as_player(EACH_PLAYER, lose(count(DISCARD & CREATURES))))
card(
    "mournful-barn-burner",
    fight=choose_player(discard(top_of_deck(2, THAT_PLAYER))),
    scrap=discard(top_of_deck(1, EACH_PLAYER)),
)
card("ornar-skullface", assault(3), scrap=deal(3, one(CREATURES)))
card("plummet", play=discard(HAND) >> deal(THAT_MANY, CREATURES))
card(
    "raider-of-the-peaks",
    at_start_of_your_turn(
        choose_player(
            discard(top_of_deck(1, THAT_PLAYER)), among=players_who(exists(FRIENDLY & most_powerful(CREATURES)))
        )
    ),
)
card("recklessness", enhance("damage", "discard"), play=as_player(EACH_PLAYER, discard(at_random(HAND, 3)) >> draw(3)))
card(
    "returning-champion", play=deal(3, SELF), fight=when(HAUNTED, move_counters("damage", SELF, one(OTHER & CREATURES)))
)
card("rickety-cybergiant", fight=deal(1, SELF))
card("rorag-screamer", fight=ready(SELF), scrap=this_turn(loses(one(CREATURES), ELUSIVE), armor_is(IT, 0)))
card("soul-bomb", omni=when(HAUNTED, deal(4, CREATURES)) >> DESTROY_SELF)
card("thunderdell", as_long_as(HAUNTED, gets(SELF, splash_attack(5))))
