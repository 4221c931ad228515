"""What a lasting effect does, in one sentence, for the effects that naming their card would leave obscure.

Those are the ones with no end, whose card may be long gone, and those that copy a creature.
"""

from __future__ import annotations

from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.memory import Lasting
from kf_widgets.text.language import say
from kf_widgets.text.names import counted_tokens, house_name, keyword_name, listed_titles, title, trait_name


def lasting_summary(lasting: Lasting) -> str:
    """Empty for an effect that has none."""
    if lasting.duration != "no_end" and not lasting.model:
        return ""
    if "leaves_play" in lasting.ability.hooks:
        return _on_leaving_play(lasting)
    if not (change := _change(lasting)):
        return ""
    kind, what = change
    cards = lasting.cards or (lasting.source,)
    sentences = [say(f"lasting.{kind}", card=title(card), what=what, duration=_duration(lasting)) for card in cards]
    if cards != (lasting.source,):
        sentences.append(say("lasting.source", card=title(lasting.source)))
    return " ".join(sentences)


def _on_leaving_play(lasting: Lasting) -> str:
    card = title(lasting.source)
    if not any(term.name == "boxed" for term in lasting.ability.walk()):
        return say("lasting.on_leaving", card=card)
    kind = "returns" if all(each.type == "creature" for each in lasting.cards) else "returns_some"
    return say(f"lasting.{kind}", card=card, cards=listed_titles(lasting.cards), n=len(lasting.cards))


def _change(lasting: Lasting) -> tuple[str, str] | None:
    """The kind of change to each of its cards, and what they get."""
    hook, value = next(iter(lasting.ability.hooks.items()))
    if hook == "face" and lasting.model:
        return (value.name, title(lasting.model)) if lasting.cards or value.name == "are_its_copies" else None
    if hook == "house_chosen" and lasting.house:
        return "awaits_house", house_name(lasting.house)
    if not lasting.cards:
        return None
    if hook == "face" and value.name == "becomes" and value.args[0] == "creature":
        return "creature", ""
    if hook == "house" and isinstance(value, str):
        return "house", house_name(value)
    if hook == "gains_trait":
        return "trait", trait_name(value)
    if hook in KEYWORDS and isinstance(value, int):
        return "keyword", keyword_name(hook, value).lower()
    return ("blank", "") if hook == "blank" else None


def _duration(lasting: Lasting) -> str:
    condition = lasting.ability.condition
    if condition is None:
        return say(f"words.duration.{lasting.duration}")
    if counter := lasting.ability.needed_counter:
        return say("lasting.while_counter", tokens=counted_tokens(counter, 1))
    is_about_control = [term.name for term in condition.walk()] == ["it_is", "friendly"]
    return say("lasting.while_controlled" if is_about_control else "lasting.while_condition")
