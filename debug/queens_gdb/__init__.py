"""gdb commands that follow the messages among the queens. docs/gdb.md is their manual."""
