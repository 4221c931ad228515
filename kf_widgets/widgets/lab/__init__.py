"""The rules lab's widget. lab.js draws it."""
