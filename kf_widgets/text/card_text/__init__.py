"""What a card does, in words, composed from its declaration.

The code knows what a declaration means and what its words refer to, and is the same for every language. The words,
their order and their forms are in `text/<language>/phrases/`; `phrase.py` explains the notation. Whatever the grammar
can't say in full raises `NoPhrase`, and that ability needs a text of its own in `text/<language>/cards/`.

From the bottom up: `phrase` and `scope`; the noun phrases of `players`, `references`, `descriptions`, `amounts` and
`picks`; `conditions`; `clauses`, `verbs`, `token_verbs` and `flow`; the `constants`, `replacements`, `triggers` and
`lasting` abilities; the `card`.
"""

from kf_widgets.text.card_text.card import (
    ability_text,
    card_text,
    composed,
    text_around,
    text_keys,
    text_of_trigger,
)
from kf_widgets.text.card_text.phrase import NoPhrase

__all__ = ["NoPhrase", "ability_text", "card_text", "composed", "text_around", "text_keys", "text_of_trigger"]
