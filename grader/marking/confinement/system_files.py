"""The system's files, which every submission may read: its compiler, headers and libraries."""
import re
import shutil
from pathlib import Path

from course import Exercise
from libraries import library_settings
from toolchain import flags_to, words

PREFIXES = (Path("/"), Path("/usr"), Path("/usr/local"))
IN_A_PREFIX = ("bin", "include", "lib", "lib64", "libexec", "share", "*-linux-*")
OTHERS = ("/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d",
          "/etc/localtime", "/dev/random", "/dev/urandom", "/dev/zero")


def installed_in(prefix: Path) -> list[Path]:
    return [path for pattern in IN_A_PREFIX for path in prefix.glob(pattern)]


def compiler_files(name: str) -> list[Path]:
    """For one that is installed elsewhere, as in /opt or by conda."""
    found = shutil.which(name)
    if not found:
        return []
    program = Path(found).resolve()
    prefix = program.parent.parent
    is_installed_there = (prefix / "lib/gcc").is_dir() or (prefix / "lib/clang").is_dir()
    return [Path(found).absolute(), program, *(installed_in(prefix) if is_installed_there else [])]


def named_by_flags(exercises: list[Exercise]) -> list[Path]:
    """As by -I/opt/check/include, in the marker's settings or from pkg-config."""
    flags = [*flags_to("compile"), *flags_to("link"), *words("LDLIBS")]
    if libraries := [name for each in exercises for name in each.demands.get("LIBRARIES", [])]:
        flags += library_settings("--cflags", libraries) + library_settings("--libs", libraries)
    return [Path(found[1]) for flag in flags if (found := re.fullmatch(r"(?:-[IL])?(/.+)", flag))]


def system_files(exercises: list[Exercise]) -> list[Path]:
    paths = [*(path for prefix in PREFIXES for path in installed_in(prefix)), *map(Path, OTHERS),
             *compiler_files(flags_to("compile")[0]), *named_by_flags(exercises)]
    paths = [path for path in dict.fromkeys(paths) if path.exists()]
    return [path for path in paths if not any(parent in paths for parent in path.parents)]
