#!/bin/sh
# usage: with-class.sh plain|watched|checked [COMMAND...]
# Builds the class in $CLASS into a program of its own, then runs the command, in which the word
# PROGRAM stands for that program. With no command, it keeps the program and prints its path.
#   plain    for a debugger
#   watched  the workbench, with the tracer
#   checked  the same under AddressSanitizer, if that works here
# The Makefile passes everything in the environment, so that no file name is read as shell code.
# Each run has its own folder: nothing is ever stale, and two runs cannot meet.
# shellcheck disable=SC2086 # the variables in capitals hold lists of words
set -eu

refuse() {
    printf 'queens: %s\n' "$1" >&2
    exit 2
}

link() {
    $CLASS_LINK -o "$folder/queens" "$folder/class.o" "$@" -lm
}

# usage: link_watched OBJECTS [FLAG...], once the class is compiled to assembly
link_watched() {
    LC_ALL=C awk -v unit=class -f workbench/watch/instrument.awk \
        "$folder/class.in" "$folder/class.in" >"$folder/class.s" &&
        $ASSEMBLE "$folder/class.s" -o "$folder/class.o" &&
        link "$folder/source.o" $CLASS_OBJECTS "$@"
}

# usage: to_assembly [FLAG...]
to_assembly() {
    $CLASS_COMPILE $WATCHABLE -finstrument-functions "$@" -w -x c -S "$CLASS" -o "$folder/class.in"
}

build_plain() {
    link $PLAIN_OBJECTS
}

build_watched() {
    to_assembly && link_watched $WATCHED_OBJECTS
}

build_checked() {
    (to_assembly $SANITIZE && link_watched $CHECKED_OBJECTS $SANITIZE &&
        "$folder/queens" --version) >/dev/null 2>&1 && return
    unchecked=yes
    build_watched
}

# Some shells leave the tilde in CLASS=~/file.c alone.
case $CLASS in
\~/*) CLASS=$HOME/${CLASS#??} ;;
-* | @*) CLASS=./$CLASS ;;
esac
[ -f "$CLASS" ] || refuse "CLASS names '$CLASS', but there is no such file from $(pwd)"

if [ $# -eq 1 ]; then
    folder=build/class
    rm -rf $folder
    mkdir $folder
    set -- "$1" echo PROGRAM
else
    folder=$(mktemp -d build/class.XXXXXX)
    trap 'rm -rf "$folder"' EXIT
    trap 'exit 130' INT TERM HUP QUIT
fi

# The warnings come from a plain build. In a watched one, every function counts as used.
$CLASS_COMPILE $STEPPABLE -x c -c "$CLASS" -o "$folder/class.o" ||
    refuse "'$CLASS' does not compile; start with the compiler's first message above"

unchecked=
if [ "$1" != plain ]; then
    sh workbench/replay/embed.sh student_files "$CLASS" >"$folder/source.c"
    $CLASS_COMPILE -Iworkbench -c "$folder/source.c" -o "$folder/source.o"
fi
"build_$1" || refuse "'$CLASS' does not link; a class defines make_queen, and has no main"
shift

for word in "$@"; do
    shift
    [ "$word" != PROGRAM ] || word=$folder/queens
    set -- "$@" "$word"
done
"$@" || {
    status=$?
    [ -z "$unchecked" ] || [ $status -lt 2 ] ||
        echo "queens: AddressSanitizer does not work here, so memory was not checked" >&2
    exit $status
}
