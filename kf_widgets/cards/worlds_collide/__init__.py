"""Worlds Collide: the cards that it first printed, by house."""
