#!/bin/sh
# Builds everything for both kinds of Mac, against Apple's headers. Nothing can be run here.
# It needs zig and llvm-nm.
set -eu

fail() {
    echo "$*" >&2
    exit 1
}

# The confinement is for Linux alone, and Check's header is not among Apple's.
others=$(find docs/examples exercises tests/classes grader/known_right.c -name '*.c' -exec grep -L check.h {} +)

for processor in aarch64 x86_64; do
    export CC="zig cc -target $processor-macos -fno-sanitize=undefined"
    sh tests/in-copy.sh $processor-mac CC="$CC" CFLAGS='-O1 -Werror' LDLIBS=tests/mocks/cpu_model.c \
        all grader build/first-board build/all-null build/obj/workbench/class_main.o 2>build/mac.log || fail "$(cat build/mac.log)"
    [ ! -s build/mac.log ] || fail "$(cat build/mac.log)" # as when a file cannot be watched
    (
        cd build/copy-$processor-mac
        for file in $others; do
            # shellcheck disable=SC2086 # several words
            $CC -Werror -Wno-unused -Isrc -Iexercises/"$(basename "$file" .c)" -c "$file" -o build/other.o
        done
        for program in docs/examples/logs.c docs/examples/shop tests/programs/faulty.c tests/mocks/globals.c; do
            said=$(PROGRAM=$program build/builder program watched 2>&1)
            [ "$said" = build/class/program ] || fail "$program: $said"
        done
        grep -q 'watch__call([^;]*memcpy' build/class/copy-0.o.i || fail "memcpy is not watched"
        found=$(PYTHONPATH=grader python3 -B -c '
import pathlib, subprocess, symbols
command = symbols.command_to_list(pathlib.Path("build/class/plain-0.o"))
listing = subprocess.check_output(["llvm-nm", *command[1:]], text=True)
print(symbols.has_a_main(listing), *sorted(symbols.variables_in(listing)))')
        [ "$found" = "True board hidden moves turns" ] || fail "the variables are: $found"
    )
    echo "ok: $processor"
done
