"""Whether a word is given cards that it can act on. The rules take that for granted, as the real cards' texts do."""

from __future__ import annotations

from kf_widgets.engine.abilities import Ability, LeadInAbility
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Cards, Effect
from kf_widgets.engine.vocabulary import SELF
from kf_widgets.engine.vocabulary.picks import Pick
from kf_widgets.house_rules.arguments import OUT_OF_PLAY
from kf_widgets.house_rules.mistakes import refuse
from kf_widgets.text.language import say

_FOR_CREATURES = (
    "deal", "heal", "fully_heal", "heal_up_to", "stun", "add_power_counters", "put_counter", "capture", "swap",
    "move_to_flank", "fight_with", "ready_and_fight", "redirect_to", "intercept",
)  # fmt: skip
_FOR_CARDS_IN_PLAY = (*_FOR_CREATURES, "ready", "exhaust", "destroy", "take_control", "use")
_PUT_ON_THE_CARD = ("put_under", "store_aember")
_FOR_PILES = ("discard", "play", "put_into_play", "put_under", "search")

_ONLY_CREATURES = (
    "creatures", "host", "foe", "neighbors", "to_its", "flank", "stunned", "damaged", "attacking", "under_attack",
)  # fmt: skip
_IN_A_PILE = (*OUT_OF_PLAY, "top_of_deck", "top_of_discard", "under")


class _Reading:
    """What the sets of cards in one ability can hold, as far as its words tell."""

    def __init__(self, printed: Printed, ability: Ability) -> None:
        terms = list(ability.walk())
        self._picks = [each for each in terms if isinstance(each, Pick) and not self._refers_back(each)]
        # A trigger, a gained ability or a verb that finds cards can make `IT` or `SELF` anything.
        self._is_open = any(isinstance(each, Ability) for each in terms[1:]) or not isinstance(ability, LeadInAbility)
        self._self_is_a_creature = printed.type == "creature" or any(each.name == "gets" for each in terms)

    @staticmethod
    def _refers_back(pick: Term) -> bool:
        return any(each.name in ("it", "those") for each in pick.walk())

    def out_of_play(self, cards: Term) -> bool:
        """A card that is referred back to may have been played since it was picked."""
        return not self._refers_back(cards) and self.only(cards, _IN_A_PILE)

    def only(self, cards: Term, words: tuple[str, ...]) -> bool:
        """Are they all among the cards that these words stand for?"""
        parts = [self.only(each, words) for each in cards.parts() if isinstance(each, Cards)]
        if cards.name in ("it", "those"):
            return self._is_open or not self._picks or any(self.only(each, words) for each in self._picks)
        if cards is SELF:
            return words is _ONLY_CREATURES and self._self_is_a_creature
        if cards.name in words or cards.name == "not":
            return cards.name in words
        return any(parts) if cards.name == "and" else bool(parts) and all(parts)


def check_targets(printed: Printed, ability: Ability) -> None:
    reading = _Reading(printed, ability)
    for verb in (each for each in ability.walk() if isinstance(each, Effect)):
        # Only `capture` leaves its cards unsaid.
        targets = [each for each in verb.parts() if isinstance(each, Cards)] or [SELF]
        if verb.name in _FOR_CARDS_IN_PLAY and any(map(reading.out_of_play, targets)):
            refuse("for_cards_in_play", word=verb.name)
        if verb.name in _FOR_CREATURES and not all(reading.only(each, _ONLY_CREATURES) for each in targets):
            refuse("for_creatures", word=verb.name)
        if verb.name in _FOR_PILES and not all(reading.only(each, _IN_A_PILE) for each in targets):
            refuse("for_piles", word=verb.name)
        if verb.name in _PUT_ON_THE_CARD and printed.type != "artifact" and not reading.only(SELF, _ONLY_CREATURES):
            refuse("misfit", word=verb.name, advice=say("house_rules.fits.holder"))
