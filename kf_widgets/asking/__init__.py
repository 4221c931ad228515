"""Answering a question that is typed in the player's own words."""
