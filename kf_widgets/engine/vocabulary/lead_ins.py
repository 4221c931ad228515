"""Keywords, the lead-ins of a card's own abilities, and text that works while a card is being played."""

from __future__ import annotations

from typing import TypedDict, cast

from kf_widgets.engine.abilities import Keyword, Label, LeadInAbility, PlayRule
from kf_widgets.engine.terms import Amount, Condition, Effect

ALPHA, DEPLOY, ELUSIVE, OMEGA = Keyword("alpha"), Keyword("deploy"), Keyword("elusive"), Keyword("omega")
POISON, SKIRMISH, TAUNT = Keyword("poison"), Keyword("skirmish"), Keyword("taunt")
TREACHERY, VERSATILE = Keyword("treachery"), Keyword("versatile")

ENTRENCH = Keyword("entrench")

INVULNERABILITY = Keyword("invulnerability")


def assault(damage: int) -> Keyword:
    """Before it attacks, the creature deals this much damage to its target."""
    return Keyword("assault", damage)


def hazardous(damage: int) -> Keyword:
    """Before it is attacked, the creature deals this much damage to its attacker."""
    return Keyword("hazardous", damage)


def splash_attack(damage: int) -> Keyword:
    """As it strikes its target, the creature deals this much damage to each of the target's neighbors."""
    return Keyword("splash-attack", damage)


def scaled(keyword: Keyword, times: Amount) -> Keyword:
    """A keyword whose number is worked out, as in `gets(SELF, scaled(assault(1), count(DISCARD)))`. Only in `gets`."""
    return Keyword(keyword.keyword, times if keyword.value == 1 else times * keyword.value)


def enters_with(token: str, only_if: Condition | None = None) -> PlayRule:
    """The card enters play with this status or counter, as in `enters_with("enraged", ~YOUR_TURN)`."""
    return PlayRule("enters_with", token) if only_if is None else PlayRule("enters_with", token, only_if=only_if)


def enters_ready_if(condition: Condition) -> PlayRule:
    """As in `enters_ready_if(times("fought") >= 1)`."""
    return PlayRule("enters_ready", only_if=condition)


ENTERS_READY, ENTERS_STUNNED = PlayRule("enters_ready"), enters_with("stunned")


def playable_only_if(condition: Condition) -> PlayRule:
    """As in `playable_only_if(YOUR_AEMBER >= 7)`."""
    return PlayRule("only_if", condition)


UNPLAYABLE = PlayRule("only_if", Condition(lambda _: False, "never"))


def costs(aember: int) -> PlayRule:
    """To play the card, you must lose this much Æmber."""
    return PlayRule("costs", aember)


class LeadIns(TypedDict, total=False):
    play: Effect
    reap: Effect
    fight: Effect
    play_reap: Effect
    play_fight: Effect
    play_destroyed: Effect
    fight_destroyed: Effect
    fight_reap: Effect
    play_fight_reap: Effect
    before_fight: Effect
    action: Effect
    omni: Effect
    destroyed: Effect
    # After it survives a fight that destroys the other creature, which is `FOE`.
    destroys_foe: Effect
    # After its armor stops damage: `THAT_MANY`.
    armor_prevents: Effect
    fate: Effect
    scrap: Effect


def own_abilities_from(lead_ins: LeadIns) -> tuple[LeadInAbility, ...]:
    def labels(name: str) -> tuple[Label, ...]:
        return cast("tuple[Label, ...]", tuple(name.split("_")) if name.startswith(("play_", "fight_")) else (name,))

    return tuple(LeadInAbility(labels(name), cast("Effect", effect)) for name, effect in lead_ins.items())
