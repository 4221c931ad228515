"""The course: its map, a lesson's board and the review."""
