"""What can be read from a story: of a player, of a card, of what happened, and of what may be done next.

A card is named by its title. Add `who="you"` or `who="opponent"` where both players own one.
"""
