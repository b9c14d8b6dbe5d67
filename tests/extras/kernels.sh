#!/bin/sh
# The counter where an ordinary build cannot reach: emulated AVX-512, TSan, and another processor.
set -eu

expect() {
    wanted=$1
    shift
    got=$("$@")
    [ "$got" = "$wanted" ] || {
        echo "$*: expected $wanted, got $got" >&2
        exit 1
    }
    echo "ok: $*"
}

CK_RUN_CASE=counter sh tests/in-copy.sh simde CPPFLAGS=-DEMULATE_AVX512 CFLAGS='-O2 -Wno-psabi' \
    all test-unit
expect 2279184 build/copy-simde/build/queens count 15 --kernel avx512
expect 365596 env LACKING=avx512vbmi2 build/copy-simde/build/queens count 14 --kernel avx512

# TSan cannot start where the kernel spreads addresses very widely, so turn that off.
sh tests/in-copy.sh tsan CC=clang CFLAGS='-O1 -g -fsanitize=thread' build/queens
for threads in 2 9; do
    expect 73712 setarch -R build/copy-tsan/build/queens count 13 --threads $threads
done

sh tests/in-copy.sh aarch64 CC=aarch64-linux-gnu-gcc CFLAGS='-O2 -Werror' LDFLAGS=-static
arm="qemu-aarch64 build/copy-aarch64/build/queens-count"
for size in 1 2 3 4 5 6 7 8 9 10 11 12 13 14; do
    # shellcheck disable=SC2086 # two words
    expect "$(build/queens count $size --engine bitmask)" $arm $size
done
# shellcheck disable=SC2086
expect "$(build/queens count 19 --shard 5/2000)" $arm 19 --shard 5/2000
# shellcheck disable=SC2086
expect 2 sh -c "$arm --kernel avx2 2>/dev/null; echo \$?"

if [ "$(uname -m)" = x86_64 ]; then
    expect 14200 qemu-x86_64 -cpu qemu64 build/queens-count 12
fi
