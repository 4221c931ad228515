"""What a coach may say: moves, their reasons and a player's blunders, each shown by lines that need no luck."""
