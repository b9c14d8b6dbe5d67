#!/bin/sh
# usage: install-command.sh THING...
# Prints the command that installs these on this system, or fails if no package manager is known.
# The things are compiler, sanitizer, python, debugger, check and bats.
set -eu

have() {
    command -v "$1" >/dev/null 2>&1
}

packages_for() {
    case $1:$2 in
    apt-get:compiler) echo build-essential ;;
    apt-get:sanitizer) echo gcc libclang-rt-dev ;;
    apt-get:check) echo check pkg-config ;;
    dnf:compiler) echo gcc make diffutils ;;
    dnf:sanitizer) echo libasan compiler-rt ;;
    dnf:check) echo check-devel pkgconf-pkg-config ;;
    pacman:compiler) echo base-devel ;;
    pacman:sanitizer) echo gcc compiler-rt ;;
    pacman:python) echo python ;;
    pacman:check | brew:check) echo check pkgconf ;;
    brew:bats) echo bats-core ;;
    brew:*) ;; # Apple's tools bring the rest
    *:python) echo python3 ;;
    *:debugger) echo gdb ;;
    *) echo "$2" ;;
    esac
}

sudo=
[ "$(id -u 2>/dev/null)" = 0 ] || sudo='sudo '
if [ "$(uname 2>/dev/null)" = Darwin ]; then
    manager=brew start='brew install'
elif have apt-get; then
    manager=apt-get start="${sudo}apt-get update && ${sudo}apt-get install -y"
elif have dnf; then
    manager=dnf start="${sudo}dnf install -y"
elif have pacman; then
    manager=pacman start="${sudo}pacman -S --needed --noconfirm"
elif have brew; then
    manager=brew start='brew install'
else
    exit 1
fi

packages=
for thing in "$@"; do
    names=$(packages_for $manager "$thing")
    packages=$packages${names:+ $names}
done
if [ -n "$packages" ]; then
    echo "$start$packages"
else
    echo 'xcode-select --install'
fi
