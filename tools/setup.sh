#!/bin/sh
# Installs what is missing of Python and a debugger. Where the project has its tests, it also
# installs Check and bats. A handout has no tests.
set -eu

have() {
    command -v "$1" >/dev/null 2>&1
}

missing=
have python3 || missing=python
have gdb || have lldb || missing="$missing debugger"
if [ -f tests/rules.mk ]; then
    { have pkg-config && pkg-config --exists check; } || missing="$missing check"
    have bats || missing="$missing bats"
fi

# shellcheck disable=SC2086 # several words
if [ -z "$missing" ]; then
    echo "Nothing is missing. 'make doctor' tries each tool."
elif ! command=$(/bin/sh tools/install-command.sh $missing); then
    echo "make setup: no known package manager here. Please install: $missing." >&2
    echo "The packages are usually python3, gdb, check (with its headers), pkg-config, bats." >&2
    exit 2
elif ! have "${command%% *}"; then
    echo "make setup: there is no ${command%% *} here, so this cannot be run: $command" >&2
    echo "docs/setup.md says what to do." >&2
    exit 2
else
    DEBIAN_FRONTEND=noninteractive sh -c "$command"
fi
