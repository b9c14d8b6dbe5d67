"""Run by gdb: puts the package beside this file on the path, and starts it."""
import importlib
import os
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
if "queens_debug.in_gdb.install" not in sys.modules:
    importlib.import_module("queens_debug.in_gdb.install").install()
