"""Playing with cardboard: drawings of the real things, the lessons that tour them, and a plan for teaching."""
