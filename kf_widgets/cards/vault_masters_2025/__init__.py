"""Vault Masters 2025: the cards that it first printed, by house."""
