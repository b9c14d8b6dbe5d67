#!/bin/sh
# Proves the dev container's packages with no container engine: installs just those in a fresh
# Debian root, and there runs the README's two commands and a step of the lab. It needs root and
# debootstrap, and takes Debian's packages from $MIRROR if that is set.
set -eu

root=$(mktemp -d)
chmod 755 "$root"
trap 'umount "$root/proc" "$root/dev/pts" 2>/dev/null || true; rm -rf --one-file-system "$root"' EXIT
packages=$(sed -n '/--no-install-recommends/{n;s/\\//;p;}' .devcontainer/Dockerfile | xargs)

debootstrap --variant=minbase bookworm "$root" ${MIRROR:+"$MIRROR"}
mount -t proc proc "$root/proc"
mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
cp /etc/hosts "$root/etc/hosts"
chroot "$root" sh -c "apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages"
chroot "$root" useradd --create-home student
tar -xzf "$(make -s dist)" -C "$root/home/student" --strip-components 1
chroot "$root" chown -R student /home/student

env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 chroot "$root" su student -c 'cd && set -e
    make run
    make setup test
    echo "next-message advance Q3" | make debug | grep "#19 Q3 -> Q3: advance"
    make grade CLASS=exercises/solutions/history.c'
