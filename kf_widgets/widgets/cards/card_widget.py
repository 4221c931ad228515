"""`CardWidget`: a card's page."""

from __future__ import annotations

from kf_widgets.cards.house_rules import HouseRuleCard
from kf_widgets.engine.cards import Card
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.reference import CardFacts, card
from kf_widgets.game.table import KEYWORD_RULES, face_of
from kf_widgets.rulings import rulings_with
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import spellings_of
from kf_widgets.text.rules import RULES, errata_of
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.linking import link_to
from kf_widgets.widgets.cards.card_parts import card_parts, labels
from kf_widgets.widgets.cards.links import rule_links, ruling_links
from kf_widgets.widgets.cards.reference_page import ReferencePage

WORDS = ("lab", "no_text", "keywords", "errata", "rules", "printings", "no_rulings")
# The one erratum that corrects every card with these lead-ins.
RENAMED_LEAD_INS, RENAMING = {"fight", "reap"}, "errata.after-fight-reap"


class CardWidget(ReferencePage):
    """One large card with its keywords, errata, rulings and printings. Give it a title, an id or a `kf.card`."""

    def __init__(self, name: str | CardFacts) -> None:
        self._card = name if isinstance(name, CardFacts) else card(name)
        super().__init__(_module="card.js")

    def describe(self) -> Parts:
        card = self._card
        errata = [*errata_of(card.id), *([RULES[RENAMING]] if RENAMED_LEAD_INS & card.printed.own.keys() else [])]
        explained = {*(rule.id for rule in errata), *(KEYWORD_RULES[name] for name in card.keywords)}
        words = {name: say(f"card_page.{name}") for name in WORDS}
        words |= {name: say(f"rulings.of_card.{name}") for name in ("about", "appears", "paraphrase")}
        if isinstance(card.printed, HouseRuleCard):
            errata = []
            words["paraphrase"] = say(f"house_rules.{'written' if card.printed.written else 'derived'}")
            words["no_rulings"] = say("house_rules.no_rulings")
        page = {
            "words": words,
            "other_titles": _other_titles(card),
            "misprints": [say("card_page.misprint", title=x) for x in spellings_of(card.id, settings.language)[1:]],
            "errata": [{"id": rule.id, "text": rule.text} for rule in errata],
            "rulings": {name: ruling_links(rulings) for name, rulings in rulings_with(card.id).items()},
            "rules": rule_links(each for each in RULES if each in rules_of(card.printed) - explained),
            "printings": _printings(card),
        }
        face = card_parts(face_of(Card(1, card.printed, owner=0), 0, "hand"))
        link = {} if isinstance(card.printed, HouseRuleCard) else link_to("cards", open=f"card/{card.id}")
        return super().describe() | {"words": labels(), "page": page, **face, **link}

    def __repr__(self) -> str:
        return repr(self._card)


def _other_titles(card: CardFacts) -> list[str]:
    """A player may hold the card in another language."""
    titles = (title for language in LANGUAGES for title in spellings_of(card.id, language)[:1])
    return [title for title in dict.fromkeys(titles) if title != card.title]


def _printings(card: CardFacts) -> list[Parts]:
    return [
        {
            "set": say(f"words.set.{code}"),
            "place": say("card_page.printing", number=each.number, rarity=say(f"card_page.rarity.{each.rarity}")),
        }
        for code, each in card.printings.items()
    ]
