#!/bin/sh
# Builds the class in $CLASS into a program of its own, then runs the command in the arguments,
# in which the word PROGRAM stands for that program.
# The Makefile passes everything in the environment, so that no file name is read as shell code.
# Each run has its own folder: nothing is ever stale, and two runs cannot meet.
set -eu

refuse() {
    printf 'queens: %s\n' "$1" >&2
    exit 2
}

# Some shells leave the tilde in CLASS=~/file.c alone.
case $CLASS in
\~/*) CLASS=$HOME/${CLASS#??} ;;
-*) CLASS=./$CLASS ;;
esac
[ -f "$CLASS" ] || refuse "CLASS names '$CLASS', but there is no such file from $(pwd)"

folder=$(mktemp -d build/class.XXXXXX)
trap 'rm -rf "$folder"' EXIT
trap 'exit 130' INT TERM HUP

# shellcheck disable=SC2086 # these variables hold lists of words
{
    $CLASS_COMPILE -x c -c "$CLASS" -o "$folder/class.o" ||
        refuse "'$CLASS' does not compile; start with the compiler's first message above"
    sh workbench/replay/embed.sh student_files "$CLASS" >"$folder/source.c"
    $CLASS_COMPILE -Iworkbench -c "$folder/source.c" -o "$folder/source.o"
    $CLASS_LINK -o "$folder/queens" "$folder/class.o" "$folder/source.o" $CLASS_OBJECTS -lm ||
        refuse "'$CLASS' does not link; a class defines make_queen, and has no main"
}
for word in "$@"; do
    shift
    [ "$word" != PROGRAM ] || word=$folder/queens
    set -- "$@" "$word"
done
"$@"
