from kf_widgets.cards.library import card
from kf_widgets.engine.rules import counters
from kf_widgets.engine.terms import Context
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.engine.vocabulary import *

card("cauldron", omni=put_face_up_under(TOP_CARD) >> when(count(UNDER_IT) >= 3, play(UNDER_IT)))
card("sabira-the-medium", after("discard_shuffled_in", gain(3), by=YOU))
card("the-circle-of-life", play=gain(2, HAUNTED_PLAYERS))
card("blernean-hydra", enhance("damage", "damage", "damage"), gets(SELF, scaled(splash_attack(1), DAMAGE_ON)))
card("narl-gibbus", gets(SELF & ENRAGED, SKIRMISH, splash_attack(3)), play_reap=enrage(SELF))
card("rotfeast", play=this_turn(after_damage_to(CREATURES, gain(1))))


@verb
def _sweep_counters(context: Context) -> None:
    for each in targets_in_play(context, IT):
        for token in TOKENS:
            if token not in ("damage", "aember", "exhausted"):
                counters.take_off(context.run, token, each)


_SWEEP = fully_heal(one(CREATURES)) >> return_to_supply(AEMBER_ON, IT) >> _sweep_counters()
card("flying-broomstick", gets(HOST, ELUSIVE, reap=_SWEEP))
card(
    "came-back-wrong",
    once_attached(gets(HOST, POISON, power=-2)),
    play=play(one(DISCARD & CREATURES)) >> attach(SELF, IT),
)
card("warfaline", play_fight=choose_player(shuffle_in(top_of_discard(5, THAT_PLAYER))))
