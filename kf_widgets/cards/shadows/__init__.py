"""The cards of house Shadows, by type."""
