"""Commands that follow the messages among the queens. docs/gdb.md is their manual.

Only in_gdb/ and in_lldb/ know a debugger. Keep to Python 3.9, which is what a Mac has.
"""
