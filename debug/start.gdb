# What `make debug` does after loading queens.gdb. It sets $first_stop.

if $_isvoid($_streq)
    run
else
    echo next-message [SELECTOR] [QUEEN], prev-message, goto-message K   travel\n
    echo board, chain, messages, print *self                             look\n
    echo layout queens                                                   board beside source\n
    echo step, next, finish, break and watch work as usual; help COMMAND says more.\n\n
    eval "goto-message %d", $first_stop
end
