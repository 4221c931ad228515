"""`CardWidget`: a card's page."""

from __future__ import annotations

from kf_widgets.asking.kinds import RULES_BY_KIND, kind_of
from kf_widgets.cards.house_rules import HouseRuleCard
from kf_widgets.cards.sets import NO_HOUSE, Row, is_anomaly, printed_rows
from kf_widgets.engine.abilities import LeadInAbility
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.reference import CardFacts, card
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.rulings import rulings_with
from kf_widgets.text.catalogue import FALLBACK
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import house_name, other_titles, spellings_of
from kf_widgets.text.rules import RULES, errata_of
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.linking import link_to
from kf_widgets.widgets.cards.card_parts import card_parts, labels, on_its_own
from kf_widgets.widgets.cards.links import rule_links, ruling_links
from kf_widgets.widgets.cards.marks import rules_of_marks
from kf_widgets.widgets.cards.reference_page import ReferencePage

WORDS = ("lab", "no_text", "keywords", "errata", "rules", "printings", "no_rulings")
# Older printings word these lead-ins differently, which is no erratum of any one card.
RENAMED_LEAD_INS, RENAMING = {"fight", "reap"}, "errata.after-fight-reap"


class CardWidget(ReferencePage):
    """One large card with its keywords, errata, rulings and printings. Give it a title, an id or a `kf.card`."""

    def __init__(self, name: str | CardFacts) -> None:
        named = name if isinstance(name, CardFacts) else card(name)
        # A top half has no text of its own.
        self._card = card(named.printed.other_half or named.id) if named.printed.is_top_half else named
        super().__init__(_module="card.js")

    def describe(self) -> Parts:
        card = self._card
        errata = errata_of(card.id)
        explained = {*(rule.id for rule in errata), *(KEYWORD_RULES[name] for name in card.keywords)}
        words = {name: say(f"card_page.{name}") for name in WORDS}
        words |= {name: say(f"rulings.of_card.{name}") for name in ("about", "appears", "paraphrase")}
        if isinstance(card.printed, HouseRuleCard):
            errata = []
            words["paraphrase"] = say(f"house_rules.{'written' if card.printed.written else 'derived'}")
            words["no_rulings"] = say("house_rules.no_rulings")
        view = on_its_own(card.printed)
        of_its_kind = RULES_BY_KIND.get(kind_of(card.id) or "", ())
        renaming = [RENAMING] if RENAMED_LEAD_INS & _lead_ins(card) else []
        called_on = rules_of(card.printed).union(rules_of_marks(view), of_its_kind, renaming) - explained
        page = {
            "words": words,
            "other_titles": other_titles(card.printed),
            "misprints": _misprints(card),
            "errata": [{"id": rule.id, "text": rule.text} for rule in errata],
            "rulings": {name: ruling_links(rulings) for name, rulings in rulings_with(card.id).items()},
            "rules": rule_links(each for each in RULES if each in called_on),
            "printings": _printings(card),
        }
        face = card_parts(view)
        link = {} if isinstance(card.printed, HouseRuleCard) else link_to("cards", open=f"card/{card.id}")
        return super().describe() | {"words": labels(), "page": page, **face, **link}

    def __repr__(self) -> str:
        return repr(self._card)


def _lead_ins(card: CardFacts) -> set[str]:
    """Those of its own abilities, and of any that it grants."""
    terms = (term for ability in card.printed.abilities for term in ability.walk())
    return {label for term in terms if isinstance(term, LeadInAbility) for label in term.labels}


def _misprints(card: CardFacts) -> list[str]:
    """A title that is left in English corrects the publisher's data, and not a printed card."""
    spellings = spellings_of(card.id, settings.language)
    if spellings[:1] == spellings_of(card.id, FALLBACK)[:1]:
        return []
    return [say("card_page.misprint", title=each) for each in spellings[1:]]


def _printings(card: CardFacts) -> list[Parts]:
    return [
        {"set": say(f"words.set.{code}"), "place": _place(card, row)} for code, row in printed_rows(card.id).items()
    ]


def _place(card: CardFacts, row: Row) -> str:
    rarity = say(f"card_page.rarity.{'anomaly' if is_anomaly(row) else row['rarity']}")
    place, house = say("card_page.printing", number=row["number"].lstrip("0"), rarity=rarity), row.get("house")
    if not house or house == card.house or is_anomaly(row):
        return place
    if house == NO_HOUSE:
        return say("card_page.without_house", place=place)
    return say("card_page.in_house", place=place, house=house_name(house))
