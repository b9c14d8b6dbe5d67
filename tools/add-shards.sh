#!/usr/bin/env bash
# usage: add-shards.sh FOLDER K
# Adds the counts in FOLDER/1 to FOLDER/K. It uses the shell's 64-bit integers, since awk would
# lose digits past 2^53.
set -eu

if [ $# -ne 2 ] || ! [[ $2 =~ ^[1-9][0-9]{0,9}$ ]]; then
    echo "usage: add-shards.sh FOLDER K" >&2
    exit 2
fi
if [ -e "$1/$(($2 + 1))" ]; then
    echo "add-shards: there are more than $2 parts in $1" >&2
    exit 2
fi

total=0
for ((part = 1; part <= $2; part++)); do
    # read fails on a line with no end, which is what a cut-off write leaves.
    if ! [ -f "$1/$part" ] || ! read -r count <"$1/$part" || ! [[ $count =~ ^[0-9]{1,18}$ ]]; then
        echo "add-shards: part $part of $2 is missing or unfinished: $1/$part" >&2
        exit 2
    fi
    total=$((total + 10#$count))
done
echo "$total"
