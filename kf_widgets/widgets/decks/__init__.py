"""A deck's page: its plots, its cards and what to know about them."""
