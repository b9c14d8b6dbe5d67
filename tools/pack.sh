#!/bin/sh
# usage: pack.sh NAME PATH...
# Packs the paths into build/NAME.tar.gz, inside a folder called NAME. It needs no git, and only
# what every tar has.
set -eu

name=$1
shift
stage=build/stage.$name
rm -rf "$stage"
mkdir -p "$stage/$name"
trap 'rm -rf "$stage"' EXIT

cp -Rp "$@" "$stage/$name"
find "$stage" \( -name __pycache__ -o -name '*~' -o -name '.*.sw?' \
    -o -name '*.mine-*.c' -o -name 'mine-*' \) -prune -exec rm -rf {} +
(cd "$stage" && tar -cf - "$name" | gzip >pack.tar.gz)
mv "$stage/pack.tar.gz" "build/$name.tar.gz"
echo "build/$name.tar.gz"
