"""The workbench's floors, as docs/architecture.md lists them, and what only platform/ may do."""
import graphlib
import re
import unittest

from support import ROOT

WORKBENCH = ROOT / "workbench"
INCLUDE = re.compile(r'(?m)^#include "([^"]+)"')
SYSTEM = re.compile(
    r"#include <(signal|pthread|sched|spawn|sys/(mman|resource|wait|personality))\.h>"
    r"|\b(fork|execv\w*|sigsetjmp|sysconf|__asan_\w+|__sanitizer_\w+)\("
    r"|#\s*if.*\b(__APPLE__|__linux__|__ELF__|_WIN32|__wasm__)")


def floors():
    """From the ground up."""
    page = (ROOT / "docs/architecture.md").read_text().partition("## The folders")[2]
    return re.findall(r"(?m)^\| `([\w/]+)/` \|", page.partition("\n## ")[0])


def sources(folder=WORKBENCH):
    return {file: file.read_text() for file in sorted(folder.rglob("*.[ch]"))}


def upward_includes(texts):
    order = floors()

    def floor(file):
        folder = file.parent.relative_to(WORKBENCH).as_posix()
        return len(order) if folder == "." else order.index(re.sub("(?<=platform)/.*", "", folder))

    return [(file.name, name) for file, text in texts.items() for name in INCLUDE.findall(text)
            if (WORKBENCH / name).exists() and floor(WORKBENCH / name) > floor(file)]


class Layout(unittest.TestCase):
    def test_no_folder_includes_from_a_floor_above_it(self):
        self.assertEqual(upward_includes(sources()), [])
        planted = {WORKBENCH / "watcher/objects/new.c": '#include "watcher/calls/calls.h"'}
        self.assertEqual(upward_includes(planted), [("new.c", "watcher/calls/calls.h")])

    def test_the_watchers_files_form_no_circle(self):
        needs = {}
        for file, text in sources(WORKBENCH / "watcher").items():
            own = file.relative_to(WORKBENCH).with_suffix(".h").as_posix()
            needs.setdefault(own, set()).update(set(INCLUDE.findall(text)) - {own})
        order = list(graphlib.TopologicalSorter(needs).static_order())  # raises on a circle
        self.assertLess(order.index("watcher/objects/objects.h"),
                        order.index("watcher/calls/calls.h"))

    def test_only_the_platform_meets_the_operating_system(self):
        texts = {**sources(), **sources(ROOT / "grader/examiner")}
        folders = {file.relative_to(ROOT).parts[:2] for file, text in texts.items()
                   if SYSTEM.search(text)}
        self.assertEqual(folders, {("workbench", "platform")})

    def test_only_queens_knows_the_lesson(self):
        folders = {file.relative_to(WORKBENCH).parts[0] for file, text in sources().items()
                   if "queen.h" in INCLUDE.findall(text)}
        self.assertEqual(folders, {"queens"})
