load helpers

faulty() {
    FAULT=$1 make -s run CLASS=tests/classes/faulty.c "${@:2}"
}

@test "a class is heard, and a later make run is back to queens" {
    prints 0 $'a2\nb4\nc1\nd3' make -s run CLASS=docs/examples/chess_queen.c N=4 ARGS='--format budd'
    prints 0 "$(eight-queens 4)" make -s run N=4 ARGS='--format budd'
}

@test "a class may lie anywhere, under any name, and is never stale" {
    file="$BATS_TEST_TMPDIR/it's \$HOME \"my\" \`class\`; #1 %.c"
    cp docs/examples/chess_queen.c "$file"
    prints 0 "a1" make -s run CLASS="$file" N=1 ARGS='--format budd'
    cp -p docs/examples/bossy_queen.c "$file"
    prints 0 "column 1 row 1" make -s run CLASS="$file" N=1 ARGS='--format budd'
}

@test "an empty slot is named" {
    for slot in findSolution advance canAttack print; do
        refuses "Q1 cannot answer $slot: that slot of Faulty's vtable is empty" faulty no-$slot
    done
    refuses "name slot" faulty no-name
}

@test "other first mistakes get a sentence" {
    refuses "make_queen returned NULL for column 1" faulty returns-null
    refuses "Q1 has no vtable" faulty no-vtable
    refuses "runaway recursion" faulty asks-herself
    refuses "Q2 ended in row 3, off the board" faulty walks-off N=2
}

@test "a NULL neighbor gets a sentence" {
    skip_if_sanitized
    refuses "followed a NULL pointer" faulty no-neighbor
}

@test "a file that is missing, broken or no class is refused" {
    refuses "no such file" make -s run CLASS=nowhere.c
    refuses "does not compile" make -s run CLASS=LICENSE
    refuses "defines make_queen" make -s run CLASS=src/main.c
}

@test "a class cannot be joined with another engine" {
    refuses "cannot use --engine null" faulty none ARGS='--engine null'
}
