#!/bin/sh
# Removes build/, but for what the marking of a class has written or read there.
set -eu

for path in build/* build/.[!.]*; do
    name=${path#build/}
    if [ "$name" = .kept ] || { [ ! -e "$path" ] && [ ! -L "$path" ]; }; then
        continue
    elif [ "$name" = marks.csv ] || [ "$name" = marked ] || [ -e "build/.kept/$name" ]; then
        echo "Kept $path, which is from marking a class."
        has_kept=yes
    else
        rm -rf "$path"
    fi
done
[ -n "${has_kept-}" ] || rm -rf build
