"""Rules to look up: the glossary, the rulings and the turn summary."""
