"""A student's Mac has an arm64 processor. This is as near as Linux and qemu come to one."""
import shutil
import unittest

from debuggers import gdb_session
from support import IDIOMS, copy_of_project, make, sentences, stops

CROSS = ["CC=aarch64-linux-gnu-gcc", "CFLAGS=-O2 -g -Werror", "LDFLAGS=-static"]

# gdb cannot start a program that is behind a socket, so `run` is taught how.
RUN_UNDER_QEMU = """
define run
    python gdb.selected_inferior().pid and gdb.execute("kill")
    shell rm -f {socket}; qemu-aarch64 -g {socket} {program} 4 & \
        until [ -S {socket} ]; do sleep 0.1; done
    target remote {socket}
    continue
end
"""


@unittest.skipUnless(
    all(map(shutil.which, ["aarch64-linux-gnu-gcc", "qemu-aarch64", "gdb-multiarch"])),
    "needs the arm64 tools",
)
class Arm64(unittest.TestCase):
    def test_the_tracer_and_gdb_give_this_machines_numbers(self):
        copy = copy_of_project(self)
        for file in ["", *IDIOMS, "tests/classes/direct.c"]:
            with self.subTest(file):
                under_qemu = "QUEENS=" + (
                    "build/builder class watched qemu-aarch64 {}"
                    if file
                    else "qemu-aarch64 build/workbench"
                )
                settings = [f"CLASS={file}", "ARGS=--format jsonl"]
                traced = make("trace", "-j2", under_qemu, *CROSS, *settings, cwd=copy)
                self.assertEqual(
                    (traced.stdout, traced.stderr), (make("trace", *settings).stdout, "")
                )

        for file in "tests/classes/direct.c", "tests/classes/wraps.c":
            program = make("class", f"CLASS={file}", *CROSS, cwd=copy).stdout.strip()
            (copy / "qemu.gdb").write_text(
                RUN_UNDER_QEMU.format(socket=copy / "socket", program=program)
            )
            expected = sentences("4", file)
            replies = gdb_session(
                (
                    "gdb-multiarch -q -iex 'set confirm off' -x qemu.gdb -x debug/queens.gdb"
                    f" {program}"
                ),
                "goto-message 1",
                *["next-message"] * (len(expected) - 1),
                "prev-message",
                "goto-message 5",
                "chain",
                cwd=copy,
            )
            self.assertEqual(stops(replies), [*expected, expected[-2], expected[4]])
            self.assertIn("^self", replies[-1])
