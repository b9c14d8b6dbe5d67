# shellcheck disable=SC2154 # helpers.bash sets scratch, status, output and stderr
load helpers

@test "a setting that would be ignored is refused, with the nearest" {
    refuses "no setting n=. Did you mean N=?" make -s run n=6
    refuses "Did you mean CLASS=?" make -s run CLAS=mine.c
    refuses "Did you mean CLASS=?" make -s debug CLSAS=mine.c
    refuses "Did you mean PROGRAM=?" make -s trace program=mine.c
    refuses "Did you mean SUBMISSIONS=?" make -s grade SUBMISSION=class.zip
    refuses "takes N=, ARGS=" make -s run SIZE=6
    refuses "Did you mean EX=?" make -s grade EXERCISE=rook
    refuses "type EX=rook" make -s grade rook
    refuses "type N=6" make -s run 6
    refuses "does not use EX=" make -s run EX=rook
    refuses "does not use CLASS=" make -s watch CLASS=mine.c
    refuses "does not use AT=" make -s replay AT=3
}

@test "make's own variables and a packager's pass, as does a setting for any one of the targets" {
    make -n install DESTDIR=/a prefix=/b libdir=/c INSTALL=install STRIP=true SHELL=/bin/sh V=1 >/dev/null
    make -n diff run N=4 EX= >/dev/null
}

@test "a program's flags rebuild none of the tools" {
    before=$(ls -i build/workbench build/settings)
    echo 'int main(void) { return STATUS; }' >"$scratch/main.c"
    make -s run PROGRAM="$scratch/main.c" CPPFLAGS=-DSTATUS=0 CFLAGS=-O1 LDLIBS=-lm
    [ "$(ls -i build/workbench build/settings)" = "$before" ]
}

@test "a file that is saved as UTF-16 gets one line" {
    iconv -t UTF-16 exercises/solutions/rook.c >"$scratch/wide.c"
    iconv -t UTF-16LE src/queen.h >"$scratch/wide.h"
    echo '#include "wide.h"' >"$scratch/main.c"
    refuses "wide.c' is saved as UTF-16" make -s run CLASS="$scratch/wide.c"
    [ "$(grep -vc '^make' <<<"$stderr")" = 1 ]
    refuses "wide.h' is saved as UTF-16" queens trace "$scratch/main.c"
    [ "$(wc -l <<<"$stderr")" -eq 1 ]
}

@test "make doctor tries each tool, even with no compiler" {
    contains "$(make -s doctor CFLAGS= | tr -s ' ')" "ok python"
    capture make -s doctor CC=no-such-compiler
    [ "$status" = 2 ]
    contains "$output" "no-such-compiler cannot build and run a program"
    contains "$output" "Python 3"
}
