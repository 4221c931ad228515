"""Whole games at a table: who is at the screen, the coach, saving and looking back. No widget code."""
