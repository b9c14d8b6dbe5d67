"""Decides which of a student's files answers an exercise, or that nobody can tell."""
import re
from pathlib import PurePosixPath
from typing import NamedTuple, Optional

from course import Exercise, simplified
from starters import is_untouched
from student import contents

from .gathering import SentFile

C_FILE = re.compile(r"(?is)(.*?)(\.c)+(\s*\(\d+\)|-\d+)?(\.txt)?")
# What a browser, a file manager or Canvas adds to a name that is taken.
COPY_MARK = re.compile(
    r"(?i)(\s*\(\d+\)|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[-_ ]\d+|( -)? copy)$")


class Choice(NamedTuple):
    file: Optional[SentFile] = None
    note: str = ""
    is_in_doubt: bool = False
    others: dict[str, SentFile] = {}  # the exercise's further files, by their proper names
    companions: list[SentFile] = []  # whatever else was sent that it may need
    rivals: str = ""  # the names of other files that could have been the answer


class Claim(NamedTuple):
    exercise: str
    is_plain: bool  # rook (1).c is; my_rook.c and rook/main.c are not


def claim_of(file: SentFile, course: dict[str, Exercise]) -> Optional[Claim]:
    names = {simplified(name): name for name in course}
    found = C_FILE.fullmatch(file.name.name)
    stem = found[1] if found else ""
    while simplified(stem) not in names and COPY_MARK.search(stem):
        stem = COPY_MARK.sub("", stem)
    if simplified(stem) in names:
        return Claim(names[simplified(stem)], True)
    for text in found[1] if found else "", file.name.parent.name:
        words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+", text)
        runs = {
            simplified("".join(words[start:end])) for start in range(len(words))
            for end in range(start + 1,
                             len(words) + 1)}
        if len(runs & set(names)) == 1:
            return Claim(names[(runs & set(names)).pop()], False)
    return None


def listed(files: list[SentFile]) -> str:
    names = [str(file.name) for file in files]
    return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if len(names) > 6 else "")


def one_of(files: list[SentFile], note: str = "") -> Choice:
    if len({contents(file.path) for file in files}) > 1:
        return Choice(note=f"Cannot tell which file is meant: {listed(files)}.", is_in_doubt=True)
    return Choice(files[0], note and f"{note} {files[0].name}.")


def usual_name(name: str) -> str:
    sent = PurePosixPath(re.sub(r"(?i)\.txt$", "", name))
    return (COPY_MARK.sub("", sent.stem) or sent.stem) + sent.suffix


def is_called(file: SentFile, name: str) -> bool:
    return name.lower() in (file.name.name.lower(), usual_name(file.name.name).lower())


class Attempt:
    def __init__(self, files: list[SentFile], course: dict[str, Exercise]) -> None:
        self.files, self._course = files, course
        others = [name for each in course.values()
                  for name in [*each.edited[1:], *(file.name for file in each.given)]]
        self._claims = {file: claim_of(file, course) for file in files
                        if C_FILE.fullmatch(file.name.name)
                        and not any(is_called(file, name) for name in others if name != "main.c")}
        self.unplaced = [file for file, claim in self._claims.items() if claim is None]

    def with_others(self, choice: Choice, exercise: Exercise) -> Choice:
        """A file that lies beside the chosen one is preferred."""
        if choice.file is None:
            return choice
        others, home = {}, choice.file.name.parent
        for name in exercise.edited[1:]:
            files = [file for file in self.files if is_called(file, name)]
            beside = [file for file in files if file.name.parent == home]
            found = (one_of(beside or files)
                     if files else Choice(note=f"{name} is missing.", is_in_doubt=True))
            if not found.file:
                return found
            others[name] = found.file
        answers = [
            file for file, claim in self._claims.items() if claim and file.name.parent == home
            and claim_of(file._replace(name=PurePosixPath(file.name.name)), self._course)]
        return choice._replace(others=others,
                               companions=[file for file in self.files if file not in answers])

    def choose(self, exercise: Exercise, is_the_only_one: bool) -> Optional[Choice]:
        claims = {
            file: claim for file, claim in self._claims.items()
            if claim and claim.exercise == exercise.name}
        edited = [file for file in claims if not is_untouched(exercise, contents(file.path))]
        plain = [file for file in edited if claims[file].is_plain]
        if plain:
            rivals = [file for file in edited if contents(file.path) != contents(plain[0].path)]
            return one_of(plain)._replace(rivals=listed(rivals))
        if edited:
            return one_of(edited, "Marked")
        unplaced = [
            file for file in self.unplaced if not is_untouched(exercise, contents(file.path))]
        if unplaced and is_the_only_one:
            return one_of(unplaced, "Marked")
        if claims and unplaced:
            return Choice(note=f"The starter is untouched. Is it one of these? {listed(unplaced)}.",
                          is_in_doubt=True)
        starters = [*claims, *(self.unplaced if is_the_only_one else [])]
        return Choice(starters[0], "It is the untouched starter.") if starters else None


def find_answers(attempts: list[list[SentFile]], exercises: list[Exercise],
                 course: dict[str, Exercise]) -> dict[str, Choice]:
    """From the latest attempt that answers each exercise."""
    readings = [Attempt(files, course) for files in attempts]
    choices = {}
    for exercise in exercises:
        for age, attempt in enumerate(readings):
            choice = attempt.choose(exercise, len(exercises) == 1)
            if choice and age > 0:
                newer = [file for each in readings[:age] for file in each.unplaced]
                note = (f"The latest attempt has {listed(newer)}, which may replace it."
                        if newer else "It is from an earlier attempt, since the latest has none.")
                choice = choice._replace(note=f"{choice.note} {note}".strip(),
                                         is_in_doubt=choice.is_in_doubt or bool(newer))
            if choice:
                choices[exercise.name] = attempt.with_others(choice, exercise)
                break
    unplaced = [file for attempt in readings for file in attempt.unplaced]
    unopened = [
        file
        for attempt in readings
        for file in attempt.files
        if file.name.suffix.lower() in (".zip", ".gz", ".tgz", ".tar", ".rar", ".7z", ".cpp", ".cc")
    ]
    suspects = unplaced + unopened if choices else [file for files in attempts for file in files]
    missing = Choice(note=f"None of the files fits: {listed(suspects)}." if suspects else "",
                     is_in_doubt=bool(suspects))
    return {exercise.name: choices.get(exercise.name, missing) for exercise in exercises}
