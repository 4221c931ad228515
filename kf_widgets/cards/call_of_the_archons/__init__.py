"""Call of the Archons: the cards that it first printed, by house."""
