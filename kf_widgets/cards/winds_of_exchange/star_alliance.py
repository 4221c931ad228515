from kf_widgets.cards.library import card
from kf_widgets.engine.memory import ControlEffect
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "mirror-shell",
    gets(HOST, fight_reap=copying(SELF, this_turn(are_its_copies(FRIENDLY & TOKEN_CREATURES)))),
    play=make_token(),
)
card("temporal-purge", play=flip_face_up(TOKEN_CREATURES))
card("near-future-lens", constant("top_card_shown", players=YOU), omni=play(TOP_CARD))
card("aemberling", cannot_reap(SELF), spent_as_aember())
card("recorded-history", play=reveal(all_different("house", 3, HAND, or_fewer=True)) >> archive(IT))
card("fof-transponder", gets(HOST, destroyed=make_token() >> attach(ORIGIN, IT)))


@verb
def _stand_up_on_the_right(context: Context) -> None:
    """The upgrade stays in play, as the creature that it is."""
    state, upgrade = context.state, context.source.origin
    if state.zone(upgrade) == "upgrades":
        (creature,) = upgrade.physical
        state.remove(upgrade)
        state.find_afresh(creature)
        state.put(creature, context.you, "battleline")
        for name, holders in state.tokens.items():
            state.set_tokens(name, creature, holders.get(upgrade, 0))
            state.set_tokens(name, upgrade, 0)
        state.set_control_effects(creature, (ControlEffect(context.you, None),))
        context.run.tell("changed_type", "upgrade.creature", context.you, (creature,), detail="creature")


card("pupgrade", playable_as_upgrade(gets(HOST, power=3, destroyed=_stand_up_on_the_right())))
card("badge-of-unity", also_belongs_to(HOST, "star-alliance"))
