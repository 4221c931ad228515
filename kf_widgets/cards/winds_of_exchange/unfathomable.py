from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import LeadInAbility
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card(
    "abyssal-sight", play=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(look_at(THEIR_HAND) >> discard(one(LOOKED_AT)))
)
card("adult-swim", play=scatter_on_deck(CREATURES & having(POWER <= 3)))
card(
    "azure-basin-outpost",
    action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(exhaust(several(3, ENEMY_CREATURES))),
)
card("befuddle", play=choose_house(on_their_next_turn(cannot_play(OPPONENT, ~OF_THAT_HOUSE)), of=OPPONENT))
card("brackish-shoreline", after_fighting(CREATURES, this_turn(stays_exhausted(IT))))
card("bryozoarch", instead_of("resolving_play", destroy(FRIENDLY_CREATURES & ON_LEFT_FLANK), ACTIONS, OPPONENT))
card(
    "catch-and-release",
    play=return_to_hand(CREATURES)
    >> as_player(players_who(count(HAND) > 6), repeat_while(discard(at_random(HAND)), count(HAND) > 6))
    >> gain_chains(2),
)
card("covetous-hema", gets(SELF - ON_FLANK, ELUSIVE), play=capture(3))
card("crushing-deep", play=on_their_next_turn(keys_cost(3 * THEIR_KEYS)))
card("cultist", action=DESTROY_SELF >> if_you_do(ward(one(FRIENDLY_CREATURES))))
card(
    "dragnet", play=choose(CREATURES, return_to_hand(IT | neighbors_of(IT) & sharing("house", IT)), to="return_to_hand")
)
card(
    "extrematode-infection",
    at_start_of_your_turn(
        remove_counters("hatch", SELF, 1) >> when(own_counters("hatch").equals(0), destroy(HOST) >> make_token(3))
    ),
    play=put_counter("hatch", SELF, 3),
)
card("fathom-reaver", as_long_as(exists(FRIENDLY & TOKEN_CREATURES), refills(-1, OPPONENT)), play=make_token())
card("fish", destroyed=deal(2, one(most_powerful(ENEMY_CREATURES))))
card("flounderight", destroyed=destroy(one(ENEMY_CREATURES & ON_RIGHT_FLANK)))
card("giltspine-school", stays_exhausted(TOKEN_CREATURES), play=make_token(3))
card("hypoxia", play=destroy(TOKEN_CREATURES))
card("initiation", play=make_token() >> when(count(HAND) < 4, archive(SELF)))
card("kamalani", destroyed=make_token(2))
card("kelping-hands", omni=DESTROY_SELF >> this_turn(gets(FRIENDLY_CREATURES, POISON)))
card("kelpminder", enhance("capture", "draw", "draw"))
card(
    "offering-to-kiligog",
    LeadInAbility(("omni",), destroy(one(FRIENDLY_CREATURES)) >> if_you_do(put_under(one(DISCARD & CREATURES)))),
    omni=make_tokens_of(UNDER_IT),
)
card("physaloha", enhance("damage", "damage"), stays_exhausted(CREATURES & DAMAGED))


@verb
def _reveal_random_cards(context: Context, cards: Cards) -> None:
    """One after another, for as long as you like. The last becomes `IT`."""
    run, left = context.run, list(cards.find(context))
    context.it = ()
    while left and (not context.it or run.confirm("reveal_another", "ability.repeat")):
        context.it = (left.pop(left.index(run.pick_at_random(left))),)
        show(context, context.it)


card("plunder", play=_reveal_random_cards(THEIR_HAND) >> discard(IT))
card("priest", action=exhaust(one(ENEMY_CREATURES)))
_YOUR_CULTISTS = FRIENDLY_CREATURES & named("cultist")
card(
    "primordial-vault",
    at_start_of_your_turn(make_token(named="cultist")),
    action=destroy(several(4, _YOUR_CULTISTS))
    >> when(
        count(DESTROYED_THIS_WAY) >= 4, search_for(up_to(1, (DECK | DISCARD) & named("tangaika"))) >> return_to_hand(IT)
    ),
)
card("raider", as_long_as(YOUR_TURN, gets(SELF, POISON)))
card(
    "sibyl-waimare",
    at_start_of_their_turn(discard(top_of_deck(1, OPPONENT)) >> exhaust(CREATURES & sharing("house", THOSE))),
)
card("skullback-crab", POISON, action=steal(1))
card("soleft", destroyed=destroy(one(ENEMY_CREATURES & ON_LEFT_FLANK)))
card("stir-crazy", play=capture(1, CREATURES & READY))
card(
    "sunk-cost", play=choose_house(discard(at_random(THEIR_HAND)) >> when(exists(THOSE & OF_THAT_HOUSE), make_token()))
)
card("tangaika", playable_only_if(count(_YOUR_CULTISTS) >= 4), splash_attack(5), fight=gain(1))
card("timoti-the-dammed", as_long_as(exists(FRIENDLY & TOKEN_CREATURES), cannot_forge(OPPONENT)), play=make_token())
card("toxicuda-venom", gets(HOST, POISON))
card(
    "watch-your-step",
    play=choose_house(
        on_their_next_turn(
            as_long_as(~THAT_HOUSE_IS_ACTIVE, after_choosing(None, make_token(2) >> ready(IT), OPPONENT))
        ),
        of=OPPONENT,
    ),
)
card("weak-link", gets(HOST, as_long_as(IS_EXHAUSTED, keys_cost(6, YOU))))
card("yanthi-ghostfin", ELUSIVE, reap=purge(one(EITHER_DISCARD & CREATURES)) >> if_you_do(make_token()))
