from kf_widgets.cards.library import card
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *
from kf_widgets.engine.vocabulary.picks import Pick

card("aedile-tullia", after_exalting(FRIENDLY_CREATURES - TOKEN_CREATURES, make_token()))
card(
    "aembrosia-outpost",
    action=put_on_bottom(one(FRIENDLY_CREATURES))
    >> if_you_do(take_aember(1, one(FRIENDLY_CREATURES & HOLDING_AEMBER))),
)
card("aquilia-lone-hero", omni=when(OVERWHELMED, capture(1)))
_IS_WISE = exists(SELF & with_counter("wisdom"))
card(
    "aristotlmimus", reap=when(_IS_WISE, draw(1) >> archive(one(HAND)) >> play(one(ARCHIVES)), may(play(one(ARCHIVES))))
)
card("arm-the-plebeians", play=make_token() >> ward(IT))
card("ballistego", gets(SELF & HOLDING_AEMBER, splash_attack(3)), play=may(exalt(SELF)))
card("bellatoran-warrior")
card(
    "chancellor-dexterus",
    reap=choose(neighbor_on("right"), may(exalt(IT)) >> if_you_do(this_turn(belongs_to(IT, "saurian")))),
)
card("chaosodon", splash_attack(3), before_fight=deal(3, NEIGHBORS))
card("conscription", play=when(OVERWHELMED, make_token(CREATURES_BEHIND)))
card(
    "edict-of-nerotaurus",
    after_reaping(CREATURES, this_turn(once(cannot_reap(CREATURES)))),
    after_fighting(CREATURES, this_turn(once(cannot_fight(CREATURES)))),
)
card(
    "election",
    gets(
        CREATURES,
        reap=either(put_counter("yea", ORIGIN), put_counter("nay", ORIGIN))
        >> when(sum_of(counters_on("yea"), ORIGIN) >= 6, destroy(ORIGIN | CREATURES))
        >> when(sum_of(counters_on("nay"), ORIGIN) >= 6, destroy(ARTIFACTS)),
    ),
)
card("epic-poem", play=exalt(one(FRIENDLY_CREATURES)) >> gain(sum_of(AEMBER_ON, IT)))
card("grammaticus-thrax", enhance("capture", "capture", "damage"))
card("hoplites-dory", gets(HOST, power=count(all_on("left", HOST) - READY) * 2))
card(
    "imperator-drusilla",
    as_long_as(OVERWHELMED, gets(SELF, splash_attack(4))),
    play=destroy(one(OTHER & FRIENDLY_CREATURES)),
)
card("inspiring-oration", play=exalt(one(FRIENDLY_CREATURES)) >> make_token(sum_of(AEMBER_ON, IT)))
card("legionary-trainer", enter_ready(TOKEN_CREATURES), play=make_token())
card("longusaur-lector", play_reap=may(exalt(SELF)) >> if_you_do(make_token()))
card(
    "magistrate-crispus",
    at_end_of_your_turn(one_at_a_time(OWNED & ENEMY | FRIENDLY - OWNED, take_control(IT, ITS_OWNER))),
)
card("pale-into-insignificance", play=destroy(least_powerful(CREATURES)))
card("pax-sauriana", play=ward(CREATURES))
card("phalanx-leader", play=make_token(at="its_left"), fight_reap=this_turn(gets(to_its("left"), power=2)))
card(
    "platopelta",
    reap=when(
        _IS_WISE,
        draw(1) >> archive(one(HAND)) >> may(put_counter("wisdom", one(CREATURES & named("aristotlmimus")))),
        archive(one(HAND)),
    ),
)
card("praetor-marius", reap=capture(1, times=count(to_its("left") & EXHAUSTED)))
card("rampaging-brutodon", costs_to_use(SELF, destroy(one(FRIENDLY_CREATURES))), play=make_token())
card("recruit", play=make_token() >> when(times("exalted_friendly") >= 1, archive(SELF)))
card("scholar", reap=draw(1))
card("senator", action=on_their_next_turn(keys_cost(1)))
card("socraterosaurus", reap=draw(1) >> may(put_counter("wisdom", one(CREATURES & named("platopelta")))))
_SPEAK = ready(IT) >> use(IT)
card(
    "symposium",
    play=exalt(one(FRIENDLY_CREATURES))
    >> _SPEAK
    >> when(exists(IT & TOKEN_CREATURES), may(exalt(one(FRIENDLY_CREATURES - IT)) >> _SPEAK)),
)


def _a_half_of_each_battleline(context: Context) -> list[Card]:
    """With an odd number of creatures, the half that falls may be the smaller or the larger."""
    run, doomed = context.run, list[Card]()
    for whose, player in (("your", context.state.active), ("their", 1 - context.state.active)):
        line = context.state.sides[player].battleline
        size = run.ask(f"size_of_{whose}_half", "choice.active-player", sorted({len(line) // 2, (len(line) + 1) // 2}))
        ends = ("left", "right") if 0 < size < len(line) else ("left",)
        from_the_left = run.ask(f"{whose}_half", "choice.active-player", ends, amount=size) == "left"
        doomed += line[:size] if from_the_left else line[-size:]
    return doomed


card("tectonic-shift", play=destroy(Pick(_a_half_of_each_battleline, "a_half_of_each_battleline")))
card("training-costs", KEPT_IN_HAND, play=lose(2) >> if_you_do_not(shuffle_in(SELF)))
card("trooper", fight_reap=exalt(SELF))
