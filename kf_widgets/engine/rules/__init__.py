"""What the game does, one module for each part of the rulebook. Every event and refusal cites its rule's id."""
