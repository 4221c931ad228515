"""The rules that a card calls on, read from its declaration."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from kf_widgets.engine.cards import Printed
from kf_widgets.game.card_words import as_printed, words_in
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.text.rules import RULES

# For each rule, the words of the cards' vocabulary that call on it. What every deck needs is left to the course.
WORDS_BY_RULE = {
    "ability.for-each": "spread",
    "ability.if-you-do": "if_you_do",
    "ability.repeat": "repeat_while repeat_once",
    "ability.search": "search search_for",
    "aember.exalt": "exalt creature_exalted",
    "aember.move": "move_aember",
    "aember.pay": "pay pay_up_to play_toll use_toll",
    "aember.steal": "steal aember_stolen stealing_aember",
    "archive.enemy-cards": "abduct",
    "archive.zone": "put_in_archives archive archives",
    "capture.take": "capture capture_from_either creature_captures intercept capture_what_was_reaped",
    "card.changed-traits": "gains_trait loses_traits",
    "card.changed-type": "becomes",
    "card.copy": "are_its_copies takes_its_body",
    "card.flip": "flip_face_down flip_face_up",
    "card.gained-text": "gains_its_text",
    "chain.draw-fewer": "gain_chains",
    "control.swap": "swap_control",
    "control.take": "take_control controlled",
    "creature.center": "center",
    "creature.move": "move_anywhere rearrange",
    "creature.swap": "swap",
    "creature.token": "make_token make_tokens_of token_creatures",
    "damage.heal": "heal fully_heal heal_up_to",
    "damage.splash": "splash",
    "destroy.ability": "destroyed",
    "draw.modifiers": "refill",
    "zone.look": "look_at",
    "zone.swap": "swap_with_hand",
    "zone.abilities-in-discard": "from_discard",
    "effect.blank-text": "blank",
    "effect.lasting": "this_turn on_their_next_turn until_your_next_turn on_your_next_turn until_end_of_your_next_turn",
    "effect.replacement": "instead_of",
    "fight.before-all-resolve": "before_fight",
    "fight.modified-damage": "fight_damage",
    "forge.by-ability": "forge forge_for_free",
    "forge.current-cost": "key_cost",
    "forge.from-cards": "spendable",
    "forge.prevented": "cannot_forge skips_forge",
    "forge.additional": "additional_key",
    "forge.other-sources": "spent_as_aember spends_their_aember",
    "forge.stopped": "forging_key",
    "forge.unforge": "unforge unforge_their_key",
    "key.colors": "has_key forged_colors color_in_common color_cost color",
    "win.more-keys": "keys_to_win",
    "house.must-choose": "must_choose cannot_choose",
    "house.by-ability": "may_play playable_as_active may_use may_reap may_fight may_play_or_use",
    "house.active-changes": "activate_that_house choose_the_active_house",
    "icon.changed": "icons_resolve_again icon_substitute cannot_resolve_icons",
    "icon.enhance": "enhance",
    "icon.kinds": "resolve_icons icons_on with_icons icon_resolved draw_icon_resolved",
    "gigantic.halves": "halves",
    "play.borrowed-ability": "resolve_ability resolves_again",
    "play.put-into-play": "put_into_play",
    "power.counter": "add_power_counters double_power_counters",
    "power.switch": "switched",
    "ready.cannot": "cannot_ready stays_exhausted",
    "ready.one-at-a-time": "card_readied",
    "damage.source": "immune_to dealing_damage",
    "ward.protects": "warded",
    "enrage.must-fight": "enraged",
    "stun.next-use": "stun stunned",
    "tide.high-and-low": "high_tide low_tide reset_tide",
    "tide.raise": "raise_tide tide_raised cannot_raise_tide",
    "prophecy.fulfill": "fulfill fate",
    "creature.overwhelmed": "overwhelmed",
    "ability.naming": "name_card name_trait",
    "turn.extra": "take_another_turn",
    "turn.skipped-step": "skips_ready skips_draw end_your_turn",
    "timing.end-of-turn": "turn_ends",
    "upgrade.creature": "as_upgrade",
    "upgrade.move": "attach",
    "use.by-ability": "use fight_with reap_with",
    "use.omni": "omni",
    "use.ready-and-fight": "ready_and_fight",
    "discard.haunted": "haunted they_are_haunted",
    "discard.scrap": "scrap",
    "zone.graft": "graft",
    "zone.purge": "purge purged",
    "zone.under": "put_face_up_under put_under boxed",
}
# The rules that give the meaning of a word in an ability, which a newcomer can't guess.
TERMS = (
    "aember.steal",
    "capture.take",
    "power.counter",
    "damage.splash",
    "stun.next-use",
    "ward.protects",
    "enrage.must-fight",
    "archive.zone",
    "zone.purge",
    "chain.draw-fewer",
    "use.omni",
    "aember.exalt",
    "discard.haunted",
    "discard.scrap",
    "zone.graft",
    "creature.center",
    "creature.token",
    "icon.enhance",
    "tide.high-and-low",
    "tide.raise",
    "prophecy.fulfill",
    "creature.overwhelmed",
)


def terms_of(card: Printed | str) -> tuple[str, ...]:
    return _terms_of(as_printed(card))


def rules_of(card: Printed | str) -> frozenset[str]:
    return _rules_of(as_printed(card))


def asks_about_tide(card: Printed) -> bool:
    return any(_called_on(card, ("tide.high-and-low", "tide.raise")))


def _called_on(printed: Printed, rules: Iterable[str]) -> Iterable[str]:
    return (rule for rule in rules if words_in(printed).intersection(WORDS_BY_RULE[rule].split()))


@cache
def _terms_of(printed: Printed) -> tuple[str, ...]:
    return tuple(_called_on(printed, TERMS))


@cache
def _rules_of(printed: Printed) -> frozenset[str]:
    words = words_in(printed)
    keywords = (rule for keyword, rule in KEYWORD_RULES.items() if keyword in words)
    called_on = _called_on(printed, WORDS_BY_RULE)
    naming = (rule.id for rule in RULES.values() if printed.id in rule.cards and not rule.id.startswith("example."))
    armor = ["armor.per-turn"] if printed.armor or "armor" in words else []
    gigantic = ["gigantic.playing", "gigantic.halves"] if printed.other_half else []
    return frozenset((*keywords, *called_on, *naming, *armor, *gigantic))
