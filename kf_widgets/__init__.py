"""Learn KeyForge and settle its rules questions on a live board."""
