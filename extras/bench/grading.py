"""`make bench`: how long a verdict takes, for a right answer, a slow mistake and a whole class."""
import os
import subprocess
import tempfile
import time
from pathlib import Path

from watching import against_the_release

ASK = "self->neighbor->vtable->canAttack(self->neighbor"
RULE = "if (row == self->row)"

# An exercise, what is wrong, and the edit to its answer.
MISTAKES = [
    ("amazon", "super on the neighbor", "Queen_canAttack(self,", "Queen_canAttack(self->neighbor,"),
    ("rook", "the wrong table", ASK, "self->vtable->canAttack(self->neighbor"),
    ("rook", "prints for ever", RULE, f"for (;;) putchar('a');\n{RULE}"),
    ("rook", "waits for ever", RULE, f"int pause(void); pause();\n{RULE}"),
    ("rook", "recursion", ASK, "Rook_canAttack(self"),
    (
        "knights-tour",
        "an endless search",
        "while (previous->vtable->advance(previous))",
        "while (1)",
    ),
]

# Ordinary mistakes in `rook`, as edits to its answer.
SLIPS = [
    (RULE, "if (row != self->row)"),
    (RULE, "if (column == self->row)"),
    (RULE, "if (row == self->row"),
    (ASK, "self->vtable->canAttack(self->neighbor"),
    (".canAttack = Rook_canAttack", ".canAttack = Queen_canAttack"),
]


def seconds_to_grade(exercise: str, text: str) -> float:
    """The best of three."""
    times = []
    with tempfile.NamedTemporaryFile("w", suffix=".c") as file:
        print(text, file=file, flush=True)
        for _ in range(3):
            started = time.monotonic()
            subprocess.run(
                ["make", "-s", "grade", f"EX={exercise}", f"CLASS={file.name}"], capture_output=True
            )
            times.append(time.monotonic() - started)
    return min(times)


def time_a_class() -> None:
    """120 students, of whom every fourth has made a mistake. No two files are the same."""
    answer = Path("exercises/solutions/rook.c").read_text()
    assert all(old in answer for old, _ in SLIPS)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "class").mkdir()
        for student in range(120):
            text = answer if student % 4 else answer.replace(*SLIPS[student // 4 % len(SLIPS)])
            Path(folder, f"class/{student}.c").write_text(f"/* Student {student} */\n{text}")
        against_the_release(
            f"make -s grade EX=rook SUBMISSIONS={folder}/class CSV={folder}/marks.csv", 1,
            os.environ.get("RELEASE", ""))


def main() -> None:
    print("Grading")
    ratios = []
    for exercise, label, old, new in MISTAKES:
        answer = Path(f"exercises/solutions/{exercise}.c").read_text()
        assert old in answer
        usual, wrong = (
            seconds_to_grade(exercise, text) for text in (answer, answer.replace(old, new))
        )
        ratios.append(wrong / usual)
        print(
            f"  {exercise}, {label}: {wrong:.2f} s, against {usual:.2f} s for the answer",
            flush=True,
        )
    print(
        f"  the slowest takes {max(ratios):.1f} times the usual; "
        f"target under 5: {'met' if max(ratios) < 5 else 'MISSED'}"
    )
    time_a_class()


if __name__ == "__main__":
    main()
