"""What each exercise's answer does. It is found by running the answer, or comes with a handout."""
import gzip
import hashlib
import json
import os
import threading
from pathlib import Path

from behaviour import Behaviour
from classes import all_stages, habits_of
from course import Exercise
from mistake import Mistake, Trouble
from toolchain import words
from workshop import Workshop

PACKED = Path("grader/behaviour")  # only a handout has this folder
CACHE = Path("build/behaviour")
LESSON_FILE = "_lesson.gz"

lock = threading.Lock()
known: dict[str, Behaviour] = {}


def save(behaviour: Behaviour, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        draft.write_bytes(gzip.compress(behaviour.text.encode(), compresslevel=3, mtime=0))
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def load(file: Path) -> Behaviour:
    try:
        return Behaviour(gzip.decompress(file.read_bytes()).decode())
    except (OSError, EOFError) as error:
        raise Trouble(f"{file} cannot be read: {error}") from None


def run_answer(exercise: Exercise, workshop: Workshop) -> Behaviour:
    behaviour = Behaviour("")
    try:
        with workshop.bench([exercise.answer], ["-iquote", str(exercise.folder)]) as bench:
            bench.build_class()
            for stage in (bench.examine(*stage) for stage in all_stages(exercise)):
                if stage.fault:
                    raise Mistake(stage.fault["fault_text"])
                behaviour.add(stage)
            behaviour.add(Behaviour(f'["habits"]\t{json.dumps(habits_of(bench))}\n'))
    except Mistake as mistake:
        raise Trouble(f"the answer {exercise.answer} does not work, so nothing was graded.\n"
                      f"{mistake.headline}{mistake.explanation()}") from None
    return behaviour


def find(exercise: Exercise, workshop: Workshop) -> Behaviour:
    if exercise.answer.exists():
        inputs = [
            exercise.answer, *sorted(exercise.folder.glob("*.h")),
            *map(Path,
                 words("EXAMINER_OBJECTS") + words("WATCHED_OBJECTS"))]
        digest = hashlib.sha256(repr([all_stages(exercise), workshop.checks_memory]).encode())
        for file in inputs:
            digest.update(file.read_bytes())
        cached = CACHE / f"{exercise.name}.{digest.hexdigest()[:16]}.gz"
        if not cached.exists():
            save(run_answer(exercise, workshop), cached)
        return load(cached)
    if not (PACKED / f"{exercise.name}.gz").exists():
        raise Trouble(f"there is no answer for {exercise.name}; write {exercise.answer}")
    if load(PACKED / LESSON_FILE).text != workshop.lesson.text:
        raise Trouble("the lesson does not behave as it did when the exercises were made, so "
                      "nothing was graded. Undo the edit in src/.")
    return load(PACKED / f"{exercise.name}.gz")


def reference_for(exercise: Exercise, workshop: Workshop) -> Behaviour:
    with lock:
        if exercise.name not in known:
            known[exercise.name] = find(exercise, workshop)
        return known[exercise.name]
