"""Widgets that observe a game and send it moves. They hold no rule."""
