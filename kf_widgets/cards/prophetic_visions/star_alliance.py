from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("recovery-operation", play=discard(bottom_of_deck(3)) >> put_on_deck(any_number(THOSE)))
card(
    "sample-42-c",
    action=store_aember(1, whose=OPPONENT) >> when(sum_of(AEMBER_ON, SELF) >= 4, forge_for_free() >> purge(SELF)),
    fate=capture(half(YOUR_AEMBER), one(most_powerful(ENEMY_CREATURES)), off=YOU),
)
