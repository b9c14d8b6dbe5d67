"""Marks a class: reads a download, grades it, and writes the results. See docs/marking.md."""
