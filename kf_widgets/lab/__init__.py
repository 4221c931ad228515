"""Questions about a position, and the rulings that answer the common ones."""
