"""What the Python tests share."""
import json
import os
import pathlib
import subprocess

ROOT = pathlib.Path(__file__).resolve().parents[2]
SANITIZED = "-fsanitize" in os.environ.get("CFLAGS", "")


def run(*command, env=None, cwd=ROOT, stdin="", merge=False):
    """Runs a command from the project's root. The time limit is only against a hang."""
    return subprocess.run(
        [str(word) for word in command], cwd=cwd, env={**os.environ, **(env or {})}, input=stdin,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT if merge else subprocess.PIPE,
        encoding="utf-8", errors="replace", timeout=300)


def make(target, *settings, **keywords):
    return run("make", "-s", target, *settings, **keywords)


def events(options, class_file=""):
    result = make("trace", f"ARGS={options} --format jsonl", f"CLASS={class_file}")
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def of_kind(kind, some_events):
    return [event for event in some_events if event["event"] == kind]
