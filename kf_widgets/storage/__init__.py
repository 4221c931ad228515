"""The user's files: where they are kept (`store`, `folder`), and how they are read and changed (`documents`)."""
