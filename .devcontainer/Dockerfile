# This image exists for arm64 too. gdb cannot work in an x86 container on Apple silicon.
FROM debian:12-slim

RUN apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    bats ca-certificates check gcc gdb git less libc6-dev make pkg-config procps python3 sudo \
    && rm -rf /var/lib/apt/lists/*

RUN useradd --create-home --shell /bin/bash student \
    && echo 'student ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/student
ENV LANG=C.UTF-8
