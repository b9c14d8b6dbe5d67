"""The grader's way in from a browser. grade.js calls `prepare` once, and then `grade`."""
import functools
import json
import os
import shlex
from pathlib import Path
from typing import Optional

import host
from course import load_course
from judge import judge
from mistake import Mistake, Trouble
from processes import Job, Result
from runner import Runner
from workshop import Workshop


class BrowserRunner(Runner):
    def start(self, job: Job) -> Result:
        job.scratch.mkdir(exist_ok=True)
        settings = {**os.environ, **job.settings}
        status, output = json.loads(host.run(json.dumps({
            "command": job.command,
            "settings": [f"{name}={value}" for name, value in settings.items()],
            "scratch": str(job.scratch),
            "isTool": job.is_tool,
            "typed": job.typed,
            "seconds": job.limits.seconds,
            "files": list(job.files),
            "errors": job.errors.fileno() if job.errors else None})))
        return Result(status, output)


def prepare(settings: str, scratch: str) -> None:
    """`settings` has a zero byte between each NAME=VALUE and the next."""
    for setting in settings.split("\0"):
        name, _, value = setting.partition("=")
        os.environ[name] = value
    os.environ["GRADER_SCRATCH"] = scratch
    # A job inherits files by their numbers, and a WebAssembly program needs 3 for itself.
    while os.open(os.devnull, os.O_RDONLY) < 3:
        pass


@functools.cache
def workshop() -> Workshop:
    return Workshop(BrowserRunner(Path(os.environ["GRADER_SCRATCH"])))


def where_to_look(mistake: Optional[Mistake]) -> Optional[dict[str, object]]:
    if mistake and mistake.arguments is not None:
        return {"arguments": shlex.join(mistake.arguments), "message": mistake.message}
    if mistake and mistake.size is not None:
        return {"size": mistake.size, "all": mistake.needs_all, "message": mistake.message}
    return None


def grade(name: str) -> str:
    exercise = load_course()[name]
    try:
        verdict = judge(exercise, exercise.starter, workshop())
    except Trouble as trouble:
        return json.dumps({"hasPassed": False, "text": f"Not graded: {trouble}", "look": None})
    return json.dumps({"hasPassed": verdict.passed, "text": verdict.text(name),
                       "look": where_to_look(verdict.mistake)})
