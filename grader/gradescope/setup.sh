#!/bin/sh
# Gradescope runs this once, as root, to build the image.
set -eu

if ! command -v cc || ! command -v make || ! command -v python3 || ! pkg-config --exists check; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y gcc libc6-dev make python3 check pkg-config
fi
make -C "$(dirname "$0")/project" grader
