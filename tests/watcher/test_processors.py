"""Nothing in the watcher knows a processor. armhf stands for them all: it has 32-bit pointers and
an unsigned char, and some of its stores must be aligned."""
import unittest

from support import copy_of_project, make

CROSS = ["-j2", "CC=arm-linux-gnueabihf-gcc", "CFLAGS=-O2 -g -Werror", "LDFLAGS=-static"]
LESSON = "QUEENS=qemu-arm build/workbench"
CLASS = "QUEENS=build/builder class watched qemu-arm {}"


class Armhf(unittest.TestCase):
    def test_the_lesson_and_a_class_give_what_they_give_here(self):
        copy = copy_of_project(self)
        for under_qemu, *words in [
            (LESSON, "trace", "ARGS=--format jsonl"),
            (LESSON, "replay", "ARGS=-o -"),
            (CLASS, "trace", "CLASS=tests/classes/extends.c", "ARGS=--format jsonl"),
            (CLASS, "trace", "CLASS=tests/classes/jumps.c"),
            (CLASS, "trace", "CLASS=exercises/bug-hunt-1/bug-hunt-1.c"),
        ]:
            with self.subTest(words):
                there, here = make(*words, under_qemu, *CROSS, cwd=copy), make(*words)
                self.assertIn("findSolution", there.stdout)
                self.assertEqual((there.stdout, there.stderr), (here.stdout, here.stderr))
