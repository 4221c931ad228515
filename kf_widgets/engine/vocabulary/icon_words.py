"""Words for bonus icons."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility, PlayRule
from kf_widgets.engine.cards import Card, Icon
from kf_widgets.engine.rules import icons as bonus_icons
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Context, Effect, Players
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.selectors import YOU
from kf_widgets.engine.vocabulary.triggers import after
from kf_widgets.engine.vocabulary.words import amount, such_that, targets_of, verb


def enhance(*icons: str) -> PlayRule:
    """The icons or houses that the card adds to its deck, as in `enhance("draw", "logos")`. It does nothing in play."""
    return PlayRule("enhance", *icons)


def _all_icons(card: Card) -> tuple[str, ...]:
    """A house icon is a bonus icon too, though it never resolves."""
    return card.icons + card.houses[1:]


WITH_ICONS = such_that("with_icons", lambda _, card: bool(_all_icons(card)))


def icons_on(cards: Cards, kind: Icon | None = None) -> Amount:
    """How many bonus icons the cards have, of any kind or of one, as in `icons_on(THOSE, "aember")`."""

    def value(context: Context) -> int:
        return sum(kind in (None, icon) for card in cards.find(context) for icon in _all_icons(card))

    return amount("icons_on", value, cards, kind)


@verb
def resolve_icons(context: Context, cards: Cards) -> None:
    """Resolve the bonus icons of each of the cards as if you had played it."""
    for card in targets_of(context, cards):
        if not card.icons:
            context.run.tell("no_icons", "icon.kinds", context.you, (card,))
        bonus_icons.resolve(context.run, card, card.icons)


def icons_resolve_again(who: Players = YOU) -> ConstantAbility:
    """Each icon resolves one more time. For the next card only: `this_turn(once(icons_resolve_again()))`."""
    return constant("icons_resolve_again", players=who)


def cannot_resolve_icons(who: Players) -> ConstantAbility:
    """The bonus icons of the cards that these players play do nothing."""
    return constant("cannot_resolve_icons", players=who)


def may_resolve_icon_as(*others: Icon, of: Icon | None = None) -> ConstantAbility:
    """You may resolve any icon, or one `of` a kind, as another, as in `may_resolve_icon_as("discard", of="draw")`."""
    return constant("icon_substitute", players=YOU, value=Term("substitute", *others, of=of, effect=None))


def may_replace_icon(effect: Effect, of: Icon | None = None) -> ConstantAbility:
    """You may do this in place of resolving an icon. The answer is worded by `words.answer.<its verb>_instead`."""
    return constant("icon_substitute", players=YOU, value=Term("substitute", of=of, effect=effect))


def after_your_icon(effect: Effect) -> ConstantAbility:
    """After you resolve a bonus icon of any kind."""
    return after("icon_resolved", effect, by=YOU)


def after_your_draw_icon(effect: Effect) -> ConstantAbility:
    """After you resolve a draw icon."""
    return after("draw_icon_resolved", effect, by=YOU)
