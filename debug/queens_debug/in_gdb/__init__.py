"""The commands in gdb."""
