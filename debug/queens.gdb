# From the project's root:  gdb -x debug/queens.gdb --args build/eight-queens 4

# $_streq exists only in a gdb with Python.
if $_isvoid($_streq)
    echo This gdb has no Python, so the message commands are missing. Plain gdb still works.\n
    break Queen_findSolution
    break NullPtrQueen_findSolution
else
    source debug/load.py
end
