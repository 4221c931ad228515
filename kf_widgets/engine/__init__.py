"""The rules of KeyForge in plain Python. The engine knows no card by name and holds no words for users."""
