"""The cards of house Dis, by type."""
