"""Crucible Clash: the cards that it first printed, by house."""
