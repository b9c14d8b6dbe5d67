# These tests keep to bats 1.2, which is what Ubuntu 22.04 has.

setup() {
    cd "$BATS_TEST_DIRNAME/../.." || return
    PATH=$PWD/build:$PATH
    scratch=$(mktemp -d)
}

teardown() {
    rm -rf "$scratch"
}

# capture COMMAND...: sets status, output and stderr
capture() {
    status=0
    output=$("$@" 2>"$scratch.stderr") || status=$?
    stderr=$(cat "$scratch.stderr")
    rm "$scratch.stderr"
}

# contains TEXT PART
contains() {
    [[ $1 == *"$2"* ]] || {
        printf 'expected to find: %s\nin: %s\n' "$2" "$1"
        return 1
    }
}

# prints STATUS OUTPUT COMMAND...
prints() {
    capture "${@:3}"
    if [ "$status" -ne "$1" ] || [ "$output" != "$2" ] || [ -n "$stderr" ]; then
        printf '%s\nexited %s with:\n%s\n%s\n' "${*:3}" "$status" "$output" "$stderr"
        return 1
    fi
}

# refuses PART COMMAND...: exits 2, with PART on stderr and nothing on stdout
refuses() {
    capture "${@:2}"
    contains "$stderr" "$1" && [ "$status" -eq 2 ] && [ -z "$output" ]
}

# Runs a command with a terminal for its output.
on_terminal() {
    TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$@" </dev/null
}

skip_if_sanitized() {
    [[ ${CFLAGS-} != *-fsanitize* ]] || skip "the sanitizers change the use of memory"
}

skip_without_full_disk() {
    [ -c /dev/full ] || skip "this system has no /dev/full"
}

skip_without_sanitizer() {
    if ! echo 'int main(void) { return 0; }' |
        ${CC:-cc} -fsanitize=address -x c - -o "$scratch/probe" ||
        ! "$scratch/probe"; then
        skip "AddressSanitizer does not work here"
    fi
}
