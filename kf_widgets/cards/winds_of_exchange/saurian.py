from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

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
