from kf_widgets.game.game import Game
from kf_widgets.lessons.course.setup import SEED, THEIR_DECK, YOUR_DECK
from kf_widgets.lessons.kitchen.drawings import IdentityCard, Kit, Memo, Piles, PrintedCard, TableTop
from kf_widgets.lessons.kitchen.tour import Chore, Find, Tally, Tour
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.story import play_out, starting_point

MID_GAME = TableTop.of(
    scenario(
        you=[
            placed("Groke", damage=1),
            exhausted("Brammo"),
            placed("Knoxx", upgrades=["Blood of Titans"]),
            "World Tree",
        ],
        opponent=["Shooler", placed("Charette", aember=3), "Umbra", "Library of Babble"],
        hand=["Foozle", "Regrowth", "Sir Marrows", "Healing Blast"],
        discard=["Mighty Tiger"],
        archives=["Protect the Weak"],
        aember=3,
        keys=1,
        opponent_hand=["Gub", "Dust Imp", "Redlock", "Bad Penny", "Brain Eater", "Titan Mechanic"],
        opponent_discard=["Yantzee Gang"],
        opponent_aember=2,
        houses=YOUR_DECK.houses,
        opponent_houses=THEIR_DECK.houses,
    )
)
BEFORE_YOUR_TURN = scenario(
    you=["Groke"],
    opponent=["Shooler"],
    hand=["Knoxx", "Regrowth", "Sir Marrows", "Healing Blast"],
    aember=11,
    active="opponent",
    houses=YOUR_DECK.houses,
    opponent_houses=THEIR_DECK.houses,
)
A_TURN = play_out(starting_point(BEFORE_YOUR_TURN), [end_turn(), choose_house("brobnar"), reap("Groke"), end_turn()])

DEAL = Game(YOUR_DECK, THEIR_DECK, SEED, first=0)
HANDS = Piles("cards", [1, 5, 6, 7])
KEEP_BOTH = [choose("keep"), choose("keep")]

ARMORED = scenario(opponent=["Sir Marrows"], hand=["Pound", "Pound"])
CHEAP_KEYS = scenario(opponent=["Titan Mechanic"], aember=8, active="opponent")
CAPTOR = scenario(you=["Foozle"], opponent=[placed("Charette", aember=3)])

LESSONS = [
    Tour(
        id="kitchen/kit",
        rules=["setup.choose-deck", "setup.common-supply", "token.unlimited"],
        errands=[Find(Kit(), part) for part in ("decks", "damage", "stand_ins")],
    ),
    Tour(
        id="kitchen/identity-card",
        rules=["setup.identity-card", "house.three-per-deck"],
        errands=[
            Find(IdentityCard(YOUR_DECK.houses), "houses"),
            Find(IdentityCard(YOUR_DECK.houses, loose=["Groke", "Foozle"]), "own"),
        ],
    ),
    Tour(
        id="kitchen/table",
        rules=["creature.battleline", "aember.pool", "discard.owner-pile"],
        errands=[Find(MID_GAME, part) for part in ("battleline", "pool", "discard")],
    ),
    Tour(
        id="kitchen/creature",
        rules=["card.symbols", "armor.none"],
        errands=[
            Find(PrintedCard("Brammo"), "power"),
            Find(PrintedCard("Brammo"), "damage"),
            Find(PrintedCard("Groke"), "no_armor"),
            Find(PrintedCard("Groke"), "aember"),
        ],
    ),
    Tour(
        id="kitchen/other-cards",
        rules=["card.four-types", "play.aember-bonus"],
        errands=[
            Find(PrintedCard("Pound"), "bonus"),
            Find(PrintedCard("Gauntlet of Command"), "artifact"),
            Find(PrintedCard("Blood of Titans"), "upgrade"),
        ],
    ),
    Tour(
        id="kitchen/who-starts",
        rules=["setup.starting-hands", "setup.mulligan", "turn.first-turn"],
        errands=[
            Tally("mulligan", HANDS, DEAL, [choose("mulligan")], hand_size(), "setup.starting-hands"),
            Tally(
                "first_turn",
                HANDS,
                DEAL,
                [*KEEP_BOTH, choose_house("brobnar"), play("Foozle"), play("Brammo")],
                happened("played"),
                "turn.first-turn",
            ),
        ],
    ),
    Tour(
        id="kitchen/a-turn",
        rules=["turn.five-steps", "ready.two-states", "turn.check"],
        errands=[
            Chore(TableTop(A_TURN, until="forged"), "keys"),
            Chore(TableTop(A_TURN, until="reaped"), "battleline"),
            Chore(TableTop(A_TURN, until="gained"), "supply"),
            Chore(TableTop(A_TURN, until="readied_all"), "battleline"),
            Chore(TableTop(A_TURN, until="drew"), "deck"),
            Chore(TableTop(A_TURN, until="check"), "check"),
        ],
        last=TableTop(A_TURN),
    ),
    Tour(
        id="kitchen/keep-count",
        rules=["armor.refresh", "forge.cost", "capture.return"],
        errands=[
            Tally(
                "armor",
                Piles("damage", [0, 2, 4], ARMORED, ["Pound", "Sir Marrows"]),
                ARMORED,
                [play("Pound"), play("Pound")],
                damage_on("Sir Marrows"),
                "armor.refresh",
            ),
            Tally(
                "cost",
                Piles("aember", [2, 3, 8], CHEAP_KEYS, ["Titan Mechanic"]),
                CHEAP_KEYS,
                [end_turn()],
                aember(),
                "forge.cost",
            ),
            Tally(
                "capture",
                Piles("aember", [0, 1, 3], CAPTOR, ["Charette"]),
                CAPTOR,
                [fight("Foozle", "Charette")],
                aember(),
                "capture.return",
            ),
        ],
    ),
    Tour(
        id="kitchen/by-hand",
        rules=["damage.persists", "keyword.elusive"],
        errands=[Find(Memo(), part) for part in ("damage", "elusive")],
    ),
]
