"""Words that make constant and triggered abilities last for a while."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.memory import Duration, Lasting, Pile
from kf_widgets.engine.terms import Cards, Context, Effect
from kf_widgets.engine.vocabulary.constants import as_long_as
from kf_widgets.engine.vocabulary.picks import Pick
from kf_widgets.engine.vocabulary.selectors import IT, SELF
from kf_widgets.engine.vocabulary.words import condition, found_by, pieces_of, targets_in_play, verb


def set_up_lasting(
    context: Context, ability: ConstantAbility, duration: Duration, cards: Pile = (), tell: bool = True
) -> None:
    lasting = Lasting(
        ability, context.card, context.you, duration, cards, context.house, context.named, model=context.model
    )
    if context.model_upgrades:
        lasting = lasting._replace(model_upgrades=context.model_upgrades)
    if context.number and any(term.name == "x" for term in ability.walk()):
        lasting = lasting._replace(number=context.number)
    context.state.set_lasting((*context.state.lasting, lasting))
    if tell:
        context.run.tell("lasting_began", "effect.lasting", context.you, cards, other=context.card, detail=lasting)


def _last(context: Context, abilities: tuple[ConstantAbility, ...], duration: Duration) -> None:
    """An ability about a picked card stays with that card; one about a class covers later arrivals too."""
    for at, ability in enumerate(abilities):
        scope = ability.cards
        if scope is None or not (isinstance(scope, Pick) or scope in (IT, SELF)):
            set_up_lasting(context, ability, duration, tell=at == 0)
        elif picked := tuple(targets_in_play(context, scope)):
            set_up_lasting(context, ability, duration, picked, tell=at == 0)


@verb
def this_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply for the rest of the turn, as in `this_turn(gets(NEIGHBORS, power=1))`."""
    _last(context, abilities, "this_turn")


@verb
def on_their_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply during the opponent's next turn, as in `on_their_next_turn(keys_cost(2))`."""
    _last(context, abilities, "opponents_next_turn")


@verb
def until_your_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply from now until your next turn begins."""
    _last(context, abilities, "until_your_next_turn")


@verb
def on_your_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply during your next turn."""
    _last(context, abilities, "your_next_turn")


@verb
def until_end_of_your_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply from now until your next turn is over."""
    _last(context, abilities, "through_your_next_turn")


@verb
def while_in_play(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply until this card leaves play."""
    if context.card in context.state.in_play:
        _last(context, abilities, "while_source_in_play")


@verb
def from_now_on(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply for the rest of the game."""
    _last(context, abilities, "no_end")


def while_it_is(such: Cards, ability: ConstantAbility) -> Effect:
    """The ability applies to `IT` whenever that is such, as in `while_it_is(FRIENDLY, belongs_to(IT, "dis"))`."""
    it_is = condition("it_is", lambda context: such.test(context, context.candidate), such)
    return from_now_on(as_long_as(it_is, ability))


# The cards that `keep_track` has tied to the lasting effect.
BOXED = found_by("boxed", lambda context: context.source.lasting.cards if context.source.lasting else ())


@verb
def keep_track(context: Context, release: ConstantAbility) -> None:
    """Tie the ability to the cards just purged, for as long as they stay purged."""
    if purged := tuple(pieces_of(context, context.done_to)):
        set_up_lasting(context, release, "no_end", purged)
