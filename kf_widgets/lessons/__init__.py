"""Lessons as data, how they are graded, and the course made of them. No widget code."""
