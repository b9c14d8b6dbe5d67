# shellcheck disable=SC2154 # helpers.bash sets scratch, status, output and stderr
load helpers

@test "a format means the same for every engine" {
    for engine in sentinel null; do
        prints 0 $'..Q.\nQ...\n...Q\n.Q..' queens solve 4 --engine $engine --format grid
        prints 0 "2 4 1 3" queens solve --engine=$engine --format=list 4
        prints 0 "$(eight-queens 4)" queens solve 4 --engine $engine --format budd
    done
    for engine in backtrack bitmask; do
        prints 0 $'.Q..\n...Q\nQ...\n..Q.' queens solve 4 --engine $engine --format grid
        prints 0 "3 1 4 2" queens solve 4 --engine $engine --format list
        prints 0 "$(printf 'column %s row %s\n' 1 3 2 1 3 4 4 2)" \
            queens solve 4 --engine $engine --format budd
    done
}

@test "N=1 has one solution, and 2 and 3 have none" {
    for engine in sentinel null backtrack bitmask; do
        prints 0 "1" queens solve 1 --all --engine $engine --format list
        prints 1 "no solution" queens solve 2 --engine $engine
        prints 1 "no solution" queens solve 3 --all --engine $engine
    done
}

@test "--all and --limit" {
    prints 0 $'..Q.\nQ...\n...Q\n.Q..\n\n.Q..\n...Q\nQ...\n..Q.' queens solve 4 --all --format grid
    prints 0 $'2 4 1 3\n3 1 4 2' queens solve 4 --limit 9 --format list
    [ "$(queens solve --all --format list | wc -l)" -eq 92 ]
    [ "$(queens solve --all --limit 3 --format list | wc -l)" -eq 3 ]
}

@test "the board is plain in a pipe and under NO_COLOR, and chequered on a terminal" {
    prints 0 $'    1\n 1  Q' queens solve 1
    contains "$(LC_ALL=C.UTF-8 NO_COLOR='' on_terminal queens solve 4)" $'137m ♛ '
    contains "$(LC_ALL=C NO_COLOR='' on_terminal queens solve 4)" $'137m Q '
    [ "$(NO_COLOR=1 on_terminal queens solve 4 | tr -d '\r')" = "$(queens solve 4)" ]
}

@test "a closed pipe ends an endless list quietly" {
    prints 0 "Solution 1" bash -o pipefail -c 'queens solve 18 --all | head -1'
}

@test "a bad N is named, with the limit" {
    for size in 0 -1 8x 8.0 ''; do
        refuses "from 1 to 20, not '$size'" queens solve "$size"
    done
    for size in 21 4294967304 99999999999999999999999; do
        refuses "$size is past the sentinel engine's limit of 20; --engine bitmask goes up to 32" \
            queens solve $size
    done
    refuses "limit of 32, and none goes further" queens solve 33 --engine bitmask
}

@test "bad options and commands are named, with the way out" {
    refuses "'--al'; \`queens solve --help\`" queens solve --al
    refuses "unknown command 'slove'; choose solve" queens slove
    refuses "unknown option '--all'" queens --all
    refuses "'json'; choose board, grid, list or budd" queens solve --format json
    refuses "unknown engine 'x'; choose sentinel" queens solve --engine x
    refuses "--engine needs a value" queens solve --engine
    refuses "--all takes no value" queens solve --all=1
    refuses "--limit must be a whole number from 1" queens solve --limit 0
    refuses "'4' and '5'" queens solve 4 5
    refuses "'\\x1B[2J'" queens solve $'\e[2J'
    refuses "usage: queens" queens
}

@test "a full disk is reported, and stops the search" {
    skip_without_full_disk
    for words in 'solve' 'solve 2' 'solve 18 --all' --help --version; do
        refuses "No space left" sh -c "queens $words >/dev/full"
    done
}

@test "--version, and a --help with examples for each command" {
    [[ $(queens --version) =~ ^queens\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
    commands=$(queens --help | sed -n 's/^  queens \([a-z]*\).*/\1/p')
    contains "$commands" solve
    for command in $commands; do
        contains "$(queens "$command" --help)" "Examples:"
    done
}

@test "a long search goes on unwatched, with no solution lost or repeated" {
    [ "$(queens solve 9 --all --format list | sort -u | wc -l)" -eq 352 ]
    [ "$(queens solve 9 --all --format budd | grep -c column)" -eq $((352 * 9)) ]
}
