from kf_widgets.cards.library import card
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *
from kf_widgets.engine.vocabulary.picks import Pick

card("arm-the-plebeians", play=make_token() >> ward(IT))
card("bellatoran-warrior")
card("scholar", reap=draw(1))
card("aedile-tullia", after_exalting(FRIENDLY_CREATURES - TOKEN_CREATURES, make_token()))
card("recruit", play=make_token() >> when(EXALTED_A_FRIEND, archive(SELF)))
card(
    "election",
    gets(
        CREATURES,
        reap=either(put_counter("yea", ORIGIN), put_counter("nay", ORIGIN))
        >> when(sum_of(counters_on("yea"), ORIGIN) >= 6, destroy(ORIGIN | CREATURES))
        >> when(sum_of(counters_on("nay"), ORIGIN) >= 6, destroy(ARTIFACTS)),
    ),
)
card("phalanx-leader", play=make_token(at="its_left"), fight_reap=this_turn(gets(to_its("left"), power=2)))
card("hoplites-dory", gets(HOST, power=count(all_on("left", HOST) - READY) * 2))
card(
    "magistrate-crispus",
    at_end_of_your_turn(one_at_a_time(OWNED & ENEMY | FRIENDLY - OWNED, take_control(IT, ITS_OWNER))),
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
card("rampaging-brutodon", costs_to_use(SELF, destroy(one(FRIENDLY_CREATURES))), play=make_token())
card(
    "edict-of-nerotaurus",
    after_reaping(CREATURES, this_turn(once(cannot_reap(CREATURES)))),
    after_fighting(CREATURES, this_turn(once(cannot_fight(CREATURES)))),
)
