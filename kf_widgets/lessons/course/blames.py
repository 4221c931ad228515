"""The rule that a lesson's named mistake gets wrong, where that isn't the lesson's main rule.

An answer to a prediction that has no name counts as its question's first named mistake.
"""

BLAMES = {
    "first-turn/sir-marrows": {"redlock-lives": "damage.destroys", "no-blow-back": "fight.simultaneous"},
    "forge/one-a-turn": {"saved-up": "forge.mandatory", "all-spent": "forge.pay-and-flip"},
    "draw/reshuffle": {"six-more": "draw.to-six"},
    "draw/check": {"no-step-one": "forge.mandatory"},
    "play/upgrade-falls": {"usual-rule": "ability.card-beats-rules"},
    "fight/wounded": {"struck-first": "fight.simultaneous"},
    "armor/two-hits": {"every-hit": "armor.refresh", "fights-only": "armor.any-damage"},
    "capture/not-yours": {"mine-now": "capture.cannot-spend", "forged": "capture.cannot-spend"},
    "chains/the-price": {"none-shed": "chain.shed", "all-shed": "chain.shed"},
    "elusive/what-gets-through": {"one-way": "keyword.elusive"},
    "skirmish/only-attacking": {"defender-steals": "fight.abilities"},
}
