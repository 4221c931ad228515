"""The cards of house Logos, by type."""
