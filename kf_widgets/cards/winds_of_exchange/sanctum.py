from kf_widgets.cards.library import card
from kf_widgets.engine.replacements import RULE
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("absolve", play=heal(1, CREATURES) >> capture(1, THOSE))
card("batariel-of-the-grey", reap=ready(CREATURES & named("disciple")))
card("battlefield-evangelist", fight=make_token())
card("celestial-gorm", omni=DESTROY_SELF >> return_to_hand(OTHER & ARTIFACTS))
card("cleric", after_entering(SELF, capture(1)))
card("colonel-mariana", play=capture(1, FRIENDLY_CREATURES & trait("knight")))
card("defender")
card("disciple", gets(SELF, power=count(NEIGHBORS & trait("monk")), armor=count(NEIGHBORS & trait("monk"))))


@replacement
def _divide_among_neighbors(context: Context) -> None:
    takers = neighbors_of(HOST).find(context)
    even, odd = divmod(context.done, len(takers))
    unlucky = context.run.ask("extra_damage", RULE, takers) if odd else None
    context.new_shares = [(each, share) for each in takers if (share := even + (each is unlucky))]
    for each, _ in context.new_shares:
        context.run.tell("redirected", RULE, context.player, context.it, other=each)


card("friendship", as_long_as(exists(neighbors_of(HOST)), instead_of("taking_damage", _divide_among_neighbors(), HOST)))
card("grey-abbess", gets(FRIENDLY & TOKEN_CREATURES, armor=1), play=make_token())
card(
    "halo-of-enlightenment",
    as_long_as(true_of(controller_of(HOST), exists(FRIENDLY & TOKEN_CREATURES)), cannot_attack(CREATURES, HOST)),
    play=make_token(),
)
card("heavy-subsidies", keys_cost(6), gets(CREATURES, reap=gain(1)))
card("hymn-to-duma", gets(FRIENDLY_CREATURES, omni=DESTROY_SELF >> capture(2, one(FRIENDLY_CREATURES))))
card("kassiel-the-benevolent", enhance("aember", "capture", "capture"))
card("katerina-the-summoner", play_reap=capture(1), destroyed=make_token(sum_of(AEMBER_ON, SELF)))
card("knightapult", action=this_turn(next_may_enter(CREATURES, "ready", "anywhere")))
card(
    "lightbringer-outpost",
    action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(capture(3, one(FRIENDLY_CREATURES))),
)
card("martyr-of-the-vault", destroyed=when(THEIR_AEMBER >= 7, lose(THEIR_AEMBER - 5, OPPONENT)))
card("membership-drive", play=make_token() >> gain(count(FRIENDLY & TOKEN_CREATURES)))
card("muster", play=make_token() >> when(THEY_HAVE_MORE, archive(SELF)))
card("ostentatious-mount", gets(HOST, TAUNT), play=move_anywhere(HOST))
card("outflank", play=capture(2, CREATURES & SANCTUM & ON_FLANK))
card("pandulf-the-provoker", TAUNT, play=enrage(one(ENEMY_CREATURES)))
card("renewed-life", play=fully_heal(one(CREATURES)) >> make_token(THAT_MANY))
card("request-donations", play=make_token() >> capture(2, IT))
card("retribution", play=when(OVERWHELMED, destroy(one(ENEMY_CREATURES))))
card("revered-monk", gets(SELF, armor=2 * count(NEIGHBORS & SANCTUM)))
card("sariel-the-steadfast", as_long_as(~YOUR_TURN, constant("cannot_exhaust", FRIENDLY_CREATURES)))
card("squire", TAUNT)
card("squire-recruitment", play=make_token(count(FRIENDLY_CREATURES & trait("knight"))))
card(
    "the-promised-blade",
    at_start_of_each_turn(choose_player(take_control(SELF, THAT_PLAYER), among=players_who(CREATURES_AHEAD <= 0))),
    omni=capture(1, one(FRIENDLY_CREATURES)),
)
card(
    "zephon-the-opulent",
    as_long_as(count(FRIENDLY & TOKEN_CREATURES) < 2, cannot_use(SELF)),
    play=make_token(2),
    reap=gain(2),
)
