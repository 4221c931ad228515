"""What a card does, in words, composed from its declaration.

The code knows what a declaration means and what its words refer to, and is the same for every language. The words,
their order and their forms are in `text/<language>/phrases/`; `phrase.py` explains the notation. Whatever the grammar
can't say in full raises `NoPhrase`, and that ability needs a text of its own in `text/<language>/cards/`.

From the bottom up: `phrase` and `scope`; the noun phrases of `players`, `references`, `descriptions`, `amounts` and
`picks`; `conditions`; `clauses`, `verbs`, `flow` and `steering`; the `constants`, `replacements`, `triggers` and
`lasting` abilities; the `card`. The other modules hold the words of one subject each, for the tables named below.

To teach it a new word of the vocabulary, add the code, and an entry in each language's table of phrases:

    The word is                     Code                                    Phrases
    a verb                          `VERBS` in verbs.py                     [verb]; in Polish also [conjugated]
    a filter with no arguments      none                                    [modifier], in word order, and [state]
    a keyword                       none                                    [keyword]
    a constant ability              `CONSTANTS` in constants.py             [constant]
    what an ability waits for       `OCCASIONS` in triggers.py              [occasion]
    a selector, an amount or a      shapes.py, and descriptions.py,         [modifier], [counting] or [condition]
    condition with arguments        amounts.py or conditions.py

A verb's function takes the verb's arguments by their names. `if_you_do`, `THOSE` and `THAT_MANY` are worded only after
a verb that reports what it did. `copying` and most replacements need a written text.
"""

from kf_widgets.text.card_text.card import (
    ability_text,
    card_text,
    composed,
    text_around,
    text_keys,
    text_of_effect,
    text_of_trigger,
)
from kf_widgets.text.card_text.phrase import NoPhrase

__all__ = [
    "NoPhrase",
    "ability_text",
    "card_text",
    "composed",
    "text_around",
    "text_keys",
    "text_of_effect",
    "text_of_trigger",
]
