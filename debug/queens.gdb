# From the project's root:  gdb -x debug/queens.gdb --args build/eight-queens 4

# $_streq exists only in a gdb with Python.
if $_isvoid($_streq)
    echo This gdb has no Python, so the message commands are missing. Plain gdb still works.\n
    break Queen_findSolution
    break NullPtrQueen_findSolution
else
    # In the C locale, gdb could not hand Python a path with a letter outside ASCII.
    set host-charset UTF-8
    source debug/load_gdb.py
end
