"""Names as people type them: in any case, with or without accents and punctuation."""

from __future__ import annotations

import unicodedata

# Unicode does not split these into a plain letter and an accent.
_WHOLE_LETTERS = str.maketrans({"æ": "ae", "ł": "l"})


def fold(text: str) -> str:
    """Only the letters and digits of `text`, in lower case and without accents: "Æmber Imp!" gives "aemberimp"."""
    if text.isascii() and text.isalnum():
        return text.lower()
    split = unicodedata.normalize("NFKD", text).casefold().translate(_WHOLE_LETTERS)
    # Modifier letters (Lm) include the apostrophe that some keyboards type.
    return "".join(char for char in split if char.isalnum() and unicodedata.category(char) != "Lm")
