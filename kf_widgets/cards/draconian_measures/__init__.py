"""Draconian Measures: the cards that it first printed, by house."""
