"""Effects that make abilities last: "This turn, your creatures can't reap"."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import IT, SELF
from kf_widgets.text.card_text.abilities import standing
from kf_widgets.text.card_text.clauses import governed
from kf_widgets.text.card_text.flow import pick_first
from kf_widgets.text.card_text.phrase import Phrase, joined
from kf_widgets.text.card_text.picks import PICKS
from kf_widgets.text.card_text.references import refer
from kf_widgets.text.card_text.scope import Scope, Wordings, is_word, require


def _lasts(duration: str) -> Callable[..., list[Phrase]]:
    def wording(scope: Scope, abilities: tuple[Term, ...]) -> list[Phrase]:
        require(not scope.mood and "you" in scope.you and abilities, "a lasting effect that is offered or another's")
        first, *others = abilities
        picking = []
        if is_word(first.options.get("cards"), *PICKS):
            picking = [pick_first(scope, first.options["cards"])]
            first = copy(first)
            first.options = {**first.options, "cards": IT}
        source = refer(scope, SELF) if duration == "while_in_play" else ""
        own_turn, scope.own_turn, scope.lasting = scope.own_turn, False, True
        scope.opening, scope.subject, scope.outcome, scope.may_destroy = False, None, None, None
        told = [standing(scope, ability) for ability in (first, *others)]
        scope.own_turn, scope.lasting = own_turn, False
        require(all(len(each) == 1 and "open_ended" not in each[0] for each in told[:-1]), abilities)
        statements = [each[0] for each in told]
        require(len(set(map(repr, abilities))) == len(abilities), "the same ability twice")
        whole = joined(statements, "and_clause").marked(*statements[0].features)
        return [*picking, *governed(f"lasting.{duration}", [whole, *told[-1][1:]], cards=source)]

    return wording


LASTING: Wordings[list[Phrase]] = {
    duration: _lasts(duration)
    for duration in (
        "this_turn",
        "on_their_next_turn",
        "until_your_next_turn",
        "on_your_next_turn",
        "until_end_of_your_next_turn",
        "while_in_play",
        "from_now_on",
    )
}
