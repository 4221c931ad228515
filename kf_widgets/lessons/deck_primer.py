"""What you need to know for a deck: the keywords, rules and rulings that its cards involve."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from kf_widgets.cards.library import LIBRARY
from kf_widgets.decks.deck import Deck
from kf_widgets.decks.makeup import marks, set_of
from kf_widgets.engine.abilities import ConstantAbility, LeadInAbility
from kf_widgets.engine.term import Term
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.rulings import RULINGS, Ruling
from kf_widgets.text.rules import RULES, Rule

# For each rule, the words of the cards' vocabulary that call on it. What every deck needs is left to the course.
WORDS_BY_RULE = {
    "ability.for-each": "spread",
    "ability.if-you-do": "if_you_do",
    "ability.repeat": "repeat_while",
    "ability.search": "search",
    "aember.pay": "pay play_toll use_toll",
    "aember.steal": "steal stealing_aember",
    "archive.enemy-cards": "abduct",
    "archive.zone": "archive archives",
    "capture.take": "capture intercept capture_what_was_reaped",
    "chain.draw-fewer": "gain_chains",
    "control.take": "take_control controlled",
    "creature.swap": "swap",
    "damage.heal": "heal fully_heal heal_up_to",
    "damage.splash": "splash",
    "destroy.ability": "destroyed",
    "draw.modifiers": "refill",
    "effect.blank-text": "blank",
    "effect.lasting": "this_turn on_their_next_turn until_your_next_turn",
    "effect.replacement": "instead_of",
    "fight.before-all-resolve": "before_fight",
    "fight.modified-damage": "fight_damage",
    "forge.by-ability": "forge forge_for_free",
    "forge.current-cost": "key_cost",
    "forge.from-cards": "spendable",
    "forge.prevented": "cannot_forge skips_forge",
    "forge.unforge": "unforge_their_key",
    "house.must-choose": "must_choose cannot_choose",
    "house.by-ability": "may_play may_use may_fight may_play_or_use",
    "play.put-into-play": "put_into_play",
    "power.counter": "add_power_counters",
    "stun.next-use": "stun stunned",
    "timing.end-of-turn": "turn_ends",
    "use.by-ability": "use fight_with",
    "use.omni": "omni",
    "use.ready-and-fight": "ready_and_fight",
    "zone.purge": "purge purged",
    "zone.under": "put_under boxed",
}
CARD_SPECIFIC = ("ruling.", "errata.")


class Topic(NamedTuple):
    subject: Rule | Ruling
    cards: tuple[str, ...]
    """The ids of the deck's cards that involve it."""

    @property
    def key(self) -> str:
        return self.subject.id if isinstance(self.subject, Rule) else self.subject.slug


def _words_of(term: Term) -> Iterable[str]:
    """Its name, the lead-ins of an ability, and the options that are set, such as `splash`."""
    labels = term.labels if isinstance(term, LeadInAbility) else ()
    hooks = term.hooks if isinstance(term, ConstantAbility) else ()
    named = (part for part in term.args if isinstance(part, str) and term.name in ("enters_with", "divert_to"))
    return (term.name, *labels, *hooks, *named, *(name for name, value in term.options.items() if value))


@cache
def words_in(card_id: str) -> frozenset[str]:
    terms = (term for ability in LIBRARY[card_id].abilities for term in ability.walk())
    return frozenset(word for term in terms for word in _words_of(term))


@cache
def rules_of(card_id: str) -> frozenset[str]:
    words = words_in(card_id)
    keywords = (rule for keyword, rule in KEYWORD_RULES.items() if keyword in words)
    called_on = (rule for rule, its_words in WORDS_BY_RULE.items() if words.intersection(its_words.split()))
    naming = (rule.id for rule in RULES.values() if card_id in rule.cards and not rule.id.startswith("example."))
    armor = ["armor.per-turn"] if LIBRARY[card_id].armor or "armor" in words else []
    return frozenset((*keywords, *called_on, *naming, *armor))


def _rank(topic: Topic) -> tuple[int, int]:
    """A ruling that also needs cards of another deck matters less."""
    lacking = len(topic.subject.about) - len(topic.cards) if isinstance(topic.subject, Ruling) else 0
    return lacking, -len(topic.cards)


def primer(deck: Deck) -> dict[str, list[Topic]]:
    """The "keywords", "rules" and "rulings", those that most cards involve first."""
    ids, deck_set = list(dict.fromkeys(card.id for card in deck.cards)), set_of(deck)
    strays = {card.id for card in deck.cards if marks(card, deck_set)}

    def involves(card_id: str, subject: Rule | Ruling) -> bool:
        if isinstance(subject, Ruling):
            return card_id in subject.about
        return card_id in strays if subject.id == "deck.maverick-legacy" else subject.id in rules_of(card_id)

    def topics(subjects: Iterable[Rule | Ruling]) -> list[Topic]:
        found = (Topic(subject, tuple(each for each in ids if involves(each, subject))) for subject in subjects)
        return sorted((topic for topic in found if topic.cards), key=_rank)

    def rules(wanted: Callable[[str], bool]) -> list[Rule]:
        return [rule for rule in RULES.values() if wanted(rule.id)]

    keywords = KEYWORD_RULES.values()
    # A rule about one card is left to the ruling that plays it out.
    played_out = {rule for ruling in RULINGS.values() if ruling.about.intersection(ids) for rule in ruling.rules}
    return {
        "keywords": topics(rules(lambda rule: rule in keywords)),
        "rules": topics(rules(lambda rule: rule not in keywords and not rule.startswith(CARD_SPECIFIC))),
        "rulings": topics(
            [*RULINGS.values(), *rules(lambda rule: rule.startswith(CARD_SPECIFIC) and rule not in played_out)]
        ),
    }
