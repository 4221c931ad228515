"""Keeping and sharing games: as versioned JSON, as a short code, or as the call that rebuilds the position."""
