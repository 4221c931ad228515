from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("berserker", ENTERS_READY, enters_with("enraged"), fight=DESTROY_SELF)
card(
    "nirbor-flamewing",
    from_discard(
        at_start_of_your_turn(may(destroy(one(FRIENDLY_CREATURES))) >> if_you_do(put_into_play(SELF, arriving="ready")))
    ),
    destroyed=make_token(),
)
card(
    "kretchee",
    after_exalting(CREATURES, place_aember(1, IT), by=EACH_PLAYER),
    after_capturing(CREATURES, place_aember(1, IT)),
)


@verb
def _charge_at_it(context: Context) -> None:
    """A new token creature attacks the enemy that is `IT`."""
    foes = context.it
    make_token().resolve(context)
    for token in context.it:
        if token in context.state.in_play:
            make_ready(context, token)
            others = [each for each in context.state.sides[1 - context.you].battleline if each not in foes]
            make_fight(context, token, others, past_taunt=True)


card("endless-hordes", play=one_at_a_time(ENEMY_CREATURES, _charge_at_it()))

card("crim-torchtooth", splash_attack(4), fight=enrage(NEIGHBORS))
card("crogg-the-clumsy", splash_attack(2))
card("frost-giant", stays_exhausted(SELF))
card("vulka", gets(FRIENDLY_CREATURES & BROBNAR, splash_attack(1)))
card("revna-starsong", loses_abilities(FRIENDLY & named("berserker"), "fight"))
card("brawl-in", play=make_token(2) >> enrage(IT))
card(
    "hallafest",
    play=search_for(all_different("name", 4, (DECK | DISCARD) & trait("bräkken"), or_fewer=True))
    >> return_to_hand(IT)
    >> gain_chains(THAT_MANY),
)
