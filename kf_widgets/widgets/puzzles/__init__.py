"""The page of mined puzzles."""
