"""What a question is compared with: each rule and ruling, and the other ways of asking for it in text/*/questions/."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache

from kf_widgets.asking.answers import Answer
from kf_widgets.rulings import RULINGS
from kf_widgets.text.catalogue import FOLDER, LANGUAGES, lookup
from kf_widgets.text.folding import fold
from kf_widgets.text.rules import RULES, names_in

# The heading of the questions that nothing answers.
UNANSWERED = "none"

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")


@cache
def ways_of_asking(language: str) -> Mapping[str, list[str]]:
    """By the id of a rule or a ruling. In the files, a line `[id]` is followed by one question on each line."""
    ways: dict[str, list[str]] = {}
    for path in sorted((FOLDER / language / "questions").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("["):
                questions = ways.setdefault(line.strip("[]"), [])
            elif line:
                questions.append(line)
    return ways


def wording(entry: Answer, language: str) -> list[str]:
    """Its own names and sentences."""
    if entry.kind == "rule":
        names, keys = names_in(entry.id, language), [f"rules.{entry.id}.text"]
    else:
        names, keys = [], [f"rulings.on.{entry.id}.{part}" for part in ("title", "question", "verdict", "reason")]
    return [*names, *(sentence for key in keys for sentence in _SENTENCE_END.split(lookup(key, language) or ""))]


def cards_of(entry: Answer) -> list[str]:
    """The ids of the cards that it is about."""
    return [*RULES[entry.id].cards] if entry.kind == "rule" else sorted(RULINGS[entry.id].about)


def is_on_all(entry: Answer, cards: Sequence[str]) -> bool:
    """It is about all of these cards, of which there are several."""
    return entry.kind != "card" and len(cards) > 1 and set(cards).issubset(cards_of(entry))


@cache
def _by_title() -> Mapping[str, str]:
    return {fold(lookup(f"rulings.on.{slug}.title", x) or ""): slug for slug in RULINGS for x in LANGUAGES}


def ruling_titled(text: str) -> Answer | None:
    """In any language."""
    slug = _by_title().get(fold(text))
    return Answer("ruling", slug) if slug else None


def is_particular(entry: Answer) -> bool:
    """It settles a matter of its cards, whereas a basic rule names cards only as examples."""
    return bool(cards_of(entry)) and (entry.kind == "ruling" or entry.id.startswith(("ruling.", "errata.")))


def rules_and_rulings() -> list[Answer]:
    return [*(Answer("rule", each) for each in RULES), *(Answer("ruling", each) for each in RULINGS)]
