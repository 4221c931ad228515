"""Builds the site from the package as it is installed, its notebooks, and pinned downloads."""
