#!/bin/sh
# usage: start.sh CHAIN [N] [--all]...
#        start.sh PROGRAM -- [ARGUMENT]...
# Opens the program in gdb or lldb, at message $AT. The Makefile passes GDB, LLDB and DEBUGGER.
# shellcheck disable=SC2086 # GDB and LLDB may hold several words
set -eu

refuse() {
    printf 'make debug: %s\n' "$1" >&2
    exit 2
}

have() {
    command -v "$1" >/dev/null
}

check_arguments() {
    for word in "$@"; do
        case $word in
        [1-9] | 0[1-9] | 1[0-9] | 20 | --all | --null) ;;
        --*) refuse "ARGS takes --all, and --null or --engine null, not '$word'" ;;
        *) refuse "N must be a whole number from 1 to 20, not '$word'" ;;
        esac
    done
}

greet() {
    echo "next-message [SELECTOR] [RECEIVER], prev-message, goto-message K   travel"
    if [ -n "${PROGRAM-}" ]; then
        echo "objects, vtable [EXPRESSION], messages                             look"
    else
        echo "board, chain, objects, vtable, messages, print *self               look"
        [ "$DEBUGGER" != gdb ] || printf '%-66s %s\n' "layout queens" "board by source"
    fi
    echo "step, next, finish and breakpoints work as usual; help COMMAND says more."
    echo
}

start_gdb() {
    # gdb's own Python must not be sent elsewhere by PYTHONHOME.
    unset PYTHONHOME
    # gdb starts the program through this. A gdb with Python finds one for itself.
    "${SHELL:-/bin/sh}" -c true </dev/null >/dev/null 2>&1 || export SHELL=/bin/sh
    exec $GDB -q -x debug/queens.gdb -x debug/start.gdb -ex "start-at-message $at" --args "$@"
}

start_lldb() {
    unset PYTHONHOME
    # Debian's lldb does not find its own Python module, and takes the first python3 for its own.
    command=$(command -v ${LLDB%% *})
    PATH=$(dirname "$command"):$PATH
    home=$(dirname "$(readlink -f "$command" 2>/dev/null)")/..
    for folder in "$home"/lib/python3*/dist-packages; do
        [ ! -f "$folder/lldb/__init__.py" ] || export PYTHONPATH="$folder"
    done
    exec $LLDB -Q -s debug/queens.lldb -o "goto-message $at" -- "$@"
}

program=$1
shift
if [ -z "${PROGRAM-}" ]; then
    check_arguments "$@"
else
    [ "${1---}" = -- ] || refuse "a program's own arguments go after --, as in ARGS='-- $1'"
    [ $# = 0 ] || shift
fi
case ${AT#\#} in
*[!0-9.]*) refuse "AT must be the number of a message, not '$AT'" ;;
esac
at=${AT#\#}
at=${at:-1}

if [ -z "$DEBUGGER" ]; then
    DEBUGGER=gdb
    have $GDB || ! have $LLDB || DEBUGGER=lldb
fi
case $DEBUGGER in
gdb) have $GDB || refuse "this needs gdb or lldb: run 'make setup'" ;;
lldb) have $LLDB || refuse "there is no lldb here; docs/setup.md says how to get one" ;;
*) refuse "DEBUGGER is gdb or lldb, not '$DEBUGGER'" ;;
esac
greet
export CK_FORK=no # or Check would run each test in a process of its own
"start_$DEBUGGER" "$program" "$@"
