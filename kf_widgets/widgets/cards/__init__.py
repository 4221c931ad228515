"""A card's face, one card alone, and the browser of all the cards."""
