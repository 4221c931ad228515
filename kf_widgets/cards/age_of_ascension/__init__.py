"""Age of Ascension: the cards that it first printed, by house."""
