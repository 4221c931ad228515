"""The lab's panels. Each has its own state, describes its own parts, and takes its own clicks."""
