"""An explanation as the guide's paragraphs."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Trigger
from kf_widgets.engine.records import Spot
from kf_widgets.engine.stats import keys_to_win
from kf_widgets.engine.visibility import as_seen
from kf_widgets.game.choice import Option
from kf_widgets.guide import Paragraph
from kf_widgets.lessons.causes.aims import Aim
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.explaining import Diagnosis
from kf_widgets.lessons.causes.lines import MadeStep
from kf_widgets.lessons.causes.replies import INCOME
from kf_widgets.scripts.story import Story
from kf_widgets.text.catalogue import FALLBACK, lookup
from kf_widgets.text.influences import influences
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed_titles, separated, title, without_stop
from kf_widgets.text.prompts import prompt
from kf_widgets.text.sentences import event_sentence, refusal_sentence

SEQUELS = ("refused", "spent", "unmet", "elusive")


def paragraphs(diagnosis: Diagnosis) -> list[Paragraph]:
    """The move and what it cost, and then a paragraph for each reason, with its rule."""
    over = diagnosis.move.to.over
    armor_told = any(claim.rule == "armor.per-turn" for claim in diagnosis.reasons)
    claims = (claim for claim in diagnosis.shortfall if not (armor_told and claim.kind == "armored"))
    cost = (_shortfall(claim, diagnosis.move.to.story, over) for claim in claims)
    told = [Paragraph(" ".join(filter(None, [blame(diagnosis), *cost])), "mistake")]
    reasons = list(diagnosis.reasons)
    while reasons:
        claim = reasons.pop(0)
        # A need and what rules it out make one paragraph.
        has_sequel = claim.kind in ("needed", "only_reach") and bool(reasons) and reasons[0].kind in SEQUELS
        again = next((each for each in diagnosis.reasons if each.kind == "needed"), claim) is not claim
        text = _need(claim, has_sequel, again, diagnosis.turns > 1) if claim.kind == "needed" else _reason(claim)
        if has_sequel:
            claim = reasons.pop(0)
            text = f"{text} {_reason(claim)}"
        told.append(Paragraph(text, "note", claim.rule))
    return told


def blame(diagnosis: Diagnosis) -> str:
    """The sentence that names the move."""
    when = "unsure" if not diagnosis.fatal else "latest" if diagnosis.is_latest else "earlier"
    return say(f"causes.blame.{when}", move=_misstep(diagnosis), n=diagnosis.number)


def _misstep(diagnosis: Diagnosis) -> str:
    """The move, or the one answer in it that was wrong."""
    step = diagnosis.move
    wrong = next((claim for claim in diagnosis.reasons if claim.kind == "other_answer"), None)
    if wrong is None:
        return _move(step, _target(step))
    asked, answer = wrong.detail
    if isinstance(answer, Card):
        aimed = _is_of_the_moved_card(wrong) and not (step.move and step.move.kind == "fight")
        return _move(step, answer if aimed else _target(step))
    kind = "spot" if isinstance(answer, Spot) else "order" if isinstance(answer, Trigger) else "word"
    label = Option(asked, 0, answer).label
    if step.move is None:
        return say("causes.answer.alone", answer=label)
    return say(f"causes.answer.{kind}", move=_move(step, _target(step)), card=_title(wrong.card), answer=label)


def _target(step: MadeStep) -> Card | None:
    """The first card that the moved card was aimed at."""
    if step.move is None or step.move.kind == "reap":
        return None
    for asked, answer in step.made.given_answers():
        if isinstance(answer, Card) and asked.question and _same(asked.question.source, step.move.card):
            return answer if step.move.kind != "fight" or asked.question.purpose == "attack" else None
    return None


def _same(card: Card | None, other: Card | None) -> bool:
    """A card that is played as a copy or an upgrade asks its questions with another face."""
    return card is other or bool(card and other and card.physical[0] is other.physical[0])


def _is_of_the_moved_card(claim: Claim) -> bool:
    return _same(claim.card, claim.other)


def _has(key: str) -> bool:
    return lookup(key, FALLBACK) is not None


def _title(card: Card | None) -> str:
    return title(card) if card else ""


def _move(step: MadeStep, target: Card | None) -> str:
    move = step.move
    if move is None or not _has(f"causes.move.{move.kind}") or (move.kind == "house" and not move.house):
        return say("causes.move.answer" if move is None else "causes.move.other")
    kind: str = move.kind
    if target and move.card and kind in ("play", "action", "fight", "reap"):
        is_upgrade = any(event.kind == "attached" and _same(event.card, move.card) for event in step.made.story)
        stands = kind == "play" and move.card.type in ("creature", "artifact") and not is_upgrade
        kind = f"{kind}_{'choosing' if stands else 'on'}"
    own = target is not None and target is not move.card and step.start.state.in_play.get(target) == 0
    house = house_name(move.house) if move.house else ""
    return say(f"causes.move.{kind}", card=_title(move.card), other=_title(target), own=own, house=house)


def _aim_key(aim: Aim, part: str) -> str:
    kind = f"_{next(iter(aim.fact.kinds))}{'_card' * bool(aim.fact.cards)}" if aim.fact.name == "happened" else ""
    return f"causes.{part}.{aim.fact.name}{kind}.{aim.way}"


def _about(aim: Aim, story: Story) -> dict[str, object]:
    titles = [title(story.copies(card)[0]) for card in aim.fact.cards]
    return {"you": aim.fact.who != "opponent", **dict(zip(("card", "other"), titles, strict=False))}


def _aim(aim: Aim, story: Story) -> str:
    """What it asks for, to follow "there was no way to"."""
    key, start = _aim_key(aim, "aim"), Story(story.start, story.start)
    variant = "_none" if aim.number == 0 else ""
    if aim.wants("more", "keys", who="you"):
        to_forge, to_win = aim.number - start.state.sides[0].keys, keys_to_win(start.state, 0)
        variant = "_last" if aim.number >= to_win else "_several" if to_forge > 1 else ""
    if found := next(filter(_has, (key + variant, key)), None):
        return say(found, n=aim.number, held=aim.part.holds(start), **_about(aim, story))
    if aim.part.askable:
        return say("causes.aim.claim", claim=without_stop(aim.part.claim(story)).replace("**", ""))
    return say("causes.aim.goal")


def _shortfall(claim: Claim, story: Story, over: bool) -> str:
    if claim.kind == "key_cost":
        return " ".join(influences(claim.detail, None))
    if claim.kind in ("armored", "cannot_afford"):
        return say(f"causes.{claim.kind}", **_values(claim))
    if claim.kind == "at_best":
        aim = claim.detail[0]
        key = "causes.best.wound" if claim.card else _aim_key(aim, "best")
        values = _about(aim, story) | {"n": claim.amount, "bound": claim.bound, "over": over}
        return say(key, **values) if _has(key) else ""
    *first, last = dict.fromkeys(_aim(aim, story) for aim in claim.detail)
    wanted = say("causes.together", first=separated(first), last=last) if first else last
    return say("causes.lost", aim=say("causes.in_time", aim=wanted) if claim.amount else wanted, over=over)


def _values(claim: Claim) -> dict[str, object]:
    titles = {"card": _title(claim.card), "other": _title(claim.other)}
    return {**titles, "n": claim.amount, "bound": claim.bound, "certain": claim.certain}


def _reason(claim: Claim) -> str:
    key, detail, values = f"causes.{claim.kind}", claim.detail, _values(claim)
    match claim.kind:
        case "told":
            return " ".join(event_sentence(as_seen(event, 0), 0) for event in detail)
        case "undone":
            *first, last = _counterblows(claim)
            return say(f"{key}.{'several' if first else 'one'}", first=separated(first), last=last, **values)
        case "refused":
            return refusal_sentence(detail, claim.card)
        case "spent" | "unused" | "too_early":
            return say(f"{key}.{detail}", **values)
        case "repriced":
            return say(key, you=detail == 0, **values)
        case "felled":
            return say(key, cards=listed_titles(claim.cards), number=len(claim.cards), **values)
        case "house_leaves":
            house = house_name(detail) if detail else ""
            names = {title(card): card for card in claim.cards}.values()
            variant = "no_house" if not detail else "some" if names else "nothing"
            return say(f"{key}.{variant}", house=house, cards=listed_titles(names), number=len(names))
        case "other_answer":
            return _other_answer(claim)
    return say(key, **values)


def _counterblows(claim: Claim) -> Iterator[str]:
    """What the opponent did, with all the Æmber that they gained in one sum."""
    gained, just_named = 0, None
    for event in claim.detail:
        if event.kind in INCOME and event.kind != "recovered":
            gained += event.amount
        else:
            kind = event.kind if event.kind in ("destroyed", "recovered") else "removed"
            again, just_named = event.card is just_named, event.card
            yield say(
                f"causes.undone.{kind}", card=_title(event.card), again=again, n=event.amount, certain=claim.certain
            )
    if gained:
        yield say("causes.undone.gained", n=gained, certain=claim.certain)


def _need(claim: Claim, has_sequel: bool, again: bool, says_when: bool) -> str:
    kind, values = claim.detail.kind, _values(claim)
    if _has(f"causes.needed.amount.{kind}"):
        what, outcome = say(f"causes.needed.amount.{kind}", **values), "only" if claim.bound else "ruled_out"
    else:
        what, outcome = say(f"causes.needed.deed.{kind}", **values), "explained" if has_sequel else "ruled_out"
        if claim.amount > 1:
            what = say("causes.needed.twice" if claim.amount == 2 else "causes.needed.times", what=what, n=claim.amount)
    what = say("causes.needed.this_turn", what=what) if says_when else what
    need = say("causes.needed.also" if again and claim.certain else "causes.needed.opening", what=what, **values)
    return say(f"causes.needed.{outcome}", need=need, **values)


def _other_answer(claim: Claim) -> str:
    asked, answer = claim.detail
    card = _title(claim.card)
    if isinstance(answer, Card) and card:
        kind = "attack" if asked.question.purpose == "attack" else "target" if _is_of_the_moved_card(claim) else "pick"
        return say(f"causes.other_answer.{'itself' if answer is claim.card else kind}", card=card, other=title(answer))
    if isinstance(answer, Spot | Trigger):
        return say(f"causes.other_answer.{'spot' if isinstance(answer, Spot) else 'order'}", card=card)
    return say("causes.other_answer.word", question=prompt(asked.question))
