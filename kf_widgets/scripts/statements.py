"""A fact reads a value from a story, and a comparison of facts is a statement.

Compare numbers (`aember() >= 6`, `.equals(1)`), and combine with `&`, `|` and `~`. A fact that is true or false is a
statement as it stands. An exercise's goal is a statement that must come to hold, a prediction asks for a fact or a
statement, and a ruling claims statements, in words and as an `assert`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NoReturn

from kf_widgets.scripts.spelling import label, literal
from kf_widgets.scripts.story import Story
from kf_widgets.text.catalogue import FALLBACK, lookup
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import separated, shortened, title, without_stop

Value = bool | int | str | Sequence[int | str] | None
Who = Literal["you", "opponent"]
SEATS: dict[Who | None, int | None] = {"you": 0, "opponent": 1, None: None}
BOUNDS: dict[str, tuple[str, Callable[[int, int], bool]]] = {
    ">=": ("at_least", operator.ge),
    "<=": ("at_most", operator.le),
    ">": ("more_than", operator.gt),
    "<": ("less_than", operator.lt),
}
OPPOSITES = {">=": "<", "<=": ">", ">": "<=", "<": ">="}


class Fact:
    """`name` is its entry in `facts.toml`, and `of` reads it. `choices` are the words that it may come out as.

    `python` writes the same reading as an expression in `game`, `you` and `opponent`, if they offer one. `kinds`
    are those of the events that it reads: a search keeps no others.
    """

    def __init__(
        self,
        name: str,
        of: Callable[[Story], Value],
        cards: Sequence[str] = (),
        who: Who | None = None,
        *,
        choices: Sequence[str] = (),
        python: Callable[[], str] | None = None,
        kinds: Iterable[str] = (),
    ) -> None:
        if who not in tuple(SEATS):
            raise KeyForgeError(say("teaching.who", who=shortened(repr(who))))
        self.name = name
        self.of = of
        self.cards = cards
        self.who = who
        self.choices = choices
        self.kinds = frozenset(kinds)
        self._python = python

    def holds(self, story: Story) -> bool:
        return bool(self.of(story))

    # In words

    def _has(self, *parts: str) -> bool:
        return any(lookup(f"facts.{self.name}.{part}", FALLBACK) is not None for part in parts)

    def _say(self, part: str, story: Story, **values: object) -> str:
        titles = [title(story.copies(card)[0]) for card in self.cards]
        named = dict(zip(("card", "other"), titles, strict=False))
        return say(f"facts.{self.name}.{part}", you=self.who != "opponent", **named, **values)

    @property
    def askable(self) -> bool:
        return self._has("question", "true")

    @property
    def worded(self) -> bool:
        """Whether a statement about it can be put in words."""
        return self.askable or self._has("equals")

    def question(self, story: Story) -> str:
        if self._has("question"):
            return self._say("question", story)
        return say("statements.question", claim=self.claim(story))

    def caption(self, story: Story) -> str:
        """What stands before its value in a list of results."""
        if self._has("result"):
            return self._say("result", story)
        return say("statements.result", claim=without_stop(self.claim(story)))

    def label(self, value: Value, story: Story) -> str:
        """One of its values, in words."""
        if isinstance(value, str) and self._has(value):
            return self._say(value, story)
        return separated(map(label, value)) if isinstance(value, list) else label(value)

    def claim(self, story: Story) -> str:
        """The sentence that says that it holds."""
        return self._sentence("true", True, story)

    def claim_of(self, value: Value, story: Story) -> str:
        """The sentence that says that it has this value."""
        if isinstance(value, bool) or self._has("true"):
            return self.claim(story) if value else self.denial(story)
        if isinstance(value, str) and self._has(f"is.{value}"):
            return self._say(f"is.{value}", story)
        return self._sentence("equals", value, story)

    def _sentence(self, part: str, value: Value, story: Story) -> str:
        if self._has(part):
            return self._say(part, story, n=value if isinstance(value, int) else self.label(value, story))
        return say("statements.equals", fact=self._say("result", story), value=self.label(value, story))

    def denial(self, story: Story) -> str:
        """The sentence that says that it doesn't hold."""
        return self._say("false", story) if self._has("false") else say("statements.not", claim=self.claim(story))

    def result(self, story: Story) -> str:
        """What it came to, in bold: a number after its caption, and anything else as a whole sentence."""
        value = self.of(story)
        if type(value) is int:
            return say("statements.answer", fact=self.caption(story), value=value)
        return say("statements.answer_in_words", claim=self.claim_of(value, story).replace("**", ""))

    # In Python

    def code(self) -> str:
        if self._python is None:
            raise ValueError(f"No expression in `game` reads the fact {self.name!r}, so it can't be asserted.")
        return self._python()

    def code_of(self, value: Value) -> str:
        """The expression that says that it has this value."""
        if isinstance(value, bool):
            return self.code() if value else f"not {self.code()}"
        return f"{self.code()} == {literal(value)}"

    # Comparing and combining

    def equals(self, value: Value) -> Fact:
        return Equality(self, value)

    def __ge__(self, number: int) -> Fact:
        return Inequality(self, ">=", number)

    def __le__(self, number: int) -> Fact:
        return Inequality(self, "<=", number)

    def __gt__(self, number: int) -> Fact:
        return Inequality(self, ">", number)

    def __lt__(self, number: int) -> Fact:
        return Inequality(self, "<", number)

    def __and__(self, other: Fact) -> Fact:
        return Combination("and", self, other)

    def __or__(self, other: Fact) -> Fact:
        return Combination("or", self, other)

    def __invert__(self) -> Fact:
        return Negation(self)

    def __rand__(self, other: object) -> NoReturn:
        _needs_brackets()

    __ror__ = __rand__

    def __bool__(self) -> NoReturn:
        """`a and b` would silently mean `b`."""
        _needs_brackets()


def _needs_brackets() -> NoReturn:
    raise KeyForgeError(say("teaching.brackets"))


class Statement(Fact):
    """A fact that is made of others, and is true or false. Each kind has its own `claim` and `code`."""

    def __init__(self, holds: Callable[[Story], bool], *facts: Fact) -> None:
        if not all(isinstance(fact, Fact) for fact in facts):
            _needs_brackets()
        cards = [card for fact in facts for card in fact.cards]
        super().__init__("statement", holds, cards, kinds=(kind for fact in facts for kind in fact.kinds))
        self.facts = facts

    @property
    def askable(self) -> bool:
        return all(fact.worded for fact in self.facts)


class Equality(Statement):
    def __init__(self, fact: Fact, value: Value) -> None:
        super().__init__(lambda story: fact.of(story) == value, fact)
        self.fact, self.value = fact, value

    def claim(self, story: Story) -> str:
        return self.fact.claim_of(self.value, story)

    def code(self) -> str:
        return self.fact.code_of(self.value)


class Inequality(Statement):
    def __init__(self, fact: Fact, sign: str, number: int) -> None:
        if not isinstance(number, int):
            _needs_brackets()
        super().__init__(self._compare, fact)
        self.fact, self.sign, self.number = fact, sign, number
        self._wording, self._test = BOUNDS[sign]

    def _compare(self, story: Story) -> bool:
        value = self.fact.of(story)
        if not isinstance(value, int):
            raise KeyForgeError(say("teaching.not_a_number", sign=self.sign, value=literal(value)))
        return self._test(value, self.number)

    def claim(self, story: Story) -> str:
        return say(f"statements.{self._wording}", fact=self.fact.caption(story), n=self.number)

    def denial(self, story: Story) -> str:
        return Inequality(self.fact, OPPOSITES[self.sign], self.number).claim(story)

    def code(self) -> str:
        return f"{self.fact.code()} {self.sign} {self.number}"


class Negation(Statement):
    def __init__(self, fact: Fact) -> None:
        super().__init__(lambda story: not fact.holds(story), fact)
        self.fact = fact

    def claim(self, story: Story) -> str:
        return self.fact.denial(story)

    def denial(self, story: Story) -> str:
        return self.fact.claim(story)

    def code(self) -> str:
        return self.fact.code_of(False)


class Combination(Statement):
    def __init__(self, word: Literal["and", "or"], *facts: Fact) -> None:
        enough = all if word == "and" else any
        super().__init__(lambda story: enough(fact.holds(story) for fact in facts), *facts)
        self.word = word

    def claim(self, story: Story) -> str:
        first, second = (without_stop(fact.claim(story)) for fact in self.facts)
        return say(f"statements.{self.word}", first=first, second=second)

    def code(self) -> str:
        return f"({f' {self.word} '.join(fact.code() for fact in self.facts)})"
