"""Keeps each submission away from everything but its own files. docs/marking.md has the rules."""
