"""The names of cards and houses: saying them, and recognising them as people type them."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping
from functools import cache

from kf_widgets.cards.house_rules import DECLARED, ID_PREFIX, HouseRuleCard, read_stored_name
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS, EVIL_TWIN, SHARING_A_TITLE, CardSet, card_ids, first_set, houses
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, lookup, punctuated, render, section
from kf_widgets.text.errors import HouseRuleNeeded, UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings

LONGEST_NAME = 100


def title(card: Card | Printed) -> str:
    """That of an evil twin, or of a gigantic creature's top half, says so, since another card has it too.

    A creature that is in play as a copy goes by both titles.
    """
    if isinstance(card, Card) and card.form == "copy":
        return say("card_face.title.copy", title=title(card.physical[0].printed), original=title(card.printed))
    printed = card.printed if isinstance(card, Card) else card
    return told_apart(bare_title(printed), printed.id, settings.language)


def told_apart(printed_title: str, card_id: str, language: str) -> str:
    if not card_id.endswith(SHARING_A_TITLE) or not first_set(card_id):
        return printed_title
    kind = "evil_twin" if card_id.endswith(EVIL_TWIN) else "top_half"
    return render(f"card_face.title.{kind}", language, {"title": printed_title})


def bare_title(printed: Printed) -> str:
    if found := lookup(f"titles.{printed.id}", settings.language):
        return found
    if isinstance(printed, HouseRuleCard):
        return printed.title or ""
    return lookup(f"words.stand_in.{printed.title}", settings.language) or printed.title or say("words.made_up")


def spellings_of(card_id: str, language: str) -> list[str]:
    """A card's title in a language, and then the printed one where that is a misprint."""
    home = first_set(card_id)
    printed = home.facts[card_id].get(f"title_{language}") if home else None
    return [*dict.fromkeys(filter(None, [lookup(f"titles.{card_id}", language), printed]))]


def other_titles(printed: Printed) -> list[str]:
    """Those that differ from the one that is shown, since a player may hold the card in another language."""
    titles = (title for language in LANGUAGES for title in spellings_of(printed.id, language)[:1])
    return [title for title in dict.fromkeys(titles) if title != bare_title(printed)]


def house_name(house: str) -> str:
    return say(f"words.house.{house}")


def color_name(color: str) -> str:
    return say(f"words.answer.{color}")


def keyword_name(name: str, value: int = 1) -> str:
    return say(f"words.keyword.{name}", n=value)


def token_name(token: str) -> str:
    return say(f"tokens.{token}.name")


def short_token_name(token: str) -> str:
    return lookup(f"tokens.{token}.short", settings.language) or token_name(token)


def counted_tokens(token: str, count: int) -> str:
    return say(f"tokens.{token}.counted", n=count)


def trait_name(trait: str) -> str:
    """A made-up creature may have a trait that no card has."""
    return lookup(f"words.trait.{trait}", settings.language) or trait.capitalize()


def separated(items: Iterable[str], between: str = ", ") -> str:
    pieces = [piece for item in items for piece in (between, item)]
    return punctuated(["", *pieces[1:], ""], settings.language) if pieces else ""


def without_stop(sentence: str) -> str:
    """The sentence as part of another. A dot that ends a title, as in Project Z.Y.X., stays."""
    titles = (*_titles_with_a_stop(settings.language), *map(title, DECLARED.values()))
    return sentence if sentence.endswith(titles) else sentence.removesuffix(".")


@cache
def _titles_with_a_stop(language: str) -> list[str]:
    return [title for each in (language, FALLBACK) for title in section("titles", each).values() if title[-1] == "."]


def listed(items: Iterable[str], joiner: str = "and", between: str = ", ") -> str:
    *first, last = list(items) or [""]
    return say(f"words.{joiner}", first=separated(first, between), last=last) if first else last


def listed_titles(cards: Iterable[Card]) -> str:
    """Semicolons keep a bare title with a comma in it, such as Panpaca, Anga, from reading as two."""
    titles = [quoted(title(card)) for card in cards]
    return listed(titles, between="; " if quoted(",") == "," and any("," in each for each in titles) else ", ")


def quoted(text: str) -> str:
    return say("words.quoted", text=text)


def shortened(value: object) -> str:
    # Python refuses to print a whole number of thousands of digits.
    text = "…" if isinstance(value, int) and value.bit_length() > 10 * LONGEST_NAME else str(value)
    return text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}…"


@cache
def _ids_by_title(card_set: CardSet) -> Mapping[str, str]:
    """An evil twin, or a gigantic's top half, shares its title, and so goes by its id or by what `title` says."""
    ids = {fold(card_id): card_id for card_id in card_set.facts}
    for language in LANGUAGES:
        for card_id in sorted(card_set.facts, key=len):
            for folded in (fold(told_apart(each, card_id, language)) for each in spellings_of(card_id, language)):
                ids.setdefault(folded, card_id)
                ids.setdefault(folded.replace("aember", "amber"), card_id)
    return ids


def id_by_title(folded: str) -> str | None:
    """A title that two cards share means the older one."""
    return next(filter(None, (_ids_by_title(each).get(folded) for each in ALL_SETS.values())), None)


def house_rule_id(title: str) -> str:
    return ID_PREFIX + fold(title)


def house_rule_called(name: object) -> HouseRuleCard | None:
    """The declared house-rule card with this title, or with this name in a file."""
    stored = read_stored_name(name)
    return DECLARED.get(house_rule_id(stored.title if stored else shortened(name)))


def missing_house_rules(titles: Iterable[str]) -> HouseRuleNeeded:
    named = [say("house_rules.quoted", text=each) for each in titles]
    return HouseRuleNeeded(say("house_rules.missing", n=len(named), cards=listed(named)))


def nearest_cards(name: str) -> list[str]:
    """The ids of the cards whose titles, in any language, are most like `name`."""
    titles = {name: card_id for each in reversed(ALL_SETS.values()) for name, card_id in _ids_by_title(each).items()}
    titles |= {card_id.removeprefix(ID_PREFIX): card_id for card_id in DECLARED}
    folded = fold(shortened(name))
    matches = difflib.get_close_matches(folded, titles, n=6, cutoff=0.75)
    matches += [known for known in titles if len(folded) > 2 and folded in known]
    matches = matches or difflib.get_close_matches(folded, titles, n=6, cutoff=0.5)
    return list(dict.fromkeys(titles[match] for match in matches))[:3]


def find_printed(name: object) -> Printed:
    """The card with this id or title, in any language, whatever its case, accents and punctuation."""
    # An id has no capitals, and looking for one that isn't there reads every set.
    if isinstance(name, str) and name == name.lower() and name in LIBRARY:
        return LIBRARY[name]
    text = shortened(name)
    if card_id := id_by_title(fold(text)):
        return LIBRARY[card_id]
    if declared := house_rule_called(name):
        return declared
    if stored := read_stored_name(name):
        raise missing_house_rules([stored.title])
    nearest = listed((quoted(title(LIBRARY[each])) for each in nearest_cards(text)), "or")
    sentences = [say("errors.unknown_card", name=text)]
    if nearest:
        sentences.append(say("errors.did_you_mean", nearest=nearest))
    raise UnknownName(" ".join([*sentences, say("errors.cards_covered", n=len(card_ids()))]))


def recognise(name: object, group: str, ids: Iterable[str]) -> str | None:
    """The id, among those of a group of `words.toml`, that `name` is in some language."""
    wanted = fold(shortened(name))
    for each in ids:
        spellings = (lookup(f"words.{group}.{each}", language) or "" for language in LANGUAGES)
        if wanted and wanted in (fold(each), *(fold(spelling.partition("{")[0]) for spelling in spellings)):
            return each
    return None


def find_house(name: object) -> str:
    if isinstance(name, str) and name in houses():
        return name
    house = recognise(name, "house", houses())
    if house is None:
        raise UnknownName(say("errors.unknown_house", name=shortened(name), houses=listed(map(house_name, houses()))))
    return house
