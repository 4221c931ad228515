from kf_widgets.cards.library import card
from kf_widgets.engine.rules import aember
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

# Actions

card("bait-and-switch", play=repeat(2, when(THEY_HAVE_MORE, steal(1))))
card("booby-trap", play=deal(4, one(CREATURES - ON_FLANK), splash=2))
card("finishing-blow", play=destroy(one(CREATURES & DAMAGED)) >> if_you_do(steal(1)))
card("ghostly-hand", play=when(THEIR_AEMBER.equals(1), steal(1)))
card("hidden-stash", play=archive(one(HAND)))
card("imperial-traitor", play=reveal(THEIR_HAND) >> may(purge(one(THEIR_HAND & SANCTUM))))
card("key-of-darkness", play=when(THEIR_AEMBER.equals(0), forge(2), forge(6)))
card("lights-out", play=return_to_hand(several(2, ENEMY_CREATURES)))
card("miasma", play=on_their_next_turn(constant("skips_forge", players=OPPONENT)))
card("nerve-blast", play=steal(1) >> if_you_do(deal(2, one(CREATURES))))
card("one-last-job", play=purge(FRIENDLY_CREATURES & SHADOWS) >> steal(THAT_MANY))
card("oubliette", play=purge(one(CREATURES & having(POWER <= 3))))
card("pawn-sacrifice", play=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(deal(3, several(2, CREATURES))))
card("poison-wave", play=deal(2, CREATURES))
card("relentless-whispers", play=deal(2, one(CREATURES)) >> when(IT_IS_DESTROYED, steal(1)))
card("routine-job", play=steal(1) >> steal(count(DISCARD & named("routine-job"))))
card("too-much-to-protect", play=steal(THEIR_AEMBER - 6))
card("treasure-map", play=when(times("played").equals(1), gain(3)) >> this_turn(cannot_play(YOU)))

# Artifacts

card("customs-office", constant("play_toll", ARTIFACTS, OPPONENT, 1))

_OF_THE_ACTIVE_HOUSE = such_that("active_house", lambda context, card: context.state.house in card.houses)


@verb
def _call_off_the_fight(context: Context) -> None:
    if context.state.fight:
        context.state.fight = context.state.fight._replace(cancelled=True)


card(
    "evasion-sigil",
    after(
        "creature_attacks",
        discard(top_of_deck(1, THAT_PLAYER)) >> when(exists(THOSE & _OF_THE_ACTIVE_HOUSE), _call_off_the_fight()),
    ),
)

card("longfused-mines", omni=DESTROY_SELF >> deal(3, ENEMY_CREATURES - ON_FLANK))
card("masterplan", play=put_under(one(HAND)), omni=play(one(UNDER_IT)) >> DESTROY_SELF)
card("safe-place", constant("spendable", SELF), action=store_aember(1))
card("seeker-needle", action=deal(1, one(CREATURES)) >> when(IT_IS_DESTROYED, gain(1)))
card("skeleton-key", action=capture(1, one(FRIENDLY_CREATURES)))
card("special-delivery", omni=DESTROY_SELF >> deal(3, one(CREATURES & ON_FLANK)) >> when(IT_IS_DESTROYED, purge(IT)))
card(
    "speed-sigil",
    as_long_as(times("played", EACH_PLAYER, type="creature").equals(0), once(enter_ready(CREATURES, EACH_PLAYER))),
)
card("subtle-maul", action=discard(at_random(THEIR_HAND)))


@replacement
def _take_what_was_spent(context: Context) -> None:
    aember.receive(context.run, context.you, context.done, "took_spent", "effect.replacement", context.card)


card(
    "the-sting",
    constant("skips_forge", players=YOU),
    instead_of("spending_aember", _take_what_was_spent(), players=OPPONENT),
    action=DESTROY_SELF,
)


# Creatures

card("bad-penny", destroyed=return_to_hand(SELF))
card("bulleteye", ELUSIVE, reap=destroy(one(CREATURES & ON_FLANK)))
card("carlo-phantom", ELUSIVE, SKIRMISH, after_playing(ARTIFACTS, steal(1)))
card("deipno-spymaster", ELUSIVE, omni=this_turn(may_use(one(FRIENDLY_CREATURES))))
card("dodger", fight=steal(1))
card("faygin", ELUSIVE, reap=return_to_hand(one((CREATURES | DISCARD) & named("urchin"))))
card("macis-asp", SKIRMISH, POISON)
card("mack-the-knife", ELUSIVE, VERSATILE, action=deal(1, one(CREATURES)) >> when(IT_IS_DESTROYED, gain(1)))
card("magda-the-rat", ELUSIVE, play=steal(2) >> from_now_on(when_this_leaves_play(steal(2, OPPONENT))))
card("mooncurser", SKIRMISH, POISON, fight=steal(1))
card("nexus", ELUSIVE, reap=use(one(ENEMY & ARTIFACTS)))
card("noddy-the-thief", ELUSIVE, action=steal(1))
card("old-bruno", ELUSIVE, play=capture(3))
card("selwyn-the-fence", fight_reap=take_aember(1, one(FRIENDLY & HOLDING_AEMBER)))
card("shadow-self", deals_in_fights(0), instead_of("taking_damage", redirect_to(SELF), NEIGHBORS - trait("specter")))
card("silvertooth", ENTERS_READY)
card("smiling-ruth", ELUSIVE, reap=when(times("forged") >= 1, take_control(one(ENEMY_CREATURES & ON_FLANK))))


def _is_yours_but_foreign(context: Context) -> bool:
    state, artifact = context.state, context.candidate
    return state.in_play[artifact] == context.you and artifact.house not in state.sides[context.you].houses


card(
    "sneklifter",
    play=take_control(one(ENEMY & ARTIFACTS))
    >> from_now_on(as_long_as(condition("yours_but_foreign", _is_yours_but_foreign), belongs_to(IT, "shadows"))),
)

card("umbra", SKIRMISH, fight=steal(1))
card("urchin", ELUSIVE, play=steal(1))

# Upgrades

card("duskrunner", gets(HOST, reap=steal(1)))
card("ring-of-invisibility", gets(HOST, ELUSIVE, SKIRMISH))
card("silent-dagger", gets(HOST, reap=deal(4, one(CREATURES & ON_FLANK))))
