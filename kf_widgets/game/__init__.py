"""`Game`, the observable face of the engine, and the snapshots, positions and scenarios that go with it."""
