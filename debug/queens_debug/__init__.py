"""Commands that follow the messages of a program. docs/gdb.md is their manual.

Only in_gdb/ and in_lldb/ know a debugger, and only chain/ knows what a queen is. Keep to Python
3.9, which is what a Mac has.
"""
