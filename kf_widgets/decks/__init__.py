"""Making and reading decks."""
