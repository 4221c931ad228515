"""What tests share: short ways to read a game, seeded random games, and the invariants of every decision."""

import json
import random
import warnings
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import cache
from itertools import chain, repeat
from operator import attrgetter
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS, houses
from kf_widgets.decks.extras import paired
from kf_widgets.decks.sets import ARCHON_POWER, PROPHECY, TOKEN, lies_outside, printed_type
from kf_widgets.engine import stats
from kf_widgets.engine.cards import ICONS, said_by
from kf_widgets.engine.records import Move
from kf_widgets.engine.sides import SIDE_ZONES
from kf_widgets.engine.sources import index
from kf_widgets.game.offers import as_meant, offers
from kf_widgets.game.positions.writing import write_state
from kf_widgets.game.reasons import against_answer
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import settings

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
ZONES = ("hand", "deck", "discard", "archives", "purged", "battleline", "artifacts", "playing")
# Ending the turn, discarding, taking chains or prophesying as often as anything else would leave the table empty.
MOVE_WEIGHTS = {"end": 0.1, "discard": 0.1, "tide": 0.04, "prophecy": 0.2}
_piles_of = attrgetter(*SIDE_ZONES)


def titles(cards):
    return [card.title for card in cards]


def moves(game):
    """The legal moves, as in {"reap groke", "end"}."""
    return {f"{move.kind} {move.subject or ''}".strip() for move in game.legal_moves()}


def offered(game):
    return [option.label for option in game.choice.all_options]


def pools(game):
    return tuple(player.aember for player in game.players)


def pile(game, zone, seat=0):
    return titles(getattr(game.table(reveal=True).sides[seat], zone))


def reloaded(game):
    """Tests of lasting effects go on in a copy, to show that a position keeps them."""
    copy = kf.Game.from_position(game.position())
    assert copy.position() == game.position()
    return copy


def pass_turn(game, house=None):
    """End the turn, and choose a house (by default, the first on offer) for the player whose turn begins."""
    game.end_turn()
    game.choose_house(house or game.legal_moves()[0].subject)


@contextmanager
def rejected(game, message=None, error=kf.KeyForgeError):
    """The block must raise the error, and leave the game as it was."""
    before = (game.moment, game.position(), game.can_redo)
    with pytest.raises(error, match=message) as caught:
        yield caught
    assert (game.moment, game.position(), game.can_redo) == before


@contextmanager
def refused(game, rule):
    """The block must be an illegal move that cites the rule, and leave the game as it was."""
    with rejected(game, error=kf.IllegalMove) as caught:
        yield caught
    assert caught.value.rule == rule, str(caught.value)


def plain_deck(*cards, name=""):
    """Twelve copies each of three cards."""
    return kf.Deck([card for card in cards or ("Groke", "Umbra", "Knoxx") for _ in range(12)], name=name)


@cache
def cards_of_sets(sets):
    """The ids of those sets' cards, by house, or by type for those outside the 36."""
    rows = (row for each in map(ALL_SETS.get, sets) for row in (*each.facts.values(), *each.reprints.values()))
    ids = sorted({row["id"] for row in rows})
    groups = defaultdict(list)
    for each in filter(kf.CARDS.__contains__, ids):
        groups[printed_type(each) if lies_outside(each) else kf.CARDS[each].house].append(each)
    return groups


def random_deck(dice, sets=FIRST_SETS):
    """Any cards of three houses, whatever their rarity, now and then with a maverick, and what later sets add."""
    groups, is_later = cards_of_sets(sets), not set(sets) <= set(FIRST_SETS)
    printed_in = sorted(house for house in groups if any(house in ALL_SETS[code].houses for code in sets))
    strays = sorted(groups.keys() - {TOKEN, PROPHECY, ARCHON_POWER}) if is_later else printed_in
    cards = []
    for house in dice.sample(printed_in, 3):
        own = []
        while len(own) < 12:
            card = dice.choice(groups[dice.choice(strays) if dice.random() < (0.1 if is_later else 0.02) else house])
            own += filter(None, (card, kf.CARDS[card].printed.other_half))
        icons = (
            dice.choices([*ICONS * 3, *printed_in], k=dice.choice((0, 0, 0, 1, 2))) if is_later else () for _ in own
        )
        cards += zip(own[:12], [house] * 12, icons, strict=False)
    token, power = (dice.choice(groups[kind]) if groups.get(kind) else None for kind in (TOKEN, ARCHON_POWER))
    # Some cards do nothing, or can't even be played, without the token creature that they name.
    said = set().union(*(said_by(kf.CARDS[card].printed) for card, _, _ in cards)) if token else ()
    token = dice.choice(named) if (named := [each for each in groups.get(TOKEN, ()) if each in said]) else token
    prophecies = paired(dice.sample(groups[PROPHECY], 4))[:4] if groups.get(PROPHECY) else ()
    return kf.Deck(cards, token=token, prophecies=prophecies, archon_power=power)


def sets_of_a_game(seed):
    """For each deck: in turn both of one set, each of its own set, and both of all sets at once."""
    codes = list(ALL_SETS)
    one, other = codes[seed // 3 % len(codes)], random.Random(seed).choice(codes)
    return [((one,), (one,)), ((one,), (other,)), (tuple(codes),) * 2][seed % 3]


def decide(game, dice):
    """Make one random decision. Equal dice make the same one in equal positions."""
    if choice := game.choice:
        game.choose(dice.choice(choice.all_options))
    else:
        legal = game.legal_moves()
        game.do(dice.choices(legal, [MOVE_WEIGHTS.get(move.kind, 1) for move in legal])[0])


def random_game(seed, most_decisions=2000, sets=(FIRST_SETS, FIRST_SETS)):
    """Play a seeded game between random decks of these sets, yielding it at every decision from setup on."""
    dice = random.Random(seed)
    chains = [dice.choice((0, 0, 0, 4, 24)) for _ in range(2)]
    game = kf.Game(*(random_deck(dice, each) for each in sets), seed=seed, chains=chains)
    yield game
    for _ in range(most_decisions):
        if game.winner is not None:
            return
        decide(game, dice)
        yield game


def check_invariants(game, cards, thorough=True):
    """All that must hold at any decision. `cards` is the game's `census` at its start. The game is left as it was."""
    assert census(game).items() == cards.items(), "a card was made or lost"
    check_numbers(game)
    if thorough:
        _check_the_index_is_fresh(game)
        _check_legality_agrees(game)
        assert len(game.frames()) == len(game.moment.story)
        _check_it_goes_on_alike(game)
        check_wording(game)


def census(game):
    """Every copy in the game, wherever it is. It reads the engine's state, since it runs at every decision."""
    state = game.moment.state
    piles = (*_piles_of(state.sides[0]), *_piles_of(state.sides[1]), *state.upgrades.values(), *state.under.values())
    cards = list(chain.from_iterable(piles))
    assert len(cards) == len(state.place), "a card is in two places, or in none"
    for card in [each for each in state.place if each.form or each.made_of]:
        cards.remove(card)
        cards += state.pieces(card)
    return Counter(cards)


def check_numbers(game):
    """The invariants that cost next to nothing."""
    _check_counts(game)
    _check_a_decision_is_open(game)


def _check_counts(game):
    state = game.moment.state
    for seat, side in enumerate(state.sides):
        assert side.aember >= 0
        assert 0 <= side.keys <= stats.keys_to_win(state, seat)
        assert 0 <= side.chains <= 24
    table = state.table()
    assert state.in_play.keys() == {*table, *chain.from_iterable(map(state.upgrades.get, table, repeat(())))}
    if game.moment.question or state.winner is not None:
        return
    for tokens in state.tokens.values():
        assert min(tokens.values()) > 0
        assert tokens.keys() <= state.in_play.keys(), "a token lies on a card that is out of play"
    for card in state.sides[0].battleline + state.sides[1].battleline:
        survives = state.damage.get(card, 0) < stats.power(state, card) or stats.cannot_be_destroyed(state, card)
        assert survives, f"{card!r} should have been destroyed"
    for card in state.armor_used:
        assert 0 <= stats.armor_left(state, card) <= stats.armor(state, card), card
    assert not (state.tagged or state.fight or state.unopened or state.sides[0].playing or state.sides[1].playing)


def _check_a_decision_is_open(game):
    moment = game.moment
    state, question = moment.state, moment.question
    assert (stats.has_won(state, 0), stats.has_won(state, 1)) == (state.winner == 0, state.winner == 1)
    assert (state.step == "over") == (state.winner is not None)
    waits_for = (state.winner is not None, bool(question and question.answers[: question.distinct]), bool(moment.legal))
    assert sum(waits_for) == 1, "a game is over, or has answers to a question, or has legal moves"


def _check_the_index_is_fresh(game):
    """The engine keeps its index of constant abilities between moves; it must equal one made from scratch."""
    state = game.moment.state
    rebuilt = state.copy()
    rebuilt.index = None
    assert (index(state), index(state).blank) == (index(rebuilt), index(rebuilt).blank)
    for card in state.table():
        # With a ledger, every ability is asked afresh.
        assert stats.power(state, card) == stats.power(rebuilt, card, []), card
        assert stats.armor(state, card) == stats.armor(rebuilt, card, []), card


def _tries(game):
    """Moves worth asking `why_not` about, as (kind, handle or house): the active player's, and a few of the other's."""
    table = game.table(game.active_player)
    own, other = table.sides[table.active], table.sides[1 - table.active]
    yield "end", None
    yield from (("house", house) for house in (None, *houses()))
    yield "tide", None
    yield from (("prophecy", card.handle) for card in game.moment.state.sides[game.active_player].prophecies)
    yield from (("action", card.handle) for card in own.discard)
    yield from ((kind, card.handle) for card in own.hand + own.discard[:1] for kind in ("play", "discard"))
    for card in own.battleline + own.artifacts + own.hand[:1] + other.battleline[:1]:
        yield from ((kind, card.handle) for kind in ("reap", "fight", "action", "unstun"))


def _check_legality_agrees(game):
    legal = {(move.kind, move.card.handle if move.card else move.house) for move in game.legal_moves()}
    tries = list(_tries(game))
    assert legal.issubset(tries)
    # Either half of a gigantic creature stands for the move that plays both.
    hand = game.moment.state.sides[game.active_player].hand
    legal |= {("play", card.handle) for card in hand if as_meant(game.moment, Move("play", card)) in game.moment.legal}
    # Asking is slow, so each check takes a share.
    for each in tries[game.moment.state.turn % 5 :: 5]:
        assert (each in legal) != bool(game.why_not(*each)), each
    allowed = {as_meant(game.moment, offer.move) for offer in offers(game.moment) if not offer.reasons}
    assert allowed == set(game.legal_moves())


def check_saving(game, history):
    """A code holds what a saved file does. Whatever loading would warn of is a failure here."""
    with warnings.catch_warnings(action="error"):
        loaded = kf.load(game.code(history=history))
    assert write_state(loaded.moment.state) == write_state(game.moment.state), "a saved game opens in another position"
    assert bool(loaded.choice) == bool(game.choice), "the open question is not kept"
    assert len(loaded.moment.lineage()) == (len(game.moment.lineage()) if history else 1), "the history is not kept"


def _check_it_goes_on_alike(game):
    """A fork and a reloaded position take the next decision alike, and undo and redo are exact."""
    position, log = game.position(), game.log_for(0, last=5)
    stored = json.loads(json.dumps(position, allow_nan=False))
    assert stored == position
    fork, loaded = game.fork(), kf.Game.from_position(stored)
    assert loaded.position() == position, "a position is read as another"
    assert moves(loaded) == moves(game)
    if game.winner is not None:
        return
    for each in (fork, loaded):
        decide(each, random.Random(json.dumps(position)))
    after = fork.position()
    assert loaded.position() == after, "a game goes on otherwise from its position"
    reached = fork.moment
    assert game.position() == position, "a fork changed its original"
    fork.undo()
    assert fork.moment is game.moment
    assert fork.log_for(0, last=5) == log
    fork.redo()
    assert fork.moment is reached


@contextmanager
def _speaking(language):
    before, settings.language = settings.language, language
    try:
        yield
    finally:
        settings.language = before


def check_wording(game, of_moves=True):
    """The latest lines of the log and the open question, and with `of_moves` the table and every refusal too."""
    for language in LANGUAGES:
        with _speaking(language):
            _check_texts(game, of_moves)


def _check_texts(game, of_moves):
    latest = len(game.moment.events)
    cited = [(line.text, line.rule) for viewer in (0, 1) for line in game.log_for(viewer, last=latest)]
    texts = [repr(game)] if of_moves else []
    if of_moves:
        cited += [(reason.text, reason.rule) for offer in offers(game.moment) for reason in offer.reasons]
    if choice := game.choice:
        cited.append((choice.prompt, choice.rule))
        texts += offered(game)
    if choice and of_moves:
        table = game.moment.state.table()
        cited += [(reason.text, reason.rule) for card in table for reason in against_answer(game.moment, card)]
    for text, rule in cited:
        assert rule in kf.RULES, f"{text!r} cites no real rule"
    for text in texts + [text for text, _ in cited]:
        assert text, "a text is empty"
        assert not any(gap in text for gap in ("{", "}", "“”", "„”", "<", " .", " ,", " 's")), text
    for text, _ in cited:
        assert text == text.strip(), f"a name is missing from {text!r}"
        assert "  " not in text, f"a name is missing from {text!r}"
