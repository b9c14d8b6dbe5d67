"""The commands in lldb."""
