"""The cards of house Mars, by type."""
