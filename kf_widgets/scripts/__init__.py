"""Moves as data, and statements about what came of them. Lessons and rulings are both written in these."""
