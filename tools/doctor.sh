#!/bin/sh
# `make doctor`: tries each tool that a student needs, and says how to fix what does not work.
# It builds nothing of the project's. It fails only if the exercises cannot be done at all.
# shellcheck disable=SC2086,SC2046 # the compiler, the debuggers and the flags may be several words

CC=${CC:-cc}
status=0
scratch=$(mktemp -d "${TMPDIR:-/tmp}/doctor.XXXXXX" 2>/dev/null || mktemp -d /tmp/doctor.XXXXXX) || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM HUP

# usage: say STATE TOOL TEXT
say() {
    printf '%-8s %-10s %s\n' "$1" "$2" "$3"
}

# usage: mend STATE TOOL TEXT [ADVICE]
mend() {
    command=$(sh tools/install-command.sh "$2") && command="Run: $command"
    say "$1" "$2" "$3 ${4:-${command:-Install it with the package manager of your system.}}"
    [ "$1" != BROKEN ] || status=1
}

first_line_of() {
    "$@" 2>&1 </dev/null | sed 1q
}

# Runs a command for at most 30 seconds, with its output in $scratch/log.
try() {
    "$@" </dev/null >"$scratch/log" 2>&1 &
    job=$!
    (
        for _ in $(seq 300); do
            sleep 0.1
            kill -0 $job || exit
        done
        kill -9 $job
    ) >/dev/null 2>&1 &
    { wait $job; } 2>/dev/null
}

last_complaint() {
    { grep -i -e error -e 'not found' -e 'denied' -e 'permitted' "$scratch/log" || cat "$scratch/log"; } |
        sed -e "s|$scratch/||g" -e 's|^tools/doctor.sh: [a-z0-9 ]*: ||' -e 1q | cut -c 1-120
}

# usage: compile NAME FLAG... <source
compile() {
    name=$1
    shift
    cat >"$scratch/$name.c"
    try $CC $CPPFLAGS $CFLAGS -O0 -g "$scratch/$name.c" -o "$scratch/$name" $LDFLAGS "$@"
}

try_folder() {
    if [ -w build ] || { [ ! -e build ] && [ -w . ]; }; then
        say ok folder "$PWD can be written"
    else
        mend BROKEN folder "$PWD/build cannot be written." "Work in a copy: $COPY_ADVICE"
    fi
}

try_compiler() {
    if compile hello -std=c11 -pthread <<END && try "$scratch/hello"; then
#include <pthread.h>
#include <stdio.h>
int add(int number) { return number + 1; }
int (*method)(int) = add;
int main(void) { return method(41) != 42; }
END
        say ok compiler "$(first_line_of $CC --version)"
    else
        advice=
        [ "$CC" = cc ] || ! command -v cc >/dev/null || advice="You have set CC. Leave it out, to use cc."
        mend BROKEN compiler "$CC cannot build and run a program ($(last_complaint))." "$advice"
        return 1
    fi
}

# On some kernels the sanitizer dies as it starts in some of its runs, so it has several tries.
try_sanitizer() {
    without="Everything else works, but wrong uses of memory are not found."
    compile overflow ${SANITIZE:--fsanitize=address} <<END ||
#include <stdlib.h>
int main(int argc, char **argv) { (void)argv; return ((volatile char *)malloc(1))[argc]; }
END
        { mend missing sanitizer "$CC has no AddressSanitizer. $without"; return; }
    for _ in 1 2 3 4 5; do
        # shellcheck disable=SC2016 # for the inner shell
        try env ASAN_OPTIONS=symbolize=0 sh -c 'ulimit -c 0; ulimit -t 1; exec "$0"' "$scratch/overflow"
        ending=$(kill -l $? 2>/dev/null)
        if grep -q heap-buffer-overflow "$scratch/log"; then
            say ok sanitizer "AddressSanitizer finds an overflow"
            return
        elif [ "$ending" = KILL ] || [ "$ending" = XCPU ]; then
            mend missing sanitizer "AddressSanitizer never starts. $without" "$(how_to_update)"
            return
        fi
    done
    mend missing sanitizer "AddressSanitizer dies as it starts. $without" "$(how_to_update)"
}

how_to_update() {
    if [ "$(uname)" = Darwin ]; then
        echo "Update the Command Line Tools. Run: softwareupdate --install --all"
    else
        echo "Use a newer compiler, or run: sudo sysctl vm.mmap_rnd_bits=28"
    fi
}

try_python() {
    if ! try python3 -c 'import gzip, json, subprocess, termios, zipfile'; then
        mend BROKEN python "python3 does not run, and the grader needs it ($(last_complaint))."
    elif ! try python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))'; then
        mend BROKEN python "$(first_line_of python3 --version) is too old: the grader needs 3.9."
    else
        say ok python "$(first_line_of python3 --version)"
    fi
}

# This is what `make debug` runs, so it goes to a message with the lab's own commands.
try_debugger() {
    try env PROGRAM=hello AT=1 sh debug/start.sh "$scratch/hello" --
    debugger=$GDB
    if [ "$DEBUGGER" = lldb ] || { [ -z "$DEBUGGER" ] && ! command -v $GDB >/dev/null; }; then
        debugger=$LLDB
    fi
    if grep -q '^#1 main.*add(41)' "$scratch/log"; then
        say ok debugger "$(first_line_of $debugger --version)"
    elif grep -q '^make debug: ' "$scratch/log"; then
        mend missing debugger "It is not installed. Only 'make debug' needs one."
    elif grep -qi python "$scratch/log"; then
        mend missing debugger "$debugger has no Python that works, and the lab's commands need that."
    elif [ "$(uname)" = Darwin ]; then
        mend missing debugger "$debugger cannot stop a program ($(last_complaint))." "Run: sudo DevToolsSecurity -enable"
    else
        mend missing debugger "$debugger cannot stop a program ($(last_complaint))." "Start a container with --cap-add=SYS_PTRACE."
    fi
}

try_check() {
    if compile unit $(pkg-config --cflags --libs check 2>/dev/null) <<END && try "$scratch/unit"; then
#include <check.h>
int main(void) { SRunner *runner = srunner_create(suite_create("")); srunner_free(runner); return 0; }
END
        say ok check "Check $(pkg-config --modversion check)"
    else
        mend missing check "Check, the library for unit tests, is not here. Only write-a-test needs it."
    fi
}

say info system "eight-queens $VERSION on $(uname -srm), with $(first_line_of make --version)"
try_folder
if try_compiler; then
    try_sanitizer
    try_python
    try_debugger
    try_check
else
    try_python
    for tool in sanitizer debugger check; do
        say skipped $tool "It cannot be tried until the compiler works."
    done
fi
exit $status
