#!/bin/sh
# Builds build/editor/program from $FILE: a class, her tests, her own program, or else the lesson.
set -eu

target=build/editor/program
mkdir -p build/editor
rm -f $target

defines() {
    nm build/editor/open.o | grep -Eq " T _?($1)\$"
}

case $FILE in
src/* | "$PWD"/src/*) exec cp build/eight-queens $target ;;
*.c) ;;
*) exec cp build/eight-queens $target ;;
esac

# shellcheck disable=SC2086 # each may hold several words
$CC $CPPFLAGS $CFLAGS -w -c "$FILE" -o build/editor/open.o
if defines 'make_queen|add_tests'; then
    CLASS=$FILE exec build/builder class plain cp {} $target
fi
if defines main && PROGRAM=$FILE build/builder program plain cp {} $target 2>/dev/null; then
    exit
fi
PROGRAM=$(dirname "$FILE") exec build/builder program plain cp {} $target
