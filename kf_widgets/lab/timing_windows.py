"""The points in the rules' order of events, and at which of them each event of a move happened."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Event

# For each window: the rule that lists it, and the kinds of event, or the moments of abilities, that open it.
WINDOWS: dict[str, tuple[str, str]] = {
    "setup": ("setup.shuffle", "took_seat @game_begins @hand_dealt"),
    "edit": ("", "edited"),
    "turn_start": ("timing.turn", "turn_began @turn_starts"),
    "forge": (
        "timing.turn",
        "forged short_of_key forge_barred forge_skipped forge_challenged spent_from_card "
        "spent_from_their_pool spent_as_aember",
    ),
    "after_forge": ("timing.turn", "@key_forged"),
    "house": ("timing.turn", "chose_house no_house"),
    "after_house": ("timing.turn", "@house_chosen"),
    "archives": ("timing.turn", "taken_from_archives archives_barred @archives_taken"),
    "play": ("timing.play", "played put_into_play"),
    "bonus": ("timing.play", "bonus"),
    "icons": (
        "timing.play",
        "icon icon_idle icon_replaced icons_barred icons_repeated @icon_resolved @draw_icon_resolved",
    ),
    "after_play": (
        "timing.play",
        "@play @card_played @enters_play @played_from_discard @before_action_resolves @action_resolved",
    ),
    "action_done": ("timing.play", "action.resolve-and-discard"),
    "discard": ("discard.from-hand", "discarded"),
    "after_discard": ("timing.each-time", "@card_discarded @scrap"),
    "reap": ("timing.reap", "reaped"),
    "after_reap": ("timing.reap", "@reap @creature_reaps"),
    "use": ("timing.action", "used shook_off_stun"),
    "action": ("timing.action", "@action @omni"),
    "after_use": ("timing.action", "@card_used"),
    "tide": ("tide.raise", "tide_raised @tide_raised"),
    "prophecy": ("prophecy.activate", "prophesied @prophecy_activated"),
    "fate": ("prophecy.fulfill", "fulfilled @fate"),
    "attack": ("timing.fight", "began_fight attacked"),
    "before_fight": ("timing.fight", "@before_fight @creature_attacks @assault @hazardous"),
    "blows": ("timing.fight", "traded_blows struck eluded skirmished fight_skipped"),
    "after_armor": ("timing.damage", "@armor_prevents @creature_damaged @damaged_by_icon"),
    "after_fight": ("timing.fight", "@fight @creature_fights"),
    "tagged": ("timing.destroy", "destroyed"),
    "last_words": ("timing.destroy", "@destroyed"),
    "rescue": ("effect.replacement", "rescued"),
    "leave": ("timing.destroy", "timing.destroy purged_instead"),
    "after_destruction": (
        "timing.destroy",
        "@card_destroyed @destroys_foe @leaves_play @destroyed_in_fight @assault_destroys @splash_destroys",
    ),
    "response": (
        "timing.each-time",
        "@card_drawn @extra_card_drawn @deck_shuffled @discard_shuffled_in @move_made @upgrade_attached "
        "@aember_stolen @creature_captures @creature_exalted @card_readied",
    ),
    "ready": ("timing.turn", "ended_step omega readied_all turn_cut_short @readying @ready_step_ends"),
    "draw": (
        "timing.turn",
        "drew hand_full chained chain_shed reshuffled nothing_to_draw draw_skipped draw_replaced "
        "@draw_step_starts @draw_step_ends",
    ),
    "turn_end": ("timing.end-of-turn", "@turn_ends lasting_ended check"),
}
OPENED_BY = {opener: window for window, (_, openers) in WINDOWS.items() for opener in openers.split()}
# These have windows of their own even when an ability sets them off.
NESTING = ("play", "bonus", "icons", "action_done", "reap", "use", "attack", "tagged", "fate")
# These keep what would open another window, since a starting hand or a draw icon is no step 5.
KEEPING = {"setup": ("draw",), "icons": ("draw", "discard")}


def windows_of(events: Sequence[Event]) -> Iterator[str]:
    """An ability's events stay in the window in which it began, also after others have interrupted it."""
    current: str | None = None
    resolving: dict[Card | None, str] = {}
    for at, event in enumerate(events):
        opened = OPENED_BY.get(event.kind) or OPENED_BY.get(event.rule)
        if event.kind == "put_into_play" and event.cards and event.cards[0].form == "token":
            opened = None  # making one is a part of its ability, and no play
        if event.kind == "ability":
            current = OPENED_BY[f"@{event.detail}"]
            # "After it is used" shares its window with the abilities of the reap or the fight.
            uses = [
                each.kind for each in events[:at] if each.kind in ("reaped", "began_fight", "used", "shook_off_stun")
            ]
            if current == "after_use" and uses:
                current = {"reaped": "after_reap", "began_fight": "after_fight"}.get(uses[-1], current)
            resolving[event.card] = current
        elif event.cause is None or opened in NESTING:
            current = current if opened in KEEPING.get(current or "", ()) else opened or current
        elif not (current in ("play", "reap") and event.rule.partition(".")[0] in ("play", "upgrade", "reap")):
            current = resolving.get(event.cause, current)
        # What comes before any window, such as a toll, is part of the first.
        yield current or next((OPENED_BY[each.kind] for each in events if each.kind in OPENED_BY), "play")
