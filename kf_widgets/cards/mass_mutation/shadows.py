from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("mutant-cutpurse", enhance("damage", "damage", "damage"))
card("vandalize", play=look_at(top_of_deck(3, OPPONENT)) >> discard(one(LOOKED_AT)) >> put_on_deck(LOOKED_AT))
card("mole", gets(HOST, spendable(SELF, by=OPPONENT)))
card("shoulder-id", TAUNT, cannot_fight(SELF), instead_of("dealing_damage", steal(1), SELF))
card(
    "mastermindy",
    ELUSIVE,
    at_end_of_your_turn(put_counter("scheme", SELF)),
    action=remove_counters("scheme", SELF) >> steal(THAT_MANY),
)
card("borrow", play=take_control(one(ENEMY & ARTIFACTS)) >> while_it_is(FRIENDLY, belongs_to(IT, "shadows")))
