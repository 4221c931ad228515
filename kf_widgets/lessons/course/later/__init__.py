"""What is new in the later sets, a module for each chapter.

Building these lessons imports the later sets, so whatever only lists them reads `MAIN_RULES`.
"""

# For each chapter, the ids of its lessons, each with its main rule.
MAIN_RULES = {
    "25-ward-enrage-exalt": {
        "ward/with-and-without": "ward.protects",
        "ward/small-blow-first": "ward.protects",
        "ward/a-free-fight": "ward.protects",
        "ward/two-moments": "ward.one-effect",
        "enrage/nobody-to-fight": "enrage.must-fight",
        "exalt/on-credit": "aember.exalt",
        "exalt/collect": "aember.exalt",
        "invulnerable/another-way-out": "keyword.invulnerability",
    },
    "26-center-graft-counters": {
        "center/make-a-middle": "creature.center",
        "center/odd-one-out": "creature.center",
        "graft/again-and-again": "zone.graft",
        "graft/the-host-falls": "zone.graft",
        "counters/let-it-grow": "token.other-counters",
        "shapes/creature-or-upgrade": "upgrade.creature",
        "shapes/copy": "card.copy",
        "anomalies/borrowed-house": "house.from-deck",
    },
    "27-icons-and-gigantics": {
        "icons/a-captor-first": "icon.kinds",
        "icons/one-more-damage": "icon.damage",
        "icons/someone-must-take-it": "icon.damage",
        "icons/enhance": "icon.enhance",
        "icons/two-houses": "icon.house",
        "icons/twice-over": "icon.changed",
        "gigantic/both-halves": "gigantic.playing",
        "gigantic/half-a-creature": "gigantic.halves",
        "gigantic/falls-apart": "gigantic.halves",
    },
    "28-the-tide": {
        "tide/raise-it": "tide.raise",
        "tide/the-price": "tide.raise",
        "tide/theirs-goes-out": "tide.high-and-low",
        "tide/for-free": "tide.raise",
        "tide/wait-for-it": "tide.high-and-low",
        "twins/read-both": "card.evil-twin",
    },
    "29-tokens-and-traitors": {
        "tokens/head-count": "creature.token",
        "tokens/like-any-other": "creature.token",
        "tokens/unmasked": "creature.token-leaves",
        "tokens/have-a-look": "creature.token-hidden",
        "splash-attack/with-and-without": "keyword.splash-attack",
        "splash-attack/aim-between": "keyword.splash-attack",
        "treachery/a-gift": "keyword.treachery",
        "versatile/any-house": "keyword.versatile",
    },
    "30-haunted-scrap-colors": {
        "haunted/ten-cards": "discard.haunted",
        "haunted/one-short": "discard.haunted",
        "haunted/back-for-more": "zone.abilities-in-discard",
        "scrap/better-discarded": "discard.scrap",
        "scrap/any-house": "discard.scrap",
        "scrap/only-from-hand": "discard.scrap",
        "colors/red-first": "key.colors",
    },
    "31-prophecies": {
        "prophecy/set-a-trap": "prophecy.activate",
        "prophecy/who-is-you": "prophecy.fulfill",
        "prophecy/the-right-card": "prophecy.fulfill",
        "prophecy/one-a-turn": "prophecy.activate",
        "prophecy/read-the-future": "prophecy.activate",
        "prophecy/spring-it-early": "prophecy.fulfill",
    },
    "32-archon-powers": {
        "archon/always-on": "setup.archon-power",
        "archon/two-keys": "forge.additional",
        "archon/a-fourth-key": "win.more-keys",
        "entrench/dig-in": "keyword.entrench",
        "entrench/overnight": "keyword.entrench",
        "overwhelmed/while-it-lasts": "creature.overwhelmed",
        "overwhelmed/on-purpose": "creature.overwhelmed",
    },
}
