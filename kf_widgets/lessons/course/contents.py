"""The ids of the beginner's lessons by chapter, so that whatever only lists or counts them builds none."""

CONTENTS: dict[str, tuple[str, ...]] = {
    "01-start": (
        "first-turn/three-keys", "first-turn/table", "first-turn/five-steps", "first-turn/sir-marrows",
    ),
    "02-setup": (
        "setup/lay-the-table", "setup/mulligan",
    ),
    "03-forge-and-house": (
        "forge/first-key", "forge/not-yet", "forge/one-a-turn", "forge/explore", "house/choose", "house/no-discard",
        "house/hand-and-table",
    ),
    "04-play-ready-draw": (
        "main/any-order", "main/first-turn", "ready/every-house", "draw/explore", "draw/make-room", "draw/reshuffle",
        "draw/check",
    ),
    "05-playing-cards": (
        "play/four-types", "play/bonus", "play/no-skipping", "play/flank", "play/close-the-gap", "play/upgrade",
        "play/upgrade-falls",
    ),
    "06-using-cards": (
        "reap/anyone", "reap/ability", "use/action", "use/artifact", "use/just-played", "use/twice",
    ),
    "07-fighting": (
        "fight/pick-a-target", "fight/wounded", "fight/explore", "armor/two-hits", "armor/wear-it-down",
        "fight/live-to-tell", "fight/defender", "fight/no-enemy",
    ),
    "08-archives-capture-chains": (
        "archives/put-away", "archives/take-them-back", "capture/stop-the-key", "capture/not-yours",
        "capture/win-it-back", "capture/explore", "chains/the-price", "chains/shed-the-last", "chains/explore",
    ),
    "09-abilities": (
        "abilities/ganger-chieftain", "abilities/nobody-to-fight", "power/counters", "splash/three-at-once",
        "splash/explore", "stun/tremor", "stun/hits-back", "stun/shake-it-off", "omni/any-house",
    ),
    "10-elusive-skirmish-taunt": (
        "elusive/with-and-without", "elusive/second-attack", "elusive/what-gets-through", "skirmish/with-and-without",
        "skirmish/hit-and-run", "skirmish/only-attacking", "taunt/with-and-without", "taunt/around-the-guard",
        "keywords/explore-dodging",
    ),
    "11-assault-hazardous-poison": (
        "assault/with-and-without", "assault/before-the-fight", "hazardous/with-and-without", "hazardous/thorns",
        "poison/with-and-without", "poison/one-bite", "keywords/explore-a-fight",
    ),
    "12-alpha-omega-deploy": (
        "alpha/with-and-without", "alpha/first-or-never", "omega/with-and-without", "omega/last-word", "omega/swindle",
        "deploy/with-and-without", "deploy/step-between",
    ),
    "13-beyond-the-sheet": (
        "beyond/steal", "beyond/destroyed", "beyond/destroyed-first", "beyond/you-decide", "beyond/across-houses",
        "beyond/upgrade-an-enemy", "beyond/power-drop", "beyond/key-cost", "beyond/end-of-turn", "beyond/no-hand-limit",
        "beyond/rule-of-six",
    ),
    "14-first-game": (
        "first-game/guided", "first-game/second",
    ),
    "15-puzzles": (
        "puzzles/quiet-house", "puzzles/knock-twice", "puzzles/friendly-fire", "puzzles/worthy-trade",
        "puzzles/second-wind", "puzzles/round-trip", "puzzles/worth-the-wound", "puzzles/nine-lives",
        "puzzles/chink-in-the-armor",
    ),
    "16-harder-puzzles": (
        "harder-puzzles/battle-scars", "harder-puzzles/discount", "harder-puzzles/shadow-boxing",
        "harder-puzzles/a-gift", "harder-puzzles/plague", "harder-puzzles/piggy-bank", "harder-puzzles/three-feints",
        "harder-puzzles/nobody-home", "harder-puzzles/den-of-thieves", "harder-puzzles/match-point",
    ),
    "17-full-game": (),
    "18-kitchen-table": (
        "kitchen/kit", "kitchen/identity-card", "kitchen/table", "kitchen/creature", "kitchen/other-cards",
        "kitchen/who-starts", "kitchen/a-turn", "kitchen/keep-count", "kitchen/by-hand",
    ),
    "19-choosing-a-house": (
        "which-house/what-pays", "which-house/build", "which-house/cash-in", "which-house/six-that-stay",
        "which-house/one-to-spare",
    ),
    "20-reap-or-fight": (
        "reap-or-fight/easy-prey", "reap-or-fight/toll", "reap-or-fight/the-right-enemy", "reap-or-fight/behind",
        "reap-or-fight/ahead",
    ),
    "21-stopping-a-key": (
        "stop-a-key/last-key", "stop-a-key/let-it-go", "stop-a-key/far-enough", "stop-a-key/for-good",
        "stop-a-key/no-trophy",
    ),
    "22-order-of-plays": (
        "order/play-first", "order/use-first", "order/mind-the-if", "order/sweep",
    ),
    "23-a-better-hand": (
        "discarding/no-gifts", "discarding/your-discount", "discarding/dig", "discarding/hold",
        "mulligan/a-bit-of-each", "mulligan/lopsided", "mulligan/four-of-what",
    ),
    "24-reading-a-deck": (
        "reading/fast-aember", "reading/key-stoppers", "reading/what-is-left", "reading/what-is-gone",
    ),
    # What a first game needs beyond the first chapter. These lessons are those of other chapters.
    "short-track": (
        "house/choose", "play/four-types", "play/bonus", "draw/make-room", "use/action", "fight/pick-a-target",
        "elusive/with-and-without", "taunt/with-and-without",
    ),
}  # fmt: skip
