"""What must come out the same on every Python. The site runs this file's text, so it imports nothing of the tests."""

import hashlib
import json
from datetime import date, timedelta
from pathlib import Path

import kf_widgets as kf
from kf_widgets.bots import play_on
from kf_widgets.puzzles.daily import puzzle_of

# Some are too big for 32 bits.
SEEDS = (0, 1, -7, 2**31, 2**32 + 5, 10**18, "żółw")


def digest(game):
    return hashlib.sha256(json.dumps([game.position(), [*map(str, game.log)]], sort_keys=True).encode()).hexdigest()


def games():
    seats = (["random", "random"], ["beginner", "random"], ["searcher", "beginner"])
    for seed, bots in zip((2**40 + 1, 2**31, 3), seats, strict=True):
        yield play_on(kf.Game(kf.random_deck(seed), kf.random_deck(seed + 1, set="cota"), seed=seed), bots)


def stored(game):
    game.save("saved.json")
    return {"file": Path("saved.json").read_text("utf-8"), "code": game.code(history=True)}


def reopened(forms):
    Path("given.json").write_text(forms["file"], "utf-8")
    return [digest(kf.load("given.json")), digest(kf.load(forms["code"]))]


def results(played):
    return {
        "decks": [[card.id for card in kf.random_deck(seed).cards] for seed in SEEDS],
        "games": [*map(digest, played)],
        "puzzles": [puzzle_of(date(2026, 1, 1) + timedelta(days)) for days in range(0, 20_000, 997)],
    }
