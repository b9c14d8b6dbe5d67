#!/bin/sh
# usage: in-copy.sh NAME MAKE-ARGUMENT...
# Runs make in a fresh copy of the project, build/copy-NAME, so that other flags never mix with
# the ordinary build's.
set -eu

copy=build/copy-$1
shift
rm -rf "$copy"
mkdir -p "$copy"
for entry in * .[a-z]*; do
    case $entry in
    build | .git) ;;
    *) cp -R "$entry" "$copy" ;;
    esac
done
cd "$copy"
unset MAKEFLAGS MFLAGS MAKELEVEL
exec make -s -j2 "$@"
