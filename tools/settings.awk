# usage: awk -f settings.awk TARGET... : SETTING... : EMPTY-SETTING...
# Prints why the first setting that would be ignored is refused, or prints nothing.

function uses(targets, settings,    names, count, i) {
    count = split(targets, names)
    for (i = 1; i <= count; i++)
        used_by[names[i]] = used_by[names[i]] " " settings " "
    ours = ours " " settings " "
}

function has(list, name) {
    return index(list, " " name " ") > 0
}

function least(a, b) {
    return a < b ? a : b
}

# How many letters must be added, dropped, changed or swapped.
function distance(a, b,    i, j, d) {
    for (i = 0; i <= length(a); i++) {
        for (j = 0; j <= length(b); j++) {
            d[i, j] = i + j
            if (i > 0 && j > 0)
                d[i, j] = least(least(d[i - 1, j], d[i, j - 1]) + 1,
                                d[i - 1, j - 1] + (substr(a, i, 1) != substr(b, j, 1)))
            if (i > 1 && j > 1 && substr(a, i - 1, 2) == substr(b, j, 1) substr(b, j - 1, 1))
                d[i, j] = least(d[i, j], d[i - 2, j - 2] + 1)
        }
    }
    return d[length(a), length(b)]
}

# "" if none is near. SUBMISSION is near SUBMISSIONS, and SIZE is near nothing.
function nearest(name, list,    names, count, i, best, found) {
    best = 1 + int(length(name) / 3)
    count = split(list, names)
    for (i = 1; i <= count; i++) {
        if (distance(toupper(name), names[i]) < best) {
            best = distance(toupper(name), names[i])
            found = names[i]
        }
    }
    return found
}

function refuse(name,    near, takes) {
    takes = allowed
    gsub(/ (QUEENS|SANITIZE) /, " ", takes)
    gsub(/^ +| +$/, "", takes)
    gsub(/ +/, "=, ", takes)
    near = has(ours, name) ? "" : nearest(name, allowed " " FOR_BUILDING)
    if (has(ours, name))
        printf "`make%s` does not use %s=.", goals, name
    else
        printf "There is no setting %s=.", name
    if (toupper(name) == "EXERCISE" && has(allowed, "EX"))
        near = "EX"
    if (near != "") {
        printf " Did you mean %s=? Nothing was run", near
        exit
    }
    if (!has(ours, name) && nearest(name, ours) != "")
        printf " There is %s=, but that is for another target.", nearest(name, ours)
    printf " `make%s` takes %s", goals, takes != "" ? takes "=" : "only the compiler's settings"
    exit
}

BEGIN {
    FOR_BUILDING = "CC CFLAGS CPPFLAGS LDFLAGS LDLIBS CC_FOR_BUILD PREFIX DESTDIR VERSION PORT V"
    FOR_MAKE = "^(\\.?SHELL.*|MAKE.*|GNUMAKEFLAGS|VPATH|\\..*)$"
    FOR_PACKAGERS = "^(CXX|CPP|AR|AS|LD|NM|RANLIB|STRIP|OBJCOPY|OBJDUMP|LIBS|(CXX|AR|AS)FLAGS|" \
        "INSTALL.*|PKG_CONFIG.*|CROSS_COMPILE|.*_FOR_BUILD|AM_.*|VERBOSE|SOURCE_DATE_EPOCH|" \
        "(exec_)?prefix|[a-z]+dir|(BIN|LIB|MAN|DATA|DOC)DIR)$"
    FOR_PROGRAMS = "^(PATH|HOME|TMPDIR|TERM|NO_COLOR|LANG|LC_.*|ASAN_OPTIONS|CK_.*)$"

    uses("all diff clean help setup install uninstall dist slides lint grader", "")
    uses("run trace replay debug", "N ARGS CLASS PROGRAM")
    uses("run trace replay", "QUEENS")
    uses("run grade watch doctor", "SANITIZE")
    uses("debug", "AT")
    uses("debug doctor", "DEBUGGER GDB LLDB")
    uses("debuggable", "FILE")
    uses("grade watch reset handout gradescope site", "EX EXERCISES")
    uses("serve", "SITE_PORT")
    uses("grade class", "CLASS")
    uses("grade", "SUBMISSIONS CSV FEEDBACK GRADEBOOK ASSIGNMENT OVERRIDES UNCONFINED")
    uses("grade gradescope", "POINTS CREDIT")
    uses("bench", "RELEASE BEFORE")
    uses("test check test-cli", "BATS")
    uses("test-browser test-site", "BROWSERS")
    uses("test-fuzz", "FUZZ_RUNS")
    uses("test-debuggers", "GDB LLDB")

    # A target that is not listed may be a file, or a mistake that make will name.
    for (at = 1; ARGV[at] != ":"; at++) {
        goals = goals " " ARGV[at]
        allowed = allowed (ARGV[at] in used_by ? used_by[ARGV[at]] : ours)
    }
    for (at++; at < ARGC; at++) {
        name = ARGV[at]
        if (name == ":")
            is_empty = 1
        else if (!has(is_empty ? ours : allowed, name) && !has(" " FOR_BUILDING " ", name) &&
                 name !~ FOR_MAKE && name !~ FOR_PACKAGERS && name !~ FOR_PROGRAMS)
            refuse(name)
    }
}
