"""A game on a table, with its log and its guide."""
