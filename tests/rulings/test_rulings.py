"""Every ruling is borne out by the engine, and none is missing."""

import re

import pytest

import kf_widgets as kf
from kf_widgets.asking.entries import ruling_titled
from kf_widgets.scripts.statements import Equality
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, section
from kf_widgets.text.names import spellings_of
from tests.support import SHARED

every_ruling = pytest.mark.parametrize("ruling", kf.RULINGS.values(), ids=list(kf.RULINGS))


def equalities(case):
    return [line for line in case.script if isinstance(line, Equality)]


@every_ruling
def test_the_engine_bears_out_the_answer_and_the_variation(ruling):
    for case in (ruling.case, ruling.variation):
        stops = case.stops()
        assert stops[-1].claims, "the last move shows nothing"
        assert stops[-1].game.choice is None
        assert [claim.code() for stop in stops for claim in stop.claims if not claim.holds(stop.story)] == []


@every_ruling
def test_the_variation_ends_in_a_way_that_the_ruling_does_not(ruling):
    one, other = ruling.case.stops()[-1], ruling.variation.stops()[-1]

    def fails(claim, story):
        try:
            return not claim.holds(story)
        except kf.KeyForgeError:
            return False  # The card is not in that position, which proves nothing.

    def values(case):
        return {claim.fact.code_of(0): claim.value for claim in equalities(case)}

    before, after = values(ruling.case), values(ruling.variation)
    contradicted = any(before[about] != after[about] for about in before.keys() & after.keys())
    assert (
        contradicted
        or any(fails(claim, one.story) for claim in other.claims)
        or any(fails(claim, other.story) for claim in one.claims)
    )


@every_ruling
def test_a_ruling_cites_real_rules_and_a_source(ruling):
    assert ruling.sources
    assert ruling.rules
    assert [rule for rule in ruling.rules if rule not in kf.RULES] == []
    assert [rule for rule in ruling.stated if rule not in ruling.rules or not kf.RULES[rule].inferred] == []
    assert {kf.card(name).id for name in ruling.also_about} <= ruling.about


def test_every_rule_on_a_single_card_has_a_ruling_about_that_card():
    for rule in kf.RULES.values():
        if rule.id.startswith("ruling."):
            about = {card for ruling in kf.RULINGS.values() if rule.id in ruling.rules for card in ruling.about}
            assert about >= set(rule.cards), rule.id


def test_the_catalogue_words_no_ruling_that_is_gone():
    worded = {key.split(".")[2] for key in section("rulings", FALLBACK) if key.startswith("rulings.on.")}
    assert worded == set(kf.RULINGS)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the shared material is not beside this checkout")
def test_all_the_shared_rulings_are_covered():
    slugs = re.findall(r"^### (\S+)$", (SHARED / "rules/rulings.md").read_text("utf-8"), re.MULTILINE)
    rules = re.findall(r"^- `(ruling\.\S+)`", (SHARED / "rules/rules.md").read_text("utf-8"), re.MULTILINE)
    assert (len(slugs), bool(rules)) == (48, True)
    assert set(slugs) - set(kf.RULINGS) == set()
    assert set(rules) - {rule for ruling in kf.RULINGS.values() for rule in ruling.rules} == set()


def test_an_answer_says_when_it_rests_on_an_erratum_or_an_inferred_rule():
    assert "Rests on an erratum: Collector Worm puts" in repr(kf.RULINGS["collector-worm-needs-a-survivor"])
    assert "Rests on an inferred rule" in repr(kf.RULINGS["shadow-self-takes-the-poison"])
    assert "Rests on" not in repr(kf.RULINGS["shadow-self-after-armor"])


@pytest.mark.parametrize(
    ("name", "message"),
    [("chains-stop-at-25", "Did you mean chains-stop-at-24"), ("Wormhole", "wormhole-into-alpha"), (None, "lists")],
)
def test_an_unknown_slug_names_the_way_out(name, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        kf.ruling(name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_cards_text_form_lists_its_errata_and_rulings(language):
    kf.set_language(language)
    text = repr(kf.card("Collector Worm"))
    assert kf.RULES["errata.collector-worm"].text in text
    assert f'{kf.RULINGS["collector-worm-needs-a-survivor"].title} kf.ruling("collector-worm-needs-a-survivor")' in text
    assert "ambassador-plays-or-uses" in repr(kf.card("Dis Ambassador"))
    assert "kf.ruling" not in repr(kf.card("1-2 Punch"))


def test_asking_in_a_rulings_own_words_finds_it():
    some = [*kf.RULINGS.values()][::8]
    assert [x.slug for x in some if x.slug not in [answer.id for answer in kf.ask(x.question)][:3]] == []


@pytest.mark.parametrize(("language", "yes_or_no", "open_question"), [
    ("en", r"(Yes|No)\b", r"(What|Which|When|Where|Who|Whom|Whose|How|Under)\b"),
    ("pl", r"(Tak|Nie)[.,]", r"(Co|Któr\w+|Kiedy|Gdzie|Kto|Kogo|Czyj\w*|Jak\w*|Ile|Pod|Za)\b"),
])  # fmt: skip
def test_no_title_that_asks_what_or_when_is_answered_with_yes_or_no(language, yes_or_no, open_question):
    kf.set_language(language)
    asking = (x for x in kf.RULINGS.values() if re.match(open_question, x.title))
    assert [x.slug for x in asking if re.match(yes_or_no, x.words("verdict"))] == []


def test_a_reason_names_no_card_that_only_stands_on_the_table():
    """The Ask page shows a reason without its table. A remark in brackets may say what stands in for what."""

    def strangers(ruling):
        reason = re.sub(r"\(.*?\)", "", ruling.words("reason"))
        titles = (spellings_of(card, FALLBACK)[0] for card in ruling.cards)
        return [title for title in titles if title in reason and title not in ruling.title + ruling.question]

    assert {ruling.slug: found for ruling in kf.RULINGS.values() if (found := strangers(ruling))} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rulings_title_finds_it_first(language):
    kf.set_language(language)
    rulings = [*kf.RULINGS.values()]
    assert [x.slug for x in rulings if ruling_titled(x.title.lower()).id != x.slug] == []
    assert [x.slug for x in rulings[::20] if kf.ask(x.title)[0].id != x.slug] == []
