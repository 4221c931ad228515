"""Noun phrases for players, and for what is theirs."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Players
from kf_widgets.engine.vocabulary import IT
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, phrase
from kf_widgets.text.card_text.references import refer
from kf_widgets.text.card_text.scope import Scope, Wordings, require, word

PILES = ("hand", "deck", "discard", "archives", "purged")


def opponent_of(who: Phrase) -> Phrase:
    if "you" in who:
        return phrase("player.opponent", "opponent")
    return phrase("player.you", "you") if "opponent" in who else phrase("player.opponent_of", player=who)


def _that_player(scope: Scope) -> Phrase:
    if scope.that_player is None:
        raise NoPhrase("that_player refers to nobody here")
    return scope.that_player()


def _of_one_card(scope: Scope, role: str, cards: Term) -> Phrase:
    card = refer(scope, cards)
    require("sg" in card, cards)
    return phrase(f"player.{role}", cards=card)


_PLAYERS: Wordings[Phrase] = {
    "you": lambda scope: scope.you,
    "opponent": lambda scope: opponent_of(scope.you),
    "each_player": lambda scope: phrase("player.each", "each_player"),
    "that_player": _that_player,
    "active_player": lambda scope: phrase("player.active"),
    "controller_of": lambda scope, cards: _of_one_card(scope, "controlling", cards),
    "its_owner": lambda scope: phrase("player.owner", cards=refer(scope, IT)),
}


def player(scope: Scope, term: Term) -> Phrase:
    require(isinstance(term, Players), term)
    return word(_PLAYERS, scope, term)


def mention(scope: Scope, who: Phrase) -> Phrase:
    """The player by name, or "they" if no other has been spoken of since."""
    if "you" in who:
        return who
    known, scope.named = scope.named == who, who
    return phrase("player.pronoun", noun=who) if known else who


def as_subject(scope: Scope, who: Phrase) -> Phrase:
    """The player as the subject of the clause that begins here, marked `again` if they were that of the last too."""
    again, scope.subject, scope.opening = scope.subject == who, who, False
    return mention(scope, who).marked("again" * again)


def whose(scope: Scope, noun: Phrase, who: Phrase) -> Phrase:
    """ "your deck", "their deck", "your opponent's deck". Some languages have a word for the subject's own."""
    if scope.subject == who:
        return phrase("whose.own", "definite", noun=noun, player=who)
    # Anywhere but in their own clause, "each player's" would leave open whether they are counted together.
    require("each_player" not in who, "what each player has")
    return phrase("whose.their" if scope.named == who else "whose.other", "definite", noun=noun, player=who)


def pile(scope: Scope, zone: str, owner: Term, *, either: bool = False) -> Phrase:
    """One player's pile, or both players': `either` of them, if just one card is to come from there."""
    noun = phrase(f"pile.{zone}", "sg")
    if owner.name == "each_player":
        return phrase("whose.either", noun=noun) if either else phrase("whose.both", "pl", noun=noun)
    return whose(scope, noun, player(scope, owner))
