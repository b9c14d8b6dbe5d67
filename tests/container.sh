#!/bin/sh
# Proves the dev container's packages with no container engine: installs just those in a fresh
# Debian root, and there runs the README's two commands and a step of the lab. It needs root and
# debootstrap, and takes Debian's packages from $MIRROR if that is set.
set -eu

root=$(mktemp -d)
chmod 755 "$root"
trap 'umount "$root/proc" "$root/dev/pts" 2>/dev/null; rm -rf --one-file-system "$root"' EXIT
packages=$(sed -n '/--no-install-recommends/{n;s/\\//;p;}' .devcontainer/Dockerfile | xargs | tr ' ' ,)

debootstrap --variant=minbase --include="$packages" bookworm "$root" ${MIRROR:+"$MIRROR"} >/dev/null
mount -t proc proc "$root/proc"
mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
chroot "$root" useradd --create-home student
tar -xzf "$(make -s dist)" -C "$root/home/student" --strip-components 1
chroot "$root" chown -R student /home/student

env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 chroot "$root" su student -c 'cd && set -e
    make run
    make setup test
    echo "next-message advance Q3" | make debug | grep "#19 Q3 -> Q3: advance"
    make grade CLASS=exercises/solutions/history.c'
