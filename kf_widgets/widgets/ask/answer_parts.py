"""A question's answers, as the Ask page draws them (answers.js)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kf_widgets.asking.answers import Answer, Answers
from kf_widgets.asking.fight import Attack, Matchup
from kf_widgets.cards.library import LIBRARY
from kf_widgets.examples import has_example
from kf_widgets.game.card_search import titled_by_words
from kf_widgets.lab.gathering import NamedCard
from kf_widgets.rulings import RULINGS, Ruling, search_rulings
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened
from kf_widgets.text.rules import RULES, search_rules
from kf_widgets.text.search import words_of
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import labels, on_its_own, whole_card
from kf_widgets.widgets.cards.links import card_links, rule_links, ruling_links
from kf_widgets.widgets.lab.entrances import lab_name

MOST_CARDS, MOST_RULES = 4, 3
# With fewer, or with only a card's title, it is a search, which also lists whatever has all of its words.
WORDS_OF_A_QUESTION = 3


def found_parts(answers: Answers) -> Parts:
    """A fight, if one was asked about, takes the place of the first answer."""
    fight = answers.fight
    first = answers[0] if answers and not fight else None
    # A named card has its chip.
    linked = {first, *(Answer("card", each) for each in answers.cards)}
    mentions = _mentions(answers)
    only_the_first = first and [Answer("card", each) for each in answers.cards] == [first]
    cards = () if only_the_first else answers.cards
    return {
        "said": _said(first, fight),
        "note": answers.note if answers or not fight else "",
        "declined": not (answers or fight or mentions),
        "fight": fight and _fight(fight),
        "first": first and _first(first),
        "named": {"cards": card_links(cards), "lab": lab_name(*answers.sides)} if cards else None,
        "others": [_row(each, answers.cards) for each in answers if each not in linked],
        "mentions": mentions,
    }


def _said(first: Answer | None, fight: Matchup | None) -> str:
    """For a screen reader, which should not read out the whole page at each pause in the typing."""
    if fight:
        return f"{fight.attacks[0].title}. {fight.attacks[0].verdict}"
    return f"{say(f'ask.page.closest.{first.kind}')}: {first.title}" if first else ""


def _row(answer: Answer, cards: Sequence[str] = ()) -> Parts:
    row: Parts = {"kind": answer.kind, "id": answer.id, "title": answer.title}
    if answer.kind == "ruling":
        return row | _noted([RULINGS[answer.id]], cards)[0]
    return row | {"text": answer.text}


def _first(answer: Answer) -> Parts:
    parts = _row(answer) | {"label": say(f"ask.page.closest.{answer.kind}"), "source": answer.source}
    in_full = {"rule": _rule, "ruling": _ruling, "card": _card}[answer.kind]
    return parts | {"rules": rule_links(answer.rules)} | in_full(answer)


def _rule(answer: Answer) -> Parts:
    return {
        "caveats": [say("ask.page.inferred")] if RULES[answer.id].inferred else [],
        "play": f"example/{answer.id}" if has_example(answer.id) else None,
    }


def _ruling(answer: Answer) -> Parts:
    ruling = RULINGS[answer.id]
    return {
        "asked": ruling.question,
        "text": ruling.words("reason"),
        "caveats": [*ruling.caveats.values()],
        "play": f"ruling/{answer.id}",
    }


def _card(answer: Answer) -> Parts:
    return {
        "card": whole_card(on_its_own(LIBRARY[answer.id])),
        "labels": labels(),
        "caveats": [f"{say('rulings.of_card.erratum')}: {RULES[each].text}" for each in answer.rules],
        "play": lab_name([NamedCard(answer.id)]),
    }


def _fight(fight: Matchup) -> Parts:
    return {"attacks": [_attack(each) for each in fight.attacks], "notes": fight.notes}


def _attack(attack: Attack) -> Parts:
    fighters, ends = (attack.attacker.id, attack.defender.id), attack.ends
    return {
        "id": ",".join(each.name for each in attack.pieces),
        "fighters": card_links(fighters),
        "title": attack.title,
        "survivors": attack.survivors,
        "verdict": attack.verdict,
        "why": attack.deciding_lines,
        "aftermath": " ".join(attack.aftermath),
        "lines": [{"text": each.text, "rule": rule_links([each.rule])[0]} for each in attack.lines],
        "ends": [each._asdict() for each in ends],
        "ends_title": f"{attack.question} {say('ask.fight.ends', n=len(ends))}".strip(),
    }


def _mentions(answers: Answers) -> Parts | None:
    """What has all the words of a search, and is not among the answers."""
    text = answers.question.strip()
    titled = [*titled_by_words(text)][:MOST_CARDS]
    if len(words_of(text)) >= WORDS_OF_A_QUESTION and not (titled and answers.cards):
        return None
    shown = {*(each.id for each in answers), *answers.cards}
    found = {
        "cards": card_links(each for each in titled if each not in shown),
        "rules": rule_links(each.id for each in search_rules(text)[:MOST_RULES] if each.id not in shown),
        "rulings": _noted([each for each in search_rulings(text) if each.slug not in shown], titled),
    }
    return {"title": say("ask.page.mentions", text=shortened(text)), **found} if any(found.values()) else None


def _noted(rulings: Sequence[Ruling], sought: Sequence[str]) -> list[Parts]:
    return [link | _table_note(each, sought) for each, link in zip(rulings, ruling_links(rulings), strict=True)]


def _table_note(ruling: Ruling, sought: Iterable[str]) -> Parts:
    """Without it, a ruling whose question doesn't name the card would seem to be found by mistake."""
    titles = [say(f"titles.{each}") for each in sought if each in ruling.cards - ruling.about]
    return {"note": say("ask.page.on_table", cards=listed(titles))} if titles else {}
