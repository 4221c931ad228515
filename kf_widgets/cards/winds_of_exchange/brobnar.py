from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("ancient-battleground", cannot_reap(FRIENDLY_CREATURES), gets(FRIENDLY_CREATURES, fight=gain(1)))
card("berserker", ENTERS_READY, enters_with("enraged"), fight=DESTROY_SELF)
card("brawl-in", play=make_token(2) >> enrage(IT))
card("brikk-nastee", after_fighting(OTHER & FRIENDLY_CREATURES & BROBNAR, gain(1)))
card("broken-axe-outpost", action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(deal(6, one(ENEMY_CREATURES))))
card("crim-torchtooth", splash_attack(4), fight=enrage(NEIGHBORS))
card("crogg-the-clumsy", splash_attack(2))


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
card("feats-of-strength", play=this_turn(after_destruction_in_a_fight(ENEMY_CREATURES, make_token())))
card("fresh-marks", play=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(exalt(several(3, ENEMY_CREATURES))))
card("frost-giant", stays_exhausted(SELF))
card(
    "ged-hammer", destroyed=ready(OTHER & FRIENDLY_CREATURES & BROBNAR) >> enrage(OTHER & FRIENDLY_CREATURES & BROBNAR)
)
card("grumpus", splash_attack(1))
card(
    "hallafest",
    play=search_for(all_different("name", 4, (DECK | DISCARD) & trait("bräkken"), or_fewer=True))
    >> return_to_hand(IT)
    >> gain_chains(THAT_MANY),
)
card("harmal-atoon", gets(OTHER & FRIENDLY_CREATURES & BROBNAR, destroyed=return_to_hand(SELF)))
card("jarl-svend", destroys_foe=make_token())
card(
    "kretchee",
    after_exalting(CREATURES, place_aember(1, IT), by=EACH_PLAYER),
    after_capturing(CREATURES, place_aember(1, IT)),
)
card("might-club", action=ready(one(CREATURES)) >> enrage(IT))
card(
    "nirbor-flamewing",
    from_discard(
        at_start_of_your_turn(
            may(destroy(one(FRIENDLY_CREATURES))) >> if_you_do(put_into_play(SELF & DISCARD, arriving="ready"))
        )
    ),
    destroyed=make_token(),
)
card("pelf", SKIRMISH, fight=lose(1, OPPONENT))
card("press-gang", play=make_token() >> when(times("destroyed", OPPONENT, type="creature") >= 1, archive(SELF)))
card("ragnarok-prep", play=make_token() >> when(CREATURES_AHEAD > 0, lose(2, OPPONENT)))
card("rant-and-rive", play=when(THEIR_AEMBER >= 8, lose(half(THEIR_AEMBER), OPPONENT)))
card("revna-starsong", loses_abilities(FRIENDLY & named("berserker"), "fight"))
card("rowdy-skald", enhance("aember", "damage", "damage"))
card("shock-herder", DEPLOY, play=ready_and_fight(one(NEIGHBORS)))
card("skirmisher", SKIRMISH)
card("stratosmack", play=deal(3, one(CREATURES)) >> when(IT_IS_DESTROYED, make_token()))
card("the-grand-gord", at_start_of_your_turn(when(exists(FRIENDLY & most_powerful(CREATURES)), make_token())))
card("vow-of-blood", enhance("damage", "damage"), play=deal(2, ENEMY_CREATURES & DAMAGED))
card("vulka", gets(FRIENDLY_CREATURES & BROBNAR, splash_attack(1)))
card("warrior", as_long_as(exists(ENEMY_CREATURES), cannot_reap(SELF)))
