# usage: awk -v unit=NAME -f instrument.awk FILE.s FILE.s
#
# Copies the compiler's assembly (made with -O0 -g), with three additions. It changes no data, so
# every vtable and every function pointer is exactly what the source says.
#
#   1. A call through a pointer goes by way of watch_dispatch (dispatch.S).
#   2. Each source line sets a flag when it runs.
#   3. A table, watched_code_NAME, lists the lines and their flags: see Mark in code.h.

# The first reading only finds out what the assembly is for.
NR == FNR {
    if ($0 ~ /%r(sp|ip|di)/ && $1 !~ /^\./) machine = "x86-64"
    if ($0 ~ /[ \t]x[0-9]+, / && $1 !~ /^\./) machine = "arm64"
    if ($0 ~ /^[ \t]*\.section[ \t]+__TEXT/) underscore = "_" # Apple's names begin with one
    next
}
FNR == 1 { private = underscore ? "Lwatch_" : ".Lwatch_" }

# Only the workbench's three entry points leave a class, so its other names can clash with nothing.
unit == "class" && $1 ~ /^\.globa?l$/ && $2 !~ /^_?(make_queen|free_queen|chain_end|main)$/ { next }

machine == "" { print; next }

$1 == ".file" && $2 ~ /^[0-9]+$/ && match($0, /"([^"\\]|\\.)*"( md5 0x[0-9a-f]+)?$/) {
    name = substr($0, RSTART)
    sub(/ md5 0x[0-9a-f]+$/, "", name)
    files[$2] = name
}
$1 == ".loc" && $3 > 0 { file = $2; line = $3; line_begins = 1 }
/^[^. \t#;][^ \t]*:/ && !(underscore && /^[Ll]/) {
    label = substr($1, 1 + length(underscore))
    sub(/:.*/, "", label)
}
$1 == ".cfi_startproc" { functions[++current] = label; print; mark(current); line_begins = 0; next }
$1 == ".cfi_endproc" { mark(0) }

# A label, a directive, or an instruction that has to be its function's first.
$0 !~ /^\t[a-z]/ || $1 ~ /^(endbr64|bti|hint|paci[ab]sp)$/ { print; next }

line_begins { set_flag(mark(current)); line_begins = 0 }
machine == "x86-64" { copy_x86_64() }
machine == "arm64" { copy_arm64() }

function mark(owner) {
    marks++
    print private marks ":"
    rows[marks] = "\t.quad " private marks ", " (owner ? private "name" owner : 0) ", " \
        private "file" (file + 0) "\n\t.long " (line + 0) "\n" private "ran" marks ":\n\t.long 0"
    return marks
}

function set_flag(number,    flag) {
    flag = private "ran" number
    if (machine == "x86-64")
        print "\tmovl $1, " flag "(%rip)"
    else if (underscore)
        print "\tadrp x16, " flag "@PAGE\n\tmov w17, #1\n\tstr w17, [x16, " flag "@PAGEOFF]"
    else
        print "\tadrp x16, " flag "\n\tmov w17, #1\n\tstr w17, [x16, :lo12:" flag "]"
}

# offsets[] says where in a struct each register was last loaded from. When one function fills two
# slots, only that tells which message is being sent.
function copy_x86_64(    target, offset) {
    if ($1 == "movq" && $2 ~ /\(/) offsets[$3] = $2 + 0
    if ($1 !~ /^callq?$/ || $2 !~ /^\*/ || $2 ~ /@/) { print; return }
    target = substr($0, index($0, "*") + 1)
    sub(/[ \t]*#.*/, "", target)
    offset = target ~ /\(/ ? target + 0 : offsets[target] + 0
    print "\tmovq " target ", %r11\n\tmovl $" offset ", %r10d\n\tcall " underscore "watch_dispatch"
}

function copy_arm64(    offset) {
    if ($1 == "ldr") { offset = $4; sub(/^#/, "", offset); offsets[$2] = offset + 0 }
    if ($1 != "blr") { print; return }
    print "\tmov x16, " $2 "\n\tmov x17, #" (offsets[$2 ","] + 0) "\n\tbl " underscore "watch_dispatch"
}

END {
    table = underscore "watched_code_" unit
    print "\t.data\n\t.p2align 3\n\t.globl " table "\n" table ":"
    for (i = 1; i <= marks; i++) print rows[i]
    print "\t.space 32"
    for (i = 1; i <= current; i++) print private "name" i ":\n\t.asciz \"" functions[i] "\""
    if (!(0 in files)) files[0] = "\"\""
    for (i in files) print private "file" i ":\n\t.asciz " files[i]
}
