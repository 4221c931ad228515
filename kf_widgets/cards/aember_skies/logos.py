from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "de-animator",
    ELUSIVE,
    becomes(with_counter("mineralize"), "artifact"),
    gets(with_counter("mineralize"), action=DESTROY_SELF),
    play_reap=put_counter("mineralize", one(CREATURES)),
)
card("brillix-ponder", enhance("logos"), scrap=draw(1))
card(
    "titan-sentry",
    constant("cannot_take_archives", players=EACH_PLAYER),
    play_reap=choose_player(put_in_archives(at_random(pile("hand", THAT_PLAYER)))),
)
