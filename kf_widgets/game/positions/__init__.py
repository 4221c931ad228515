"""Positions: a game at one decision, as plain JSON data. docs/positions.md gives the format."""
