"""Puzzles without end: mining them from bots' games, proving them, and choosing the one to play next."""
