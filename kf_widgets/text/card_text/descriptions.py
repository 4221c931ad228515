"""A set of cards as a noun without its quantity: a head, wrapped in modifiers and a place."""

from __future__ import annotations

from typing import Literal, NamedTuple

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Cards
from kf_widgets.engine.vocabulary import IT, SELF, YOU
from kf_widgets.text.card_text.numbers import COMPARISONS, counter, plain_number
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, grammar, joined, phrase
from kf_widgets.text.card_text.players import PILES, pile, player, whose
from kf_widgets.text.card_text.references import REFERENCES, introduce, recall, refer
from kf_widgets.text.card_text.scope import Scope, is_word, operands, require
from kf_widgets.text.names import bare_title, house_name, trait_name

# Cards are taken "from" their place or counted "in" it. A "filter" is put to a card wherever that is.
Use = Literal["from", "in", "filter"]
Values = dict[str, Phrase | str | int]

TYPES = {"creatures": "creature", "artifacts": "artifact", "actions": "action", "upgrades": "upgrade", "cards": "card"}
_EXTREMES = ("most_powerful", "least_powerful")
_MIRRORED = {"ge": "le", "gt": "lt", "le": "ge", "lt": "gt", "eq": "eq"}
_DEALT_WITH = ("those", "it", "destroyed_this_way", "damaged_this_way")
_ONLY_OF_CREATURES = {
    "enraged",
    "fighting",
    "flank",
    "damaged",
    "stunned",
    "next_to",
    "to_its",
    "token_creatures",
    "center",
    "left_flank",
    "right_flank",
    *_EXTREMES,
}


class Description(NamedTuple):
    noun: Phrase
    head: str

    def quantified(self, scope: Scope, determiner: str, number: str = "sg") -> Phrase:
        inclusive = determiner in ("all", "bare")  # "creatures and artifacts", but "one creature or artifact"
        return self.spoken(scope, phrase(f"determiner.{determiner}", number, "inclusive" * inclusive, noun=self.noun))

    def spoken(self, scope: Scope, cards: Phrase) -> Phrase:
        introduce(scope, cards, self.head)
        return cards


def keyword(name: str, value: int = 1) -> Phrase:
    entry = phrase(f"keyword.{name}", n=value)
    require(value == 1 or "numbered" in entry, f"{name} {value}")
    return entry


def measure(scope: Scope, amount: Term) -> Phrase:
    """An amount as a noun: "its armor", "the highest power among your creatures"."""
    if amount.name == "highest_power":
        scope.subject = None
        return phrase("measure.highest_power", cards=describe(scope, *amount.args).quantified(scope, "bare", "pl"))
    if amount.name in ("power", "armor") and scope.candidate:
        value, cards = amount, recall(scope, scope.candidate)
    else:
        require(amount.name == "sum_of", amount)
        value, of = amount.args
        if is_word(value, "power") and is_word(of, "destroyed_this_way"):
            return phrase("measure.power_destroyed")
        if is_word(value, "power") and is_word(of, "those"):
            return phrase("measure.power_of_those", cards=describe(scope, of).quantified(scope, "bare"))
        require(of.name in REFERENCES, amount)
        cards = refer(scope, of)
    require("sg" in cards and value.name in ("power", "armor", "counters_on"), amount)
    if value.name == "counters_on":
        return phrase("measure.counters", counter=counter(*value.args), cards=cards)
    return phrase("whose.card", "sg", noun=phrase(f"unit.{value.name}"), cards=cards)


def _having(scope: Scope, condition: Term) -> tuple[str, Values]:
    require(condition.name in COMPARISONS, condition)
    if is_word(condition.args[1], "power") and not is_word(condition.args[0], "power"):
        condition = Term(_MIRRORED[condition.name], *condition.args[::-1])
    if is_word(condition.args[0], "power") and isinstance(condition.args[1], Term):
        scope.candidate = scope.last = None  # "its power" would be read as that of the creature described
        return "power", {"bound": phrase(f"compared.{condition.name}", value=measure(scope, condition.args[1]))}
    value, n = condition.args[0], plain_number(condition.args[1])
    if is_word(value, "armor") and (condition.name, n) in (("gt", 0), ("ge", 1)):
        return "with", {"keyword": keyword("armor")}
    if condition.name == "eq" and is_word(value, "mod") and is_word(value.args[0], "power"):
        require(plain_number(value.args[1]) == 2 and n in (0, 1), condition)
        return "odd_power" if n else "even_power", {}
    require(is_word(value, "power"), condition)
    return "power", {"bound": phrase(f"power.{condition.name}", n=n)}


def quality(scope: Scope, term: Term) -> tuple[str, Values]:
    """The name and values of the entry that says this of a card, in `[modifier]` and in `[state]` alike."""
    name, args = term.name, term.args
    if name == "not":
        name, values = quality(scope, *args)
        return f"not_{name}", values
    if name == "house":
        return name, {"house": house_name(*args)}
    if name == "trait":
        return name, {"trait": trait_name(*args)}
    if name == "named" and args[0] in LIBRARY:
        return name, {"title": bare_title(LIBRARY[args[0]])}
    if name == "with":
        require(not args[0].args and not args[0].options, term)
        return name, {"keyword": keyword(args[0].name)}
    if name == "with_counter":
        return name, {"counter": counter(*args)}
    if name == "having":
        return _having(scope, *args)
    if name == "neighbors" and is_word(args[0], *REFERENCES):
        return "next_to", {"cards": refer(scope, *args)}
    if name == "sharing":
        return name, {"feature": phrase(f"feature.{args[0]}"), "cards": known_card(scope, args[1])}
    if name == "sharing_a_trait":
        return name, {"cards": refer(scope, IT)}
    if name == "upgrades_on" and is_word(args[0], *REFERENCES):
        return name, {"cards": refer(scope, *args)}
    if name == "upgrades_on":
        return name, {"cards": describe(scope, *args).quantified(scope, "bare", "pl")}
    if name == "all_on" and is_word(args[1], *REFERENCES):
        return "to_its", {"side": phrase(f"side.{args[0]}"), "cards": refer(scope, args[1], leading=True)}
    if name == "to_its":
        return name, {"side": phrase(f"side.{args[0]}"), "cards": refer(scope, SELF, leading=True)}
    require(not args and (name != "that_house" or scope.house_named), term)
    return name, {}


def known_card(scope: Scope, cards: Term) -> Phrase:
    """A card that the reader knows, or any one of those described: "a card discarded in this way"."""
    if cards.name in REFERENCES:
        return refer(scope, cards)
    return describe(scope, cards, single=True).quantified(scope, "a")


def _modifier(scope: Scope, term: Term, looking_back: bool) -> tuple[str, Values]:
    """`looking_back`: the cards are those that a verb has dealt with, and may have left play."""
    if term.name == "owned" or (term.name == "friendly" and looking_back):
        require("you" in scope.you or scope.subject == scope.you, term)
        return "owned" if term.name == "owned" else "controlled", {"player": scope.you}
    require(term.name != "enemy" or ("you" in scope.you and not looking_back), term)
    # A bare "other" is read as other than whatever was spoken of last.
    if term.name == "not" and is_word(term.args[0], "it"):
        require(scope.last and scope.last is scope.cards.get("it"), term)
        return "other", {}
    if term.name == "other" or (term.name == "not" and is_word(term.args[0], "self")):
        plain = scope.last in (None, scope.cards.get("self"))
        return ("other", {}) if plain else ("not_self", {"cards": refer(scope, SELF)})
    return quality(scope, term)


def _is_place(term: Term) -> bool:
    parts = operands(term, "or")
    return any(part.name in PILES for part in parts) and all(part.name in (*PILES, "friendly") for part in parts)


def _place(scope: Scope, term: Term, use: Use, single: bool) -> Phrase:
    """Marked `yours` if the cards can only be your own, and `theirs` if they lie in your opponent's piles."""
    places: list[Phrase] = []
    for part in operands(term, "or"):
        zone, owner = (part.name, part.args[0]) if part.name in PILES else ("battleline", YOU)
        own = owner.name == "you" and zone in ("hand", "deck", "discard", "purged")
        noun = pile(scope, zone, owner, either=single)
        features = "yours" * own, "theirs" * (owner.name == "opponent"), "own_hand" * (own and zone == "hand")
        places.append(phrase(f"place.{use}", "further" * bool(places), *features, pile=noun))
    return joined(places, "or" if single else "and")


def _head(types: list[str]) -> Phrase:
    first = phrase(f"head.{types[0]}")
    return phrase("join.heads", "mixed", noun=first, last=_head(types[1:])) if types[1:] else first


def _source(scope: Scope, term: Term) -> tuple[str, str]:
    """The verb that has just dealt with the cards, and their head."""
    if term.name == "damaged_this_way":
        require(scope.harmed == "creature", term)
        return "deal", "creature"
    if term.name == "destroyed_this_way" and scope.harmed:
        return "destroy", scope.harmed
    if term.name == "it":
        shown = scope.cards.get("it")
        if shown and shown.revealed:
            return "reveal", shown.head
    elif term.name == "those" and scope.outcome and scope.outcome.head:
        return scope.outcome.verb, scope.outcome.head
    raise NoPhrase(f"{term} refers to nothing here")


def _looked_at(scope: Scope) -> Phrase:
    """They are "them" at first, and "the rest" once a verb has had some."""
    require("looked_at" in scope.cards and "pl" in scope.cards["looked_at"].name, "nothing was looked at")
    head = "the_rest" if "looked_at_again" in scope.cards else "looked_at"
    seen = scope.cards["looked_at_again"] = scope.cards["looked_at"]
    require(head == "the_rest" or scope.last is seen, "them, which?")
    return phrase(f"head.{head}", *seen.name.features & {"yours", "theirs", "off_table"})


def _lying(scope: Scope, term: Term, use: Use) -> Phrase:
    """The place of the cards under this one, or of those that were looked at."""
    if term.name == "under":
        return phrase("place.under", use, holder=refer(scope, SELF))
    cards = _looked_at(scope)
    return phrase("place.among", *cards.features & {"yours", "theirs"}, cards=cards)


def describe(scope: Scope, cards: Term, use: Use = "in", *, single: bool = False) -> Description:
    """`single`: just one of the cards is wanted, so that several places are joined by "or"."""
    require(isinstance(cards, Cards), cards)
    if cards.name == "neighbors" and is_word(cards.args[0], *REFERENCES):
        of = refer(scope, cards.args[0], leading=True)
        marks = "definite", "own" * (scope.subject is scope.last), *of.features & {"friendly", "enemy"}
        return Description(phrase("whose.card", *marks, noun=phrase("head.neighbor"), cards=of), "creature")

    if cards.name == "looked_at":
        return Description(_looked_at(scope), "card")
    modifiers: list[tuple[str, Values]] = []
    if cards.name in _EXTREMES:  # only as a whole: the most powerful of some cards isn't the most powerful of all
        modifiers.append((cards.name, {}))
        cards = cards.args[0]
    parts = operands(cards, "and")
    looking_back = any(part.name in _DEALT_WITH for part in parts)
    types: list[str] = []
    features: list[str] = []
    usual = None
    for part in parts:
        if all(each.name in TYPES for each in operands(part, "or")):
            require(not types, cards)
            types = [TYPES[each.name] for each in operands(part, "or")]
        elif _is_place(part) or part.name in ("under", "looked_at"):
            require(not usual and use != "filter", cards)
            place, usual = _place(scope, part, use, single) if _is_place(part) else _lying(scope, part, use), "card"
            modifiers.append(("place", {"place": place}))
            features = ["off_table", *place.features & {"yours", "theirs", "own_hand"}]
        elif part.name in _DEALT_WITH:
            require(not usual, cards)
            verb, usual = _source(scope, part)
            modifiers.append(("this_way", {"done": phrase(f"done.{verb}")}))
        else:
            require(part.name not in _EXTREMES, cards)
            modifiers.append(_modifier(scope, part, looking_back))

    names = {name for name, _ in modifiers}
    if any("friendly" in (each.name for each in operands(part, "or")) for part in parts if _is_place(part)):
        require(types == ["creature"], "a battleline holds only creatures")
    if not types and "upgrades_on" in names:
        types = ["upgrade"]
    elif not types and names & _ONLY_OF_CREATURES:
        types = ["creature"]
    elif not usual and use != "filter" and "in_play" not in names and types in ([], ["card"]):
        # Cards in play, but no upgrades. Those have no traits, so a trait leaves them out already.
        types = ["card"] if "trait" in names else ["creature", "artifact"]
        modifiers += [("in_play", {})] * ("trait" in names)
    types = types or [usual or "card"]
    noun = _wrapped(scope, _head(types), modifiers).marked(*features)
    return Description(noun, "card" if types[1:] else types[0])


def _wrapped(scope: Scope, noun: Phrase, modifiers: list[tuple[str, Values]]) -> Phrase:
    """Each language lists its modifiers from the innermost to the outermost."""
    order = grammar().tables["modifier"]
    require(all(name in order for name, _ in modifiers), modifiers)
    for name, values in sorted(modifiers, key=lambda modifier: order.index(modifier[0])):
        if name == "friendly":
            noun = whose(scope, noun, player(scope, YOU))
        noun = phrase(f"modifier.{name}", name, noun=noun, **values)
    return noun
