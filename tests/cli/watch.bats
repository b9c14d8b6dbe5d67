# shellcheck disable=SC2154 # helpers.bash sets scratch, status, output and stderr
load helpers

stops() {
    FAULT=$1 capture make -s trace CLASS=tests/classes/faulty.c
    [ "$status" -eq 2 ]
    contains "$stderr" "$2"
}

@test "trace names the object and the message when a class goes wrong" {
    stops asks-herself "Q1 keeps sending canAttack to herself"
    stops calls-herself "while Q1 was answering canAttack, message #4, your class was stopped in runaway recursion"
    stops calls-herself "calls itself without end, in Faulty_canAttack"
    stops goes-round "stopped runaway recursion"
    stops stands-still "stopped an endless loop"
    stops writes-const "as a write to a const vtable or to a string does, in Faulty_canAttack, at faulty.c:22"
    stops no-advance "Q1 cannot answer advance"
}

@test "trace and compare refuse what they cannot do" {
    refuses "bitmask engine cannot be traced" queens trace --engine bitmask
    refuses "unknown selector 'first'" queens trace --only advance,first
    refuses "unknown selector ''" queens trace --only advance,
    refuses "sends none" queens trace --engine backtrack --only advance
    refuses "lanes or jsonl" queens trace --format grid
    refuses "from 1 to 20, not '21'" queens compare 21
}

@test "trace ends quietly on a closed pipe, and loudly on a full disk" {
    for options in '--format lanes' '--format jsonl' '--engine backtrack'; do
        prints 0 "" bash -o pipefail -c "queens trace 18 --all $options | head -1 >/dev/null"
        skip_without_full_disk
        refuses "No space left" sh -c "queens trace 18 --all $options >/dev/full"
    done
}

@test "a replay of N=8 is under 1 MB, and the same in a file as in a pipe" {
    prints 0 "" queens replay 8 -o "$scratch/page.html"
    queens replay 8 | cmp - "$scratch/page.html"
    [ "$(wc -c <"$scratch/page.html")" -lt 1000000 ]
}

@test "a replay that fails leaves the old file, and no new one" {
    mkdir "$scratch/pages" && cd "$scratch/pages"
    echo precious >old.html
    refuses "more than 500,000 messages" queens replay 20 --all -o old.html
    refuses "more than 500,000 messages" queens replay 9 --all -o new.html
    refuses "cannot write 'old.html'" sh -c 'trap "" XFSZ; ulimit -f 8; queens replay -o old.html'
    refuses "cannot write 'no/page.html'" queens replay -o no/page.html
    [ "$(ls)" = old.html ]
    [ "$(cat old.html)" = precious ]
}

@test "a replay never replaces an input, or any file that is not a page" {
    mkdir "$scratch/inputs" && cd "$scratch/inputs"
    printf '#include "part.inc"\nint main(void) { return 0; }\n' | tee U.C >main.html
    echo '/* precious */' | tee part.inc >data.html
    ln -s part.inc link.html
    before=$(cat ./*)
    refuses "is a C file" queens replay ./main.html -o new.C
    refuses "one of the inputs" queens replay U.C -o U.C
    refuses "one of the inputs" queens replay ./main.html -o main.html
    refuses "one of the inputs" queens replay ./main.html -o data.html -- data.html
    refuses "not a web page" queens replay ./main.html -o part.inc
    refuses "not a web page" queens replay ./main.html -o link.html
    [ "$(cat ./*)" = "$before" ]
    queens replay -o page
    prints 0 "" queens replay -o page
}

@test "a replay goes through a link, and never onto a terminal" {
    cd "$scratch"
    touch real.html && ln -s real.html link.html
    queens replay -o link.html
    [ -L link.html ]
    [ -s real.html ]
    contains "$(on_terminal queens replay)" "add -o replay.html"
    refuses "queens trace --engine backtrack" queens replay --engine backtrack
}

@test "compare does not depend on the size of the stack" {
    ulimit -s 1024
    contains "$(queens compare 16)" "It is the same search"
}
