#!/bin/sh
# usage: embed.sh LIST FILE...
# Writes C that defines the Embedded list LIST. Names and contents both go in as numbers.
set -eu

# usage: array NAME <bytes
array() {
    echo "static const unsigned char $1[] = {"
    od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
}

list=$1
shift
echo '#include "base/tools/embedded.h"'
count=0
entries=
for file in "$@"; do
    count=$((count + 1))
    printf '%s' "$file" | array "name$count"
    array "text$count" <"$file"
    entries="$entries{(const char *)name$count, (const char *)text$count, sizeof text$count - 1}, "
done
echo "const Embedded ${list}[] = {$entries{NULL, NULL, 0}};"
