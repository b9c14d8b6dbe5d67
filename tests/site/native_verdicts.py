"""Prints, as JSON, every starter, answer and planted mistake with the native grader's verdict."""
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import test_designs
import test_mistakes
import test_verdicts
from course import load_course
from grading import ANSWERS, changed
from judge import judge
from workshop import open_workshop

COURSE = {name: each for name, each in load_course().items() if "LIBRARIES" not in each.demands}


def answer(name, *edits):
    files = {each: ANSWERS[name].with_name(each).read_text() for each in COURSE[name].edited}
    return {**files, f"{name}.c": changed(name, *edits)}


def cases():
    """Each is an exercise, a label, and the student's files."""
    for name, exercise in COURSE.items():
        yield name, "starter", {
            each: (exercise.folder / each).read_text() for each in exercise.edited}
        yield name, "answer", answer(name)
    planted = [
        *test_mistakes.COMPILER, *test_mistakes.MEMORY, *test_mistakes.BEHAVIOUR,
        *test_mistakes.POINT, *test_mistakes.SECOND_HALF, *test_verdicts.FACTS,
        *((name, "another right answer", *edits) for name, *edits in test_mistakes.VARIATIONS),
        *(("shapes", *each) for each in test_designs.SHAPES),
        *(("expression", *each) for each in test_designs.EXPRESSION)]
    for name, label, *edits in planted:
        if name in COURSE:
            yield name, label, answer(name, *edits)
    for label, *edits in test_designs.OPAQUE:
        files = answer("opaque")
        for file, old, new in zip(edits[::3], edits[1::3], edits[2::3]):
            files[file] = files[file].replace(old, new)
        yield "opaque", label, files


def with_verdict(case, workshop):
    name, label, files = case
    with workshop.runner.folder() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        for file, text in files.items():
            (folder / file).write_text(text)
        verdict = judge(COURSE[name], folder / f"{name}.c", workshop)
    return {"exercise": name, "label": label, "text": verdict.text(name),
            "files": [{"name": file, "text": text} for file, text in files.items()]}


with open_workshop() as opened, ThreadPoolExecutor(2) as pool:
    print(json.dumps(list(pool.map(lambda case: with_verdict(case, opened), cases()))))
