#!/bin/sh
# Installs what `make test` needs, if any of it is missing.
set -eu

have() {
    command -v "$1" >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        echo "make setup: there is no sudo here; as root, run: $*" >&2
        exit 2
    fi
}

# gdb does not run on every Mac, but lldb comes with its compiler.
if have pkg-config && pkg-config --exists check && have bats && have python3 &&
    { have gdb || [ "$(uname)" = Darwin ]; }; then
    echo "Check and the test tools are installed."
elif have apt-get; then
    as_root apt-get update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y check pkg-config bats python3 gdb
elif have dnf; then
    as_root dnf install -y check-devel pkgconf-pkg-config bats python3 gdb diffutils
elif have pacman; then
    as_root pacman -S --needed --noconfirm check pkgconf bats python gdb diffutils
elif have brew; then
    brew install check pkgconf bats-core python
else
    echo "make setup: no known package manager here. Please install these packages:" >&2
    echo "  check (the C unit test library, with its headers), pkg-config, bats, python3, gdb" >&2
    exit 2
fi
