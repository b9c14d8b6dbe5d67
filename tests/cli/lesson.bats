# shellcheck disable=SC2154 # helpers.bash sets scratch, status, output and stderr
load helpers

@test "eight-queens prints Budd's first solution, in both variants" {
    expected=$(printf 'column %s row %s\n' 1 1 2 5 3 8 4 6 5 3 6 7 7 2 8 4)
    prints 0 "$expected" eight-queens
    prints 0 "$expected" eight-queens 8 --null
    prints 0 "column 1 row 1" eight-queens --null 1
}

@test "eight-queens has no solution for 2 and 3" {
    prints 1 "no solution" eight-queens 2
    prints 1 "no solution" eight-queens --null 3
}

@test "eight-queens names a bad N and the limit" {
    for size in 0 -1 8x 8.0 '' ' 8' 21 4294967304 99999999999999999999; do
        refuses "from 1 to 20, not '$size'" eight-queens "$size"
    done
    refuses "bitmask" eight-queens 21
    refuses "'--nul'" eight-queens --nul
    refuses "'5'" eight-queens 4 5
}

@test "eight-queens --help is two lines" {
    [ "$(eight-queens --help | wc -l)" -eq 2 ]
}

@test "eight-queens reports a full disk" {
    skip_without_full_disk
    for word in 8 2 --help; do
        refuses "No space left" sh -c "eight-queens $word >/dev/full"
    done
}

@test "N=20 fits in 1 MiB of stack" {
    skip_if_sanitized
    ulimit -s 1024
    expected=$(queens solve 20 --format budd)
    contains "$expected" "column 20 row 11"
    prints 0 "$expected" eight-queens 20
    prints 0 "$expected" eight-queens 20 --null
}

@test "cc src/*.c alone builds the lesson" {
    cc src/*.c -o "$scratch/lesson"
    prints 0 "$(eight-queens)" "$scratch/lesson"
}

@test "make diff shows four guards and nothing else" {
    [ "$(make -s diff | grep -c '^@@')" -eq 4 ]
    [ "$(make -s diff | grep -c '^- .*neighbor [!=]= NULL')" -eq 4 ]
    unguarded=$(sed -e 1d -e 's/NullPtrQueen/Queen/g' -e 's/self->neighbor [!=]= NULL [&|][&|]//' \
        -e '/if (self->neighbor != NULL)$/d' src/queen_null.c | tr -d ' \n')
    [ "$unguarded" = "$(sed 1d src/queen.c | tr -d ' \n')" ]
}
