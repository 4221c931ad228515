from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

_LINGER = when(HAUNTED, archive(SELF))
card(
    "cincinnatus-resurrexit",
    gets(SELF, power=AEMBER_ON),
    play_fight=capture(2) >> exalt(SELF),
    destroyed=_LINGER,
)
card("duma-the-returned", destroyed=return_to_hand(top_of_discard(3)) >> when(HAUNTED, archive(SELF)))
card("encounter-golem", hazardous(3), after_your_action(put_on_bottom(IT & OWNED)), destroyed=_LINGER)
card("ghostly-dr-verokter", ELUSIVE, play_reap=put_on_deck(one(DISCARD)), destroyed=_LINGER)
card(
    "immortal-greking",
    play=take_control(one(ENEMY_CREATURES), to="anywhere")
    >> with_house_of(SELF, while_in_play(belongs_to_that_house(IT))),
    destroyed=_LINGER,
)
card("phantom-drummernaut", play_fight=return_to_hand(one(DISCARD & CREATURES)), destroyed=_LINGER)
card(
    "portalmonster",
    as_long_as(HAUNTED, keys_cost(count(DISCARD))),
    as_long_as(~HAUNTED, keys_cost(-2)),
    destroyed=_LINGER,
)
card(
    "qyxxlyxx-grave-master",
    play=purge(one(EITHER_DISCARD & CREATURES)) >> deal(2, CREATURES & sharing("trait", THOSE)),
    destroyed=_LINGER,
)
card(
    "revived-za-orha",
    play=when(THEIR_KEYS > YOUR_KEYS, forge() >> if_you_do(purge(SELF))),
    destroyed=_LINGER,
)
card("spectral-ruth", play=when(times("forged") >= 1, archive(DISCARD)), destroyed=_LINGER)

_GRAVES = count(DISCARD)
card(
    "xenos-darkshadow",
    gets(
        SELF, *(scaled(each(1), _GRAVES) for each in (assault, hazardous, splash_attack)), power=_GRAVES, armor=_GRAVES
    ),
    destroyed=_LINGER,
)
