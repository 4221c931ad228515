"""Everything of the user's as one file, to take to another device. `export` says what is in it."""
