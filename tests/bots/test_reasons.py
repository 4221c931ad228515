"""Every reason that the coach gives is checked in the real game.

Of the 200 seeded games, 50 are played unless KF_EVERY_GAME=1. KF_EVERY_TURN=1 coaches all of them from end to end.
"""

import os
import random
from collections import Counter

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, RandomBot, play_on
from kf_widgets.bots.advice import hint_text
from kf_widgets.bots.hints.adviser import Adviser, Hint
from kf_widgets.bots.hints.reasons import Rationale
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine import stats
from kf_widgets.engine.history import Moment
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, section
from tests.bots.claims import CHECKS, broken_promises, faults
from tests.bots.games import look_alike, opening

GAMES, PARTS = 200, 20
EVERY_TURN = bool(os.environ.get("KF_EVERY_TURN"))
PARTS_PLAYED = PARTS if EVERY_TURN or os.environ.get("KF_EVERY_GAME") else 5


def followed(moment):
    """Each hint of a turn with its moment, and where they lead."""
    adviser, hints, seat, turn = Adviser(), [], moment.state.active, moment.state.turn
    while moment.state.winner is None and (moment.state.turn, moment.state.active) == (turn, seat):
        hints.append((adviser.hint(moment), moment))
        moment = moment.made(hints[-1][0].choice)
    while moment.question and moment.state.step == "forge":
        moment = BeginnerBot().decide(moment).made_at(moment)
    return hints, moment


def checked(moment):
    hints, end = followed(moment)
    for hint, at in hints:
        for language in reversed(LANGUAGES):
            kf.set_language(language)
            text = hint_text(hint, at)
            assert text.endswith((".", "!", "”"))
        assert (text, [*faults(hint, at), *broken_promises(hint, at, end)]) == (text, [])
    return hints, end


def coached_game(seed):
    """Beginners play. The coach takes over one turn, and the next in which a key threatens."""
    moment, first, hints = play_on(opening(seed), [BeginnerBot(seed)] * 2, last_turn=0), 1 + seed % 11, []
    while moment.state.winner is None and moment.state.turn < 60:
        state = moment.state
        threatened = state.turn > first and stats.at_check(state, 1 - state.active)
        if EVERY_TURN or state.turn == first or threatened:
            told, moment = checked(moment)
            hints += told
        else:
            moment = Opponent(BeginnerBot(seed), state.active).after_move(moment)
        if threatened and not EVERY_TURN:
            break
    return hints


@pytest.mark.parametrize("part", range(PARTS_PLAYED))
def test_every_claim_holds_and_every_promise_is_kept_in_seeded_games(part):
    hints = [hint for seed in range(part, GAMES, PARTS) for hint, _ in coached_game(seed)]
    kinds = Counter(claim.kind for hint in hints for claim in hint.reason.claims)
    assert kinds.total() > 50
    assert {"aember", "creatures", "removes"} <= kinds.keys()


def scene(*yours, theirs=(), **rest):
    return kf.scenario(list(yours), list(theirs), **rest).moment


def after_their_key():
    game = kf.scenario(hand=["Key Hammer"], opponent_aember=14, active="opponent", step="forge")
    game.do(game.legal_moves()[0])
    game.end_turn()
    return game.moment


def after_a_reap():
    """A card with alpha can then only be discarded."""
    game = kf.scenario(["Knoxx"], hand=["Bumblebird"])
    game.reap("Knoxx")
    return game.moment


# A table on which each kind of claim is made.
SCENES = {
    "win": lambda: scene("Knoxx", hand=["Key Charge"], aember=6, keys=2),
    "stop_win": lambda: scene("Lash of Broken Dreams", opponent_aember=7, opponent_keys=2),
    "stop_key": lambda: scene(hand=["Urchin"], opponent_aember=6),
    "key_fewer": after_their_key,
    "forge": lambda: scene(hand=["Key Charge"], aember=7),
    "check": lambda: scene("Troll", aember=5),
    "last_check": lambda: scene("Troll", aember=5, keys=2),
    "unbars": lambda: scene("Troll", theirs=["Bronze Key Imp", "Zorg"], aember=6, hand=["Pound"]),
    "wins_fight": lambda: scene("Troll", theirs=["Witch of the Eye"]),
    "removes": lambda: scene(theirs=["Witch of the Eye"], hand=["Punch"]),
    "sends_back": lambda: scene(theirs=["Troll"], hand=["Fear"]),
    "saves": lambda: scene(kf.exhausted("Groke"), hand=["Coward's End"]),
    "aember": lambda: scene("Troll"),
    "their_aember": lambda: scene(hand=["Urchin"], opponent_aember=2),
    "creatures": lambda: scene(hand=["Troll"]),
    "artifacts": lambda: scene(hand=["Cannon"]),
    "chains": lambda: scene(hand=["Save the Pack"]),
    "stuns": lambda: scene(theirs=["Troll"], hand=["Tremor"]),
    "exhausts": lambda: scene(theirs=["Troll"], hand=["Nocturnal Maneuver"]),
    "unstuns": lambda: scene(kf.placed("Troll", stunned=True)),
    "upgrades": lambda: scene(kf.exhausted("Umbra"), theirs=["Zorg"], hand=["Blood of Titans"], house="brobnar"),
    "guards": lambda: scene(*map(kf.exhausted, ["Troll", "Champion Anaphiel"]), hand=["Dust Pixie"], house="untamed"),
    "damages": lambda: scene("Cannon", theirs=["Troll"]),
    "spares": lambda: scene(kf.placed("Troll", damage=3, exhausted=True), hand=["Healing Blast"]),
    "lasts": lambda: scene(hand=["Foggify"]),
    "their_power": lambda: scene(theirs=["Troll", "Dust Pixie"], hand=["Fear"]),
    "power": lambda: scene(kf.exhausted("Troll"), hand=["Panpaca, Anga"], house="untamed"),
    "their_chains": lambda: scene(hand=["Binding Irons"]),
    "their_hand": lambda: scene(hand=["Mind Barb"], opponent_hand=["Troll", "Krump"]),
    "archives": lambda: scene(hand=["Labwork", "Troll"], house="logos"),
    "draws_early": lambda: scene("Library of Babble"),
    "keeps": lambda: scene(hand=["Regrowth"], discard=["Troll"]),
    "draws": after_a_reap,
}


# Their words give no number.
UNCOUNTED = ("stuns", "exhausts", "unstuns", "upgrades", "guards")


def claims_of(kind):
    hints, _ = checked(SCENES[kind]())
    return [(hint, at) for hint, at in hints if kind in [each.kind for each in hint.reason.gains]]


def test_every_kind_of_claim_has_words_a_check_and_a_scene():
    worded = {key.removeprefix("bots.gain.") for key in section("bots", FALLBACK) if key.startswith("bots.gain.")}
    assert {kind.removesuffix("_many").removesuffix("_one") for kind in worded} == CHECKS.keys() == SCENES.keys()


@pytest.mark.parametrize("kind", SCENES)
def test_each_kind_of_claim_is_made_and_is_caught_where_it_is_false(kind):
    (choice, reason), moment = claims_of(kind)[0]
    claim = next(each for each in reason.gains if each.kind == kind)
    alone = reason._replace(gains=(claim,), prices=(), rival=None, aim=None)
    lies = [alone._replace(other=reason.line), alone._replace(gains=(), prices=(claim,))]
    lies += (
        [alone._replace(gains=(claim._replace(amount=claim.amount + 1),))]
        if claim.amount and kind not in UNCOUNTED
        else []
    )
    for lie in lies:
        assert any("is false" in fault for fault in faults(Hint(choice, lie), moment))


def test_a_creature_is_placed_next_to_a_guard_on_whichever_flank_that_is():
    for line, flank in ((["Troll", "Champion Anaphiel"], "Right"), (["Champion Anaphiel", "Troll"], "Left")):
        hints, _ = checked(scene(*map(kf.exhausted, line), hand=["Dust Pixie"], house="untamed"))
        assert hint_text(*hints[1]).startswith(f"Choose **{flank} flank**.")
        assert "Dust Pixie guarded" in hint_text(*hints[1])


def test_a_hint_in_an_attack_that_no_target_lets_the_creature_survive_says_so():
    for attacker, falls in (("Dust Pixie", True), ("Troll", False)):
        game = kf.scenario([attacker], ["Charette", "Dust Imp"])
        game.do(next(move for move in game.legal_moves() if move.kind == "fight"))
        (hint, at), *_ = checked(game.moment)[0]
        assert (f"You lose {attacker} in this fight." in hint_text(hint, at)) == falls
    lie = hint.reason._replace(fallen=at.state.sides[0].battleline)
    assert "the creature survives" in faults(Hint(hint.choice, lie), at)


def test_enough_for_a_key_is_not_passed_up_for_a_better_table():
    hand = ["Bumpsy", "Smith", "Punch", "Virtuous Works", "Virtuous Works"]
    hints, _ = checked(scene("Champion Anaphiel", hand=hand, opponent_aember=5, step="house"))
    assert hints[0][0].choice.house == "sanctum"
    assert any("You gain 3 Æmber and reach enough Æmber for a key." in hint_text(*each) for each in hints)


def test_a_hint_never_speaks_only_for_the_other_choice():
    hints, _ = checked(scene(hand=["Wild Wormhole", "Troll"], deck=["Troll", "Urchin", "Punch"] * 3, step="house"))
    assert hint_text(*hints[0]).startswith(
        "Choose **Logos**. The coach expects more from it, though that is not certain. Choosing Brobnar would instead"
    )


def test_the_checker_catches_the_other_ways_to_mislead():
    (first, start), *_ = followed(scene(hand=["Urchin", "Urchin"], opponent_aember=7))[0]
    reason = first.reason

    def found(lie):
        return " ".join(faults(Hint(first.choice, lie), start))

    assert found(reason) == ""
    assert "takes more moves" in found(reason._replace(gains=(reason.gains[0]._replace(later=False),)))
    assert "no small matter" in found(reason._replace(kind="close"))
    assert "not alike" in found(reason._replace(kind="close", gains=()))
    assert "no luck is involved" in found(Rationale("luck"))
    assert "Æmber is not gained" in found(Rationale("aember_and_luck", 2))
    assert "another choice" in found(Rationale("forced"))
    assert list(broken_promises(first, start, start.made(first.choice).made(start.legal[-1])))


@pytest.mark.parametrize("seed", range(2))
def test_changing_hidden_cards_changes_no_hint(seed):
    dice, compared = random.Random(seed), 0
    moment = Moment(play_on(opening(seed), [RandomBot(seed)] * 2, 10).state)
    while moment.state.turn <= 14:
        hint = Adviser(seed).hint(moment)
        if twin := look_alike(moment, dice):
            assert hint_text(Adviser(seed).hint(twin), twin) == hint_text(hint, moment)
            compared += 1
        moment = moment.made(hint.choice)
    assert compared >= 12
