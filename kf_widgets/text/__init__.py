"""Every word that a user sees, in every language, and the code that turns game data into sentences."""
