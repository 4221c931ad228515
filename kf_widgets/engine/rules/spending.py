"""Paying for a key: the active player says how much comes from each other source, and the pool pays the rest."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying

RULE = "forge.other-sources"


def spend(run: Run, player: int, cost: int) -> None:
    state = run.state
    elsewhere = stats.spendable(state, player)

    def shares(held: int) -> range:
        """What a source that holds this much can give, so that those after it can still pay the rest."""
        nonlocal elsewhere
        elsewhere -= held
        return range(max(0, cost - elsewhere), min(cost, held) + 1)

    stores, coins, lent = stats.stores(state, player), stats.coins(state, player), stats.within_grasp(state, player)
    for card in stores:
        if taken := run.ask("spend", "forge.from-cards", shares(state.aember[card]), source=card):
            state.add_tokens("aember", card, -taken)
            cost -= taken
            run.tell("spent_from_card", "forge.from-cards", player, (card,), taken)
    if lent:
        taker = applying(state, "spends_their_aember", player=player)[0].source.origin
        if taken := run.ask("spend_theirs", RULE, shares(lent), source=taker):
            state.sides[1 - player].aember -= taken
            cost -= taken
            run.tell("spent_from_their_pool", RULE, 1 - player, (taker,), taken)
    spent = []
    for card in coins:
        if run.ask("spend_card", RULE, [("no", "yes")[share] for share in shares(1)], source=card) == "yes":
            spent.append(card)
            cost -= 1
    state.sides[player].aember -= cost
    if spent:
        zones.send(run, spent, "discard", "spent_as_aember", RULE, unstoppable=True)
