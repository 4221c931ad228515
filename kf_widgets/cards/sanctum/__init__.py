"""The cards of house Sanctum, by type."""
