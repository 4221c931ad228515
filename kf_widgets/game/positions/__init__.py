"""Positions: a game at one decision, as plain JSON data. docs/python.md gives the format."""
