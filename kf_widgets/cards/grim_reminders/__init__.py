"""Grim Reminders: the cards that it first printed, by house."""
