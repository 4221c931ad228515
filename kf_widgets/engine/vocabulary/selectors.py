"""Words for sets of cards, and for players."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import Keyword
from kf_widgets.engine.cards import Card, CardType
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.sources import face, index
from kf_widgets.engine.terms import Cards, Condition, Context, Players, Sieve, Test
from kf_widgets.engine.vocabulary.words import found_by, such_that

YOU = Players(lambda context: (context.you,), "you")
OPPONENT = Players(lambda context: (1 - context.you,), "opponent")
EACH_PLAYER = Players(lambda context: (context.state.active, 1 - context.state.active), "each_player")
THAT_PLAYER = Players(lambda context: (context.player,), "that_player")
ITS_OWNER = Players(lambda context: [card.owner for card in context.it], "its_owner")


def players_who(condition: Condition) -> Players:
    """The players of whom the condition holds, read with each as "you"."""

    def find(context: Context) -> Sequence[int]:
        you, found = context.you, []
        for player in (context.state.active, 1 - context.state.active):
            context.you = player
            if condition.holds(context):
                found.append(player)
        context.you = you
        return found

    return Players(find, "players_who", condition)


def _sifted(name: str, test: Test, sieve: Sieve) -> Cards:
    """For the commonest sets, which have a quicker way than to test each card."""
    cards = such_that(name, test)
    cards.sieves = (sieve,)
    return cards


def _of_type(name: str, type: CardType) -> Cards:
    def test(context: Context, card: Card) -> bool:
        state = context.state
        plain = state.index is not None and not state.index.faces
        return (card if plain else face(state, card)).type == type

    def sieve(context: Context, cards: Sequence[Card]) -> Sequence[Card]:
        faces = index(context.state).faces if cards else {}
        return [card for card in cards if (faces[card].type if card in faces else card.type) == type]

    return _sifted(name, test, sieve)


CREATURES, ARTIFACTS = _of_type("creatures", "creature"), _of_type("artifacts", "artifact")
ACTIONS, UPGRADES = _of_type("actions", "action"), _of_type("upgrades", "upgrade")
ANY_CARD = such_that("cards", lambda _, card: True)


def _on_a_side(name: str, yours: bool) -> Cards:
    """A card whose ability you resolve as if it were yours is friendly to you meanwhile (use.as-if-yours)."""

    def test(context: Context, card: Card) -> bool:
        if card is context.card and not context.source.lasting:
            return (context.source.controller == context.you) is yours
        in_play = context.state.in_play
        return ((in_play[card] if card in in_play else context.state.controller(card)) == context.you) is yours

    def sieve(context: Context, cards: Sequence[Card]) -> Sequence[Card]:
        in_play, own, side = context.state.in_play, context.card, context.you if yours else 1 - context.you
        return [x for x in cards if (in_play[x] == side if x in in_play and x is not own else test(context, x))]

    def on_the_table(context: Context) -> Sequence[Card]:
        state, controller = context.state, context.source.controller
        if state.in_play.get(context.card, controller) != controller:
            return sieve(context, state.table())
        side = state.sides[context.you if yours else 1 - context.you]
        return [*side.battleline, *side.artifacts]

    cards = _sifted(name, test, sieve)
    cards.head_start = on_the_table
    return cards


FRIENDLY, ENEMY = _on_a_side("friendly", yours=True), _on_a_side("enemy", yours=False)
OTHER = such_that("other", lambda context, card: card is not context.card)
OWNED = such_that("owned", lambda context, card: card.owner == context.you)
FRIENDLY_CREATURES = FRIENDLY & CREATURES
ENEMY_CREATURES = ENEMY & CREATURES

READY = such_that("ready", lambda context, card: card not in context.state.exhausted)
STUNNED = such_that("stunned", lambda context, card: card in context.state.stunned)
DAMAGED = such_that("damaged", lambda context, card: card in context.state.damage)
HOLDING_AEMBER = such_that("holding_aember", lambda context, card: card in context.state.aember)
ON_FLANK = such_that("flank", lambda context, card: stats.on_flank(context.state, card))
ATTACKING = such_that(
    "attacking", lambda context, card: (fight := context.state.fight) is not None and fight.attacker is card
)
UNDER_ATTACK = such_that(
    "under_attack", lambda context, card: (fight := context.state.fight) is not None and fight.target is card
)


def trait(name: str) -> Cards:
    """The cards with a trait, as in `trait("beast")`."""
    return such_that("trait", lambda context, card: name in face(context.state, card).traits, name)


def named(card_id: str) -> Cards:
    """The copies of one card, as in `named("Urchin")`."""
    return such_that(
        "named", lambda context, card: card_id in ((now := face(context.state, card)).id, now.name), card_id
    )


def with_keyword(keyword: Keyword) -> Cards:
    """The cards with a keyword, as in `with_keyword(ELUSIVE)`."""
    return such_that("with", lambda context, card: bool(stats.keyword(context.state, card, keyword.keyword)), keyword)


def having(condition: Condition) -> Cards:
    """The cards of which something holds, as in `having(POWER >= 5)`."""

    def test(context: Context, card: Card) -> bool:
        outer = getattr(context, "candidate", card)
        context.candidate = card
        holds = condition.holds(context)
        context.candidate = outer
        return holds

    return such_that("having", test, condition)


def _host(context: Context) -> Sequence[Card]:
    """An upgrade stays on a card that is no longer a creature, but does nothing for it."""
    host = context.state.holder.get(context.card)
    return (host,) if host and stats.is_creature(context.state, host) else ()


def _is_host(context: Context, card: Card) -> bool:
    return card is context.state.holder.get(context.card) and stats.is_creature(context.state, card)


def _in_play(context: Context) -> Sequence[Card]:
    state = context.state
    return [each for card in state.table() for each in (card, *state.upgrades.get(card, ()))]


# Upgrades too, which other sets leave out.
IN_PLAY = Cards(lambda context, card: card in context.state.in_play, _in_play, "in_play")
SELF = Cards(lambda context, card: card is context.card, lambda context: (context.card,), "self")
HOST = Cards(_is_host, _host, "host")
# The card last picked or, before any pick, the one that set the ability off.
IT = found_by("it", lambda context: context.it)
# The cards to which the last verb was really done.
THOSE = found_by("those", lambda context: context.done_to)
# The other creature of the fight.
FOE = found_by("foe", lambda context: context.other)
UNDER_IT = found_by("under", lambda context: context.state.under.get(context.card, ()))

# The card whose text gave this one the ability.
ORIGIN = found_by("origin", lambda context: (context.source.origin,))


def neighbors_of(cards: Cards) -> Cards:
    """The creatures next to these, as in `neighbors_of(IT)`."""

    def find(context: Context) -> Sequence[Card]:
        state = context.state
        beside: Pile = ()
        for card in cards.find(context):
            beside += stats.neighbors(state, card)
        return [each for each in dict.fromkeys(beside) if each in state.in_play]

    def test(context: Context, card: Card) -> bool:
        # Asked from the card's own side, so that one which has just left play counts as it last stood.
        for neighbor in stats.neighbors(context.state, card):
            if cards.test(context, neighbor):
                return True
        return card in find(context) if context.state.last_seen else False

    return Cards(test, find, "neighbors", cards)


NEIGHBORS = neighbors_of(SELF)
