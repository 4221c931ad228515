"""Whether an event did something, was an ability, kept something from happening or came to nothing."""

from __future__ import annotations

from typing import Literal

from kf_widgets.engine.records import Event

StepEffect = Literal["done", "triggered", "prevented", "nothing"]

# The kinds of event in which something was stopped or replaced.
PREVENTED = frozenset((
    "ability_replaced", "archives_barred", "armor", "chained", "damage_replaced", "discard_barred", "draw_replaced",
    "draw_skipped", "eluded", "forge_barred", "forge_skipped", "forge_stopped", "gain_replaced", "icons_barred",
    "immune", "intercepted", "invulnerability", "invulnerable", "mulligan_barred", "prevented", "purged_instead",
    "ready_skipped", "readying_replaced", "redirected", "refused", "rescued", "skirmished", "stays_exhausted",
    "stays_ready", "theft_barred", "tide_barred", "token_spent", "use_failed",
))  # fmt: skip
# Those that only say why nothing happened.
NOTHING = frozenset((
    "already_attached", "already_forged", "already_ready", "already_stunned", "condition_unmet", "declined",
    "fight_skipped", "hand_full", "icon_idle", "lost_track", "no_card_for_token", "no_house_to_change", "no_icons",
    "no_key_to_unforge", "no_such_token", "no_target", "no_tide", "no_token", "not_done", "not_repeated",
    "not_stunned", "not_yours_to_move", "nothing_counted", "nothing_to_borrow", "nothing_to_draw", "nothing_to_swap",
    "none_picked", "picked_none", "short_of_key", "tide_already_high", "token_kept", "token_lacking",
))  # fmt: skip
# Those that did nothing if their amount is 0.
NOTHING_AT_ZERO = frozenset((
    "aember_passed", "aember_stored", "aember_taken", "aember_to_supply", "captured", "counters_added",
    "counters_removed", "gained", "healed", "lost", "stole", "was_paid",
))  # fmt: skip


def effect_of(event: Event) -> StepEffect:
    if event.kind == "ability":
        return "triggered"
    if event.kind in PREVENTED:
        return "prevented"
    idle = event.kind in NOTHING or (event.kind in NOTHING_AT_ZERO and not event.amount)
    return "nothing" if idle else "done"
