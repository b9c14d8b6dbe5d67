# shellcheck disable=SC2154 # helpers.bash sets scratch, status, output and stderr
load helpers

faulty() {
    FAULT=$1 make -s run CLASS=tests/classes/faulty.c "${@:2}"
}

@test "a class is heard, and a later make run is back to queens" {
    prints 0 $'a2\nb4\nc1\nd3' make -s run CLASS=docs/examples/chess_queen.c N=4 ARGS='--format budd'
    prints 0 "$(eight-queens 4)" make -s run N=4 ARGS='--format budd'
}

@test "a class may lie anywhere, under any name, and is never stale" {
    file="$scratch/it's \$HOME \"my\" \`class\`; #1 %.c"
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

@test "run explains a runaway as trace does" {
    refuses "Q2 keeps sending advance to herself in Queen_findSolution" faulty stands-still
    refuses "stopped runaway recursion" faulty goes-round N=3
}

@test "a sound search may nest very deeply" {
    prints 2 "no solution" bash -c 'make -s run CLASS=tests/classes/deep.c N=8 2>/dev/null'
}

@test "a crash gets a sentence and its line" {
    skip_if_sanitized
    refuses "followed a NULL pointer in Queen_findSolution, at queen.c:8" faulty no-neighbor
    refuses "a write to a const vtable" faulty writes-const
}

@test "a memory fault fails the run, and a leak does not" {
    skip_without_sanitizer
    refuses "the block is too small: 32 bytes are allocated in make_queen" faulty overflows
    capture faulty leaks N=4 ARGS='--format list'
    [ "$status $output" = "0 2 4 1 3" ]
    contains "$stderr" "a leak: the blocks allocated in make_queen"
}

@test "without the sanitizer a class still runs" {
    prints 0 a1 make -s run CLASS=docs/examples/chess_queen.c N=1 ARGS=--format=budd SANITIZE=-fnone
    refuses "memory was not checked" faulty returns-null SANITIZE=-fnone
}

@test "chain_end gives the chain its end" {
    prints 0 $'wall\ncolumn 1 row 2\ncolumn 2 row 4\ncolumn 3 row 1\ncolumn 4 row 3' \
        make -s run CLASS=tests/classes/own_end.c N=4 ARGS=--format=budd
}

@test "make class leaves a plain program" {
    program=$(make -s class CLASS=docs/examples/chess_queen.c)
    prints 0 $'a2\nb4\nc1\nd3' "$program" 4
}

@test "a file that is missing, broken or no class is refused" {
    refuses "no such file" make -s run CLASS=nowhere.c
    refuses "does not compile" make -s run CLASS=LICENSE
    refuses "defines make_queen" make -s run CLASS=src/main.c
}

@test "a class may be several files or a folder, with any names for its helpers" {
    mkdir "$scratch/my class"
    cp tests/classes/in_parts/* "$scratch/my class"
    prints 0 "1 2 3 4" make -s run CLASS="$scratch/my class" N=4 ARGS=--format=list
    program=$(make -s class CLASS="$scratch/my class/rook.c $scratch/my class/factory.c")
    prints 0 "solutions: 24" "$program" 4 --all
}

@test "a class that defines one of the lesson's functions is told how to override" {
    sed 's/static bool Rook_/bool Queen_/; s/Rook_canAttack/Queen_canAttack/' \
        exercises/solutions/rook.c >"$scratch/rook.c"
    for target in run class; do
        refuses "defines Queen_canAttack, which is the lesson's own function. To override it" \
            make -s $target CLASS="$scratch/rook.c"
    done
}

@test "a class that calls exit gets a page up to there" {
    FAULT=exits capture make -s replay CLASS=tests/classes/faulty.c ARGS="-o $scratch/page.html"
    [ "$status" -eq 0 ]
    contains "$stderr" "message #10, your class called exit(0) in Faulty_canAttack, at faulty.c:20"
    contains "$(cat "$scratch/page.html")" "your class called exit(0)"
}

@test "a class cannot be joined with another engine" {
    refuses "cannot use --engine null" faulty none ARGS='--engine null'
    refuses "define chain_end" faulty none ARGS=--null
    refuses "cannot be used with --engine bitmask" queens solve --null --engine bitmask
    prints 0 "2 4 1 3" make -s run N=4 ARGS='--null --format list'
}
