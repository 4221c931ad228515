"""The cards: a folder for each set, with its facts and one declaration for each card."""
