# shellcheck disable=SC2154 # helpers.bash sets scratch, status, output and stderr
load ../cli/helpers

builds_and_installs() {
    stage="$scratch/a stage"
    make -s -j4 -C "$1" install DESTDIR="$stage" "$2=/opt/my queens"
    (cd / && prints 0 "2 4 1 3" "$stage/opt/my queens/bin/queens" solve 4 --format list)
    (cd / && prints 0 "column 1 row 1" "$stage/opt/my queens/bin/eight-queens" 1)
    [ -s "$stage/opt/my queens/share/man/man1/queens.1" ]
    (cd "$1" && prints 0 a1 make -s run N=1 CLASS=docs/examples/chess_queen.c ARGS=--format=budd)
    make -s -C "$1" uninstall DESTDIR="$stage" "$2=/opt/my queens"
    [ -z "$(find "$stage" -type f)" ]
}

@test "a clone in a path with a space builds, installs and stays clean" {
    git rev-parse HEAD >/dev/null || skip "not a git checkout"
    git clone -q "file://$PWD" "$scratch/my clone"
    builds_and_installs "$scratch/my clone" PREFIX
    [ -z "$(git -C "$scratch/my clone" status --porcelain)" ]
}

@test "two makes at once in a fresh tree both work" {
    tar -xzf "$(make -s dist)" -C "$scratch" --strip-components 1
    cd "$scratch"
    make -s -j2 CFLAGS=-O0 >first 2>&1 &
    prints 0 "2 4 1 3" make -s -j2 run CFLAGS=-O0 N=4 ARGS=--format=list
    wait $!
    [ ! -s first ]
    prints 0 92 build/queens count
    [ -z "$(find build -name '*.new*')" ]
}

@test "each target of the course builds only what it needs" {
    tar -xzf "$(make -s dist)" -C "$scratch" --strip-components 1
    board=$(queens solve)
    cd "$scratch"
    prints 0 "$board" make -s run
    [ ! -e build/builder ]
    for target in trace replay debug grade "run ARGS=--all" "run CLASS=docs/examples/chess_queen.c"; do
        # shellcheck disable=SC2086 # a target and its setting
        make -n $target >commands
        grep -q -e ' -c ' -e debug/start.sh commands
        [ "$(grep -c extras commands)" = 0 ]
    done
}

@test "a clone by Git for Windows builds, runs a class and grades" {
    git rev-parse HEAD >/dev/null || skip "not a git checkout"
    git -c core.autocrlf=true clone -q "file://$PWD" "$scratch/clone"
    cd "$scratch/clone"
    prints 0 a1 make -s -j4 run N=1 CLASS=docs/examples/chess_queen.c ARGS=--format=budd
    contains "$(make -s grade CLASS=exercises/solutions/rook.c)" PASS
}

@test "the slides become numbered decks with pictures and notes, and no line of code wraps" {
    command -v pandoc >/dev/null || skip "needs pandoc"
    parts=$(unzip -l "$(make -s slides)")
    contains "$parts" notesSlide
    for deck in slides slides-2 slides-3; do
        contains "$(unzip -p "build/$deck.pptx" ppt/slides/slide2.xml)" 'type="slidenum"'
        [ "$(unzip -l "build/$deck.pptx" | grep -c 'media/.*png')" -ge 3 ]
    done
    notes=$(unzip -p build/slides-2.pptx 'ppt/notesSlides/*.xml' | sed 's/<a:br[^>]*>\|<\/a:p>/\n/g; s/<[^>]*>//g')
    grep -qx '. make run CLASS=docs/examples/chess_queen.c N=4 ARGS=&#39;--format budd&#39;' <<<"$notes"
    CHROMIUM=none make -s slides 2>/dev/null
    contains "$(unzip -p build/slides.pptx 'ppt/slides/*.xml')" 'build/replay.html#143'
    # shellcheck disable=SC2016 # a Markdown fence
    printf '## Long\n\n```c\nint %080d;\n```\n' 0 >"$scratch/long.md"
    run python3 -B tools/slides/deck.py "$scratch/long.md" "$scratch/long.pptx"
    contains "$output" "slide 1 of $scratch/long.md does not fit"
}

@test "the tarball holds every file, and builds and installs" {
    tarball=$(make -s dist)
    mkdir "$scratch/my copy"
    tar -xzf "$tarball" -C "$scratch/my copy" --strip-components 1
    for file in $(git ls-files); do
        cmp "$file" "$scratch/my copy/$file"
    done
    builds_and_installs "$scratch/my copy" prefix
}

@test "setup names the packages on an unknown system" {
    refuses "pkg-config, bats" env PATH=/nowhere /bin/sh tools/setup.sh
}

@test "make help lists every target, in three groups" {
    [ "$(make -s help | grep -v '^ ' | xargs)" = "Learning Teaching Developing" ]
    described=$(cat Makefile ./*/*.mk {grader,extras,tools}/*/*.mk | grep -c '^[a-z-]*:.*## ')
    [ "$(make -s help | grep -c '^  make ')" = "$described" ]
}

@test "a read-only folder says to copy it, and the copy works" {
    as_student=()
    [ "$(id -u)" != 0 ] || as_student=(setpriv --reuid 65534 --regid 65534 --clear-groups)
    mkdir "$scratch/course" "$scratch/home"
    tar -xzf "$(make -s dist)" -C "$scratch/course" --strip-components 1
    cd "$scratch/course"
    make -s run >/dev/null
    chmod a+rwx "$scratch" "$scratch/home"
    chmod -R a+rX,a-w .
    contains "$("${as_student[@]}" make -s run N=1)" Q
    for target in grade trace replay debug "run CLASS=docs/examples/chess_queen.c" "reset EX=rook"; do
        # shellcheck disable=SC2086 # a target and its setting
        refuses "Work in a copy of your own" "${as_student[@]}" make -s $target
    done
    advice=${stderr#*your own: }
    contains "$("${as_student[@]}" env HOME="$scratch/home" sh -c "${advice%.  Stop.} && make -s run N=1")" Q
    chmod -R u+w .
}
