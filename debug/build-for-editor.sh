#!/bin/sh
# Builds what the open $FILE belongs to: a class, its tests, a program, or else the lesson.
# build/editor/program is a link to it, since a Mac keeps the symbols beside the real file.
set -eu

link=build/editor/program
mkdir -p build/editor
rm -f $link

defines() {
    nm build/editor/open.o | grep -Eq " T _?($1)\$"
}

build() {
    if [ ! -f "$source" ] || [ "$folder" = "$(cd src && pwd -P)" ]; then
        echo build/eight-queens
        return
    fi
    # shellcheck disable=SC2086 # each may hold several words
    $CC -Isrc $CPPFLAGS $CFLAGS -w -c "$source" -o build/editor/open.o || return
    if defines 'make_queen|add_tests'; then
        CLASS=$source build/builder class plain
    elif defines main && PROGRAM=$source build/builder program plain >/dev/null 2>&1; then
        PROGRAM=$source build/builder program plain
    elif grep -qw make_queen "$folder"/*.c; then
        CLASS=$folder build/builder class plain
    else
        PROGRAM=$folder build/builder program plain
    fi
}

folder=$(cd "$(dirname "$FILE")" && pwd -P)
case $FILE in
*.c) source=$FILE ;;
*.h) source=${FILE%h}c ;;
*) source=$folder/${folder##*/}.c ;; # an exercise's task, or a hint
esac
program=$(build)
ln -s "../../$program" $link
