"""The rules lab's widget. static/lab.js draws it."""
