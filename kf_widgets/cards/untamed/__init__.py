"""The cards of house Untamed, by type."""
