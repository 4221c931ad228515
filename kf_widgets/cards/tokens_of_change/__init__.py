"""Tokens of Change: the cards that it first printed, by house."""
