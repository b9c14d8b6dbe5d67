"""What the Python tests share."""
import json
import os
import pathlib
import re
import shutil
import subprocess
import tempfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
SANITIZED = "-fsanitize" in os.environ.get("CFLAGS", "")
IDIOMS = [
    f"tests/classes/{name}.c" for name in ("compares", "swaps", "extends", "wraps", "own_end")
]


def run(*command, env=None, cwd=ROOT, stdin="", merge=False):
    """Runs a command from the project's root. The time limit is only against a hang."""
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        input=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if merge else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        timeout=300,
    )


def make(target, *settings, **keywords):
    return run("make", "-s", target, *settings, **keywords)


def events(options, class_file="", **keywords):
    result = make("trace", f"ARGS={options} --format jsonl", f"CLASS={class_file}", **keywords)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def trace_program(*words, env=None, **keywords):
    """The result of tracing a program, with its `events` and its `output`. CFLAGS are a user's."""
    result = run(
        ROOT / "build/queens", "trace", "--format=jsonl", *words,
        env={"CFLAGS": "", "LDFLAGS": "", **(env or {})}, **keywords,
    )
    result.events = [json.loads(line) for line in result.stdout.splitlines()]
    result.output = "".join(event["text"] for event in of_kind("output", result.events))
    return result


def of_kind(kind, some_events):
    return [event for event in some_events if event["event"] == kind]


def sentences(options, class_file="", **keywords):
    """Each message of the trace, as a debugger announces it."""

    def name(event, end):
        return event[end] + ("'" if event.get(f"{end}_inner") else "")

    return [
        f"#{e['id']} {name(e, 'from')} -> {name(e, 'to')}: {e['message']}"
        + (f"({e['row']},{e['column']})" if "row" in e else "")
        for e in of_kind("send", events(options, class_file, **keywords))
    ]


def stops(replies):
    return re.findall(r"(?m)^#\d+ \S+ -> .*", "".join(replies))


def copy_of_project(test):
    """A copy that is already built, for a test to edit."""
    folder = pathlib.Path(tempfile.mkdtemp())
    test.addCleanup(shutil.rmtree, folder)
    shutil.copytree(
        ROOT,
        folder / "copy",
        ignore=shutil.ignore_patterns(
            ".git", "copy-*", "node", "fuzz*", "class.*", "grade.*", "gdb-minimal"
        ),
    )
    return folder / "copy"


def run_recipe(heading, copy):
    """Runs the first shell block under that heading of docs/writing-exercises.md."""
    page = (ROOT / "docs/writing-exercises.md").read_text().partition(heading)[2]
    recipe = re.search(r"(?s)```sh\n(.*?)```", page)[1]
    return run("sh", "-ec", recipe, cwd=copy, env={"MAKEFLAGS": "s"})


def edit(path, old, new):
    text = path.read_text()
    assert old in text, f"{old} is not in {path}"
    path.write_text(text.replace(old, new))
