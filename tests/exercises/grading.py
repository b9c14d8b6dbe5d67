"""What the grader's tests share."""
import pathlib
import shutil
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import ROOT, make

ANSWERS = {path.stem: path / f"{path.name}.c" if path.is_dir() else path
           for path in sorted(ROOT.glob("exercises/solutions/*")) if path.suffix != ".md"}
ASK = "self->neighbor->vtable->canAttack(self->neighbor, row, column)"
RULE = "if (row == self->row)"


def changed(exercise, *edits):
    """The answer's text, with each old text replaced by the new one after it."""
    text = ANSWERS[exercise].read_text()
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in text, f"{old} is not in {exercise}"
        text = text.replace(old, new)
    return text


class GradingTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.folder / name

    def grade_each(self, answers, *settings, **keywords):
        """Takes (exercise, text) pairs."""

        def grade(at):
            exercise, text = answers[at]
            if exercise == "opaque":  # its other files lie beside this one
                shutil.copytree(ANSWERS[exercise].parent, self.folder / str(at), dirs_exist_ok=True)
            return make(
                "grade",
                f"EX={exercise}",
                f"CLASS={self.write(f'{at}/answer.c', text)}",
                *settings,
                **keywords,
            )

        with ThreadPoolExecutor(2) as pool:
            return list(pool.map(grade, range(len(answers))))

    def assert_fails(self, result, explanation):
        self.assertNotEqual(result.returncode, 0)
        self.assertRegex(" ".join(result.stdout.split()), "FAIL.*" + explanation)
        self.assertLessEqual(len((result.stdout + result.stderr).splitlines()), 30)
        self.assertNotRegex(result.stdout, r"(?m)^  Expected: (.*)\n  Got:      \1$")
