from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import Game
from kf_widgets.lessons.course.aims import FORGED, KEY_STOPPED
from kf_widgets.lessons.strategy import Advice, Alternative, Harvest, Odds, Prospect
from kf_widgets.lessons.toughest_reply import toughest_reply
from kf_widgets.lessons.vocabulary import *

THEIR_REAPERS = ["Culf the Quiet", "Brammo", "Cowfyne"]
THEY_REACH_SIX = [end_turn(), choose_house("brobnar"), *map(reap, THEIR_REAPERS), end_turn()]
# Only the first three can stop a key on the turn after they are drawn.
DECK = ["Charette", "Shooler", "Shooler", *(3 * ["Binding Irons", "Redlock", "Fanghouse"])]
MULLIGAN_DECK = Deck(
    2 * ["Groke", "Foozle", "Brammo", "Blood of Titans", "Tremor", "Coward's End"]
    + 2 * ["Challe the Safeguard", "Lion Bautrem", "Sir Marrows", "Rothais the Fierce"]
    + 2 * ["Healing Blast", "Protect the Weak"]
    + 2 * ["Knoxx", "Fanghouse", "Mighty Tiger", "Grovekeeper", "Regrowth", "Way of the Porcupine"]
)


def _holding_the_mechanic(aember: int, opponent_aember: int) -> Game:
    return scenario(
        opponent=["Knoxx"],
        hand=["Titan Mechanic", "Groke", "Foozle", "Brammo", "Gub", "Dust Imp"],
        aember=aember,
        opponent_aember=opponent_aember,
    )


def _too_late_for_alpha(*hand: str) -> Game:
    return scenario(opponent=THEIR_REAPERS, hand=hand, deck=DECK, opponent_aember=3, so_far={"acted": True})


def _mulligan(name: str, seed: int, keep: int, mulligan: int) -> Odds:
    """The `seed` deals the hand. The learner goes second."""
    start = Game(MULLIGAN_DECK, MULLIGAN_DECK, seed, first=1)
    start.choose("keep")
    return Odds(
        id=f"mulligan/{name}",
        rules=["setup.mulligan", "house.active-only", "draw.to-six"],
        start=start,
        options={"keep": Alternative([choose("keep")], keep), "mulligan": Alternative([choose("mulligan")], mulligan)},
        measure=Harvest(turns=3),
        deals=300,
    )


LESSONS = [
    Advice(
        id="discarding/no-gifts",
        rules=["discard.from-hand", "forge.current-cost", "draw.to-six"],
        start=_holding_the_mechanic(aember=2, opponent_aember=5),
        goal=(cards_drawn() >= 1) & keys("opponent").equals(0),
        solution=[discard("Titan Mechanic"), end_turn()],
        mistakes={"played": [play("Titan Mechanic"), end_turn()], "kept": [end_turn()]},
        openings=[discard("Titan Mechanic")],
    ),
    Advice(
        id="discarding/your-discount",
        rules=["forge.current-cost", "discard.no-effects"],
        start=_holding_the_mechanic(aember=5, opponent_aember=2),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[play("Titan Mechanic"), end_turn()],
        mistakes={"discarded": [discard("Titan Mechanic")], "kept": [end_turn()]},
        openings=[play("Titan Mechanic")],
    ),
    Odds(
        id="discarding/dig",
        rules=["draw.to-six", "discard.from-hand", "keyword.alpha"],
        start=_too_late_for_alpha("Bumblebird", "Bumblebird", "Gub", "Dust Imp", "Redlock"),
        options={
            "keep": Alternative(THEY_REACH_SIX, 23),
            "discard": Alternative([discard("Bumblebird"), discard("Bumblebird"), *THEY_REACH_SIX], 65),
        },
        measure=Prospect(KEY_STOPPED),
        deals=100,
    ),
    Odds(
        id="discarding/hold",
        rules=["draw.to-six", "discard.from-hand", "keyword.alpha"],
        start=_too_late_for_alpha("Swindle", "Bumblebird", "Gub", "Dust Imp", "Fanghouse"),
        options={
            "keep": Alternative(THEY_REACH_SIX, 100),
            "discard": Alternative([discard("Swindle"), *THEY_REACH_SIX], 49),
        },
        measure=Prospect(KEY_STOPPED),
        deals=100,
    ),
    _mulligan("a-bit-of-each", seed=36, keep=1093, mulligan=1506),
    _mulligan("lopsided", seed=83, keep=2275, mulligan=1485),
    _mulligan("four-of-what", seed=559, keep=1060, mulligan=1504),
]
