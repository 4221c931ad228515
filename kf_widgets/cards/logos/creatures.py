from kf_widgets.cards.library import card
from kf_widgets.engine import timing
from kf_widgets.engine.sources import own_abilities
from kf_widgets.engine.state import TriggerEvent
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("archimedes", ELUSIVE, gets(NEIGHBORS, destroyed=archive(SELF)))
card("batdrone", SKIRMISH, fight=steal(1))
card("brain-eater", destroys_foe=draw(1))
card("dextre", play=capture(1), destroyed=put_on_deck(SELF))
card("director-of-zyx", ELUSIVE, at_start_of_your_turn(archive(TOP_CARD)))
card("doc-bookton", reap=draw(1))
card("dr-escotera", play=gain(THEIR_KEYS))
card("dysania", play=discard(THEIR_ARCHIVES) >> gain(THAT_MANY))
card("eyegor", play=return_to_hand(one(top_of_deck(3))) >> discard(top_of_deck(2)))
card("fila-the-researcher", ELUSIVE, after_playing(NEIGHBORS, draw(1), by=EACH_PLAYER))
card("ganymede-archivist", reap=archive(one(HAND)))
card("harland-mindlock", play=take_control(one(ENEMY_CREATURES & ON_FLANK), while_in_play=True))
card("helper-bot", play=this_turn(may_play_one(~LOGOS)))
card("hexpion", destroyed=archive(SELF) >> archive(TOP_CARD))
card(
    "jargogle",
    ELUSIVE,
    play=put_under(one(HAND)),
    destroyed=when(YOUR_TURN, play(one(UNDER_IT)), archive(at_random(UNDER_IT))),
)
card("mother", refills(1, YOU))
card(
    "neutron-shark",
    play_fight_reap=repeat_while(destroy(one(ENEMY) | one(FRIENDLY)) >> discard(TOP_CARD), exists(THOSE - LOGOS)),
)
card("novu-archaeologist", action=archive(one(DISCARD)))
card("ozmo-martianologist", ELUSIVE, fight_reap=either(heal(3, one(CREATURES & MARS)), stun(one(CREATURES & MARS))))
card("pip-pip", after_reaping(ENEMY_CREATURES, stun(IT)))
card("professor-sutterkin", reap=draw(count(FRIENDLY_CREATURES & LOGOS)))
card("project-zyx", fight_reap=may(play(one(ARCHIVES))))
card("psychic-bug", play_reap=reveal(THEIR_HAND))
card("quixo-the-adventurer", SKIRMISH, fight=draw(1))


@verb
def _borrow_reap_ability(context: Context, cards: Cards) -> None:
    """Once borrowed from another copy, this ability can't borrow itself again: that would only go round in circles."""
    run = context.run
    for lender in targets_in_play(context, cards):
        event = TriggerEvent("reap", context.you, lender, other=context.card)
        sources = own_abilities(context.state, lender, "reap")
        sources = [each for each in sources if not (context.other and each.ability is context.source.ability)]
        offered = [timing.Trigger(each._replace(controller=context.you), event) for each in sources]
        if offered:
            timing.resolve(run, run.ask("ability", "ruling.replicator", offered, source=lender))
        else:
            run.tell("no_target", "ability.do-as-much", context.you)


card("replicator", reap=_borrow_reap_ability(one(OTHER & CREATURES)))
card("research-smoko", destroyed=archive(TOP_CARD))
card("skippy-timehog", play=on_their_next_turn(cannot_use(ANY_CARD)))
card("the-curator", enter_ready(ARTIFACTS))
card("timetraveller", play=draw(2), action=shuffle_in(SELF))
card("titan-librarian", at_end_of_your_turn(when(~exists(SELF & ON_FLANK), archive(one(HAND)))))
card("titan-mechanic", as_long_as(exists(SELF & ON_FLANK), keys_cost(-1)))
card(
    "vespilon-theorist",
    ELUSIVE,
    reap=choose_house(reveal(TOP_CARD) >> when(exists(IT & OF_THAT_HOUSE), archive(IT) >> gain(1), discard(IT))),
)
card("veylan-analyst", after_using(ARTIFACTS, gain(1), by=YOU))
card("zyx-researcher", play=archive(from_one_pile(deck=TOP_CARD, discard=TOP_OF_DISCARD)))
