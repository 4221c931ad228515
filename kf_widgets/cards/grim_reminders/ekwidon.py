from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("forbidden-tome", enhance("draw", "discard", "discard"), refills(1, HAUNTED_PLAYERS))
card("grisly-exchange", play=put_on_bottom(top_of_discard(5, OPPONENT)) >> discard(top_of_deck(5)))
card("historian-li-darkin", reap=return_to_hand(top_of_discard(1, EACH_PLAYER)))
card("skreel-swarm", play=deal(1, ENEMY_CREATURES), scrap=may(archive(SELF & DISCARD)))
card(
    "midyear-festivities",
    play=holding(
        several(9, CREATURES),
        as_player(EACH_PLAYER, take_aember(AEMBER_ON, IT & FRIENDLY)) >> destroy(IT),
        to="destroy",
    ),
)
card(
    "hoaxpitality",
    play=choose(ENEMY_CREATURES, remember(power_of(IT)) >> this_turn(power_is(one(FRIENDLY_CREATURES), X))),
)
card("tachyon-manifold", action=take_another_turn() >> draw(10, OPPONENT) >> purge(SELF))
card("curse-of-spontaneity", TREACHERY, after("draw_step_starts", discard(HAND), by=YOU))
card("technorachnophobia", play=discard(top_of_deck(10)) >> when(most_alike("house", THOSE) >= 5, steal(2)))
card("fortune-reverser", blank(HOST), play=destroy(upgrades_on(HOST) & OTHER))
card(
    "zavel-archaeologist",
    after("played_from_discard", gain(1), ARTIFACTS & OWNED, YOU),
    play_reap=may(play(one(DISCARD & ARTIFACTS))),
)
