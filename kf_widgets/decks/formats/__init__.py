"""One reader for each kind of deck file. Each says what the file states, as drafts, and judges nothing."""
