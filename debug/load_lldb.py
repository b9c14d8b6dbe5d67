"""Imported by lldb, which puts this folder on the path."""
from typing import Any

from queens_debug.in_lldb.install import install


def __lldb_init_module(debugger: Any, internal_dict: Any) -> None:
    install(debugger)
