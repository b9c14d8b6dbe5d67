"""Turns what was recorded into words. rules.py has the table of mistakes, and says how it works."""
