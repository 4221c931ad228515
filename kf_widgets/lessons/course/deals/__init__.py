"""The tables that the review deals by chance, a module for each subject. `drills.py` says which rule has which."""
