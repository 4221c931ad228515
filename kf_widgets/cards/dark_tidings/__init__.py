"""Dark Tidings: the cards that it first printed, by house."""
