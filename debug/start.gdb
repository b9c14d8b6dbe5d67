# What `make debug` does after loading queens.gdb.
define start-at-message
    if $_isvoid($_streq)
        run
    else
        goto-message $arg0
    end
end
