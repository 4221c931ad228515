"""Prophetic Visions: the cards that it first printed, by house."""
