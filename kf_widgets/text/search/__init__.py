"""The matching behind every search box.

`words` knows a word in its forms, by its meaning, and through a typo. On that, `index` finds the entries that have all
the words of a search, and `ranking` those that are closest to a whole sentence.
"""

from kf_widgets.text.search.index import EXACT, LONGEST_SEARCH, Rank, Searchable, SearchIndex
from kf_widgets.text.search.words import words_of

__all__ = ["EXACT", "LONGEST_SEARCH", "Rank", "SearchIndex", "Searchable", "words_of"]
