"""The drawings of a real table, the lessons that tour them, and the printable teaching plan."""
