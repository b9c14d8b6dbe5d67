# usage: awk -v list=NAME -f embed.awk FILE...
# Writes C that defines the Embedded list NAME, with the name and the text of each file.

function quoted(text) {
    gsub(/[\\"?]/, "\\\\&", text)
    gsub(/\r/, "\\r", text)
    return "\"" text "\""
}

BEGIN {
    print "#include \"base/tools/embedded.h\""
    print "const Embedded " list "[] = {"
}

FNR == 1 { print (NR > 1 ? "}, {" : "{") quoted(FILENAME) "," }
{ print quoted($0) " \"\\n\"" }
END { print "}, {0, 0}};" }
