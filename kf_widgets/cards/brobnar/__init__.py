"""The cards of house Brobnar, by type."""
