"""The compiler's flags, which the builder owns, and the objects that the Makefile has built."""
import functools
import json
import os
import shlex
import subprocess

BUILDER_SETTINGS = ("CC", "CPPFLAGS", "CFLAGS", "LDFLAGS", "SANITIZE", "WATCHED_OBJECTS",
                    "CHECKED_OBJECTS")


@functools.cache
def all_flags() -> dict[str, str]:
    """In a browser, where Python cannot start a program, the site has asked the builder already."""
    text = os.environ.get("GRADER_FLAGS")
    return dict(json.loads(text or subprocess.check_output(["build/builder", "flags", "grader"])))


def flags_to(purpose: str) -> list[str]:
    """workbench/builder/flags.c lists the purposes."""
    return shlex.split(all_flags()[purpose])


def words(setting: str) -> list[str]:
    return shlex.split(os.environ.get(setting, ""))


def builder_settings() -> dict[str, str]:
    return {name: os.environ.get(name, "") for name in BUILDER_SETTINGS}
