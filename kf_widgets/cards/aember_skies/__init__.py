"""Æmber Skies: the cards that it first printed, by house."""
