"""Winds of Exchange: the cards that it first printed, by house."""
