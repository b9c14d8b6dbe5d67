# shellcheck disable=SC2154 # helpers.bash sets scratch, status, output and stderr
load ../cli/helpers

@test "count prints the bare number, and 0 is a success" {
    for engine in fast sentinel null backtrack bitmask; do
        prints 0 92 queens count --engine $engine
        prints 0 12 queens count --engine $engine --unique --threads 1
        prints 0 0 queens count 3 --engine $engine
    done
}

@test "count refuses what it cannot do" {
    refuses "28 is past the fast engine's limit of 27" queens count 28
    refuses "--engine fast goes up to 27" queens count 21 --engine null
    refuses "from 1 to 256, not '0'" queens count --threads 0
    refuses "avx512, avx2 or portable" queens count --kernel sse
    refuses "for the fast engine" queens count --engine bitmask --shard 1/2
    refuses "cannot be used with --shard" queens count --unique --shard 1/2
    refuses "only counts" queens solve --engine fast
    for shard in 0/4 5/4 4 1/ /4 1/2/3 -1/4 1/0 1/1000000001 ''; do
        refuses "not '$shard'" queens count --shard "$shard"
    done
}

# Parts made on different machines, or by different releases, must fit together.
@test "the shards never change" {
    prints 0 2412 queens count 12 --shard 2/5 --kernel portable --threads 3
    prints 0 2412 queens count 12 --shard 2/5 --threads 1
    prints 0 5429616 queens count 19 --shard 7/1000
    prints 0 190728 queens count 23 --shard 78/100000000
}

@test "a thread needs less stack than a Mac gives it" {
    skip_if_sanitized
    ulimit -s 256
    prints 0 2279184 queens count 15 --threads 1
}

@test "a terminal sees progress, and Ctrl-C prints no count" {
    python3 - <<'PYTHON'
import os, pty, signal
signal.alarm(120)
os.environ["TERM"] = "xterm"
child, terminal = pty.fork()
if child == 0:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execvp("queens", ["queens", "count", "22"])
seen = b""
while b" left" not in seen:
    seen += os.read(terminal, 100)
os.write(terminal, b"\x03")
assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGINT
try:
    seen += os.read(terminal, 1000)
except OSError:
    pass
assert b"% done, about" in seen and b"\n" not in seen, seen
PYTHON
}

@test "add-shards adds exactly, and notices a part that is missing or cut off" {
    parts=$scratch
    echo 234907967154122527 >"$parts/1"
    echo 1 >"$parts/2"
    prints 0 234907967154122528 tools/add-shards.sh "$parts" 2
    refuses "part 3 of 3 is missing" tools/add-shards.sh "$parts" 3
    refuses "more than 1 parts" tools/add-shards.sh "$parts" 1
    printf 12 >"$parts/2"
    refuses "part 2 of 2" tools/add-shards.sh "$parts" 2
}

@test "the documented recipe for GNU parallel counts, and resumes" {
    parallel --version 2>/dev/null | grep -q GNU || skip "needs GNU parallel"
    recipe=$(sed -n '/^N=20 K=100$/,/^```/p' docs/extras/counting.md | sed '1d;$d')
    recipe=${recipe//build\/shards/$scratch}
    N=11 K=5 prints 0 2680 sh -c "$recipe"
    rm "$scratch/11-5/5"
    N=11 K=5 refuses "part 5 of 5 is missing" sh -c "$recipe"
    grep -v '^5' "$scratch/11-5.log" >"$scratch/unfinished"
    mv "$scratch/unfinished" "$scratch/11-5.log"
    N=11 K=5 prints 0 2680 sh -c "$recipe"
}

@test "queens finds queens-count through a link, and says where to get it if it is missing" {
    mkdir "$scratch/linked" "$scratch/alone"
    ln -s "$PWD/build/queens" "$scratch/linked"
    cp build/queens "$scratch/alone"
    prints 0 92 env PATH="$scratch/linked" queens count
    refuses "ask your instructor" env PATH="$scratch/alone" queens count
}
