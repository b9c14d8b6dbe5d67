#!/bin/sh
# usage: pack.sh NAME [--exclude PATH]... PATH...
# Packs the paths into build/NAME.tar.gz, inside a folder called NAME. It needs no git.
set -eu

name=$1
shift
stage=build/stage.$name
rm -rf "$stage"
mkdir -p "$stage/$name"
trap 'rm -rf "$stage"' EXIT

# Editors' backups and Python's caches could hold copies of files that were left out on purpose.
tar -cf "$stage/files.tar" --exclude __pycache__ --exclude '*~' --exclude '.*.sw?' "$@"
tar -xf "$stage/files.tar" -C "$stage/$name"
tar -czf "$stage/pack.tar.gz" -C "$stage" "$name"
mv "$stage/pack.tar.gz" "build/$name.tar.gz"
echo "build/$name.tar.gz"
