"""The marks CSV, and the closing summary."""
import collections
import csv
import io
import re

from mistake import printable

from .grading import Result


def as_text(name: str) -> str:
    """A spreadsheet would run =1+1 as a formula, and turn 007 into 7."""
    name = printable(name).replace("\n", "?")
    harmless = not name or name[0].isalpha() or (name[0].isdigit() and name.endswith(".c"))
    return name if harmless else "'" + name


def marks_table(results: list[Result]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["submission", *results[0].marks, "total", "notes", "student", "id", "late"])
    for result in results:
        who = result.submission
        writer.writerow(
            [
                as_text(who.label),
                *(mark.points for mark in result.marks.values()),
                result.total,
                as_text(result.notes),
                as_text(who.student),
                who.id if re.fullmatch(r"[1-9][0-9]{0,14}", who.id) else as_text(who.id),
                1 if who.is_late else "",
            ]
        )
    text = table.getvalue()
    # Without a byte order mark, Excel misreads any letter outside ASCII.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def kind_of(headline: str) -> str:
    """The same mistake, whatever the line, the file or the names."""
    general = re.sub(r"`\w+`|\b(?!Queen_|make_|free_|chain_)\w+_\w+", "...",
                     headline.partition(": ")[0])
    return (re.sub(r"([Ll]ine|is|step) \d+|,? at \S+:\d+", lambda found: f"{found[1]} ..."
                   if found[1] else "", general).rstrip(". ").removesuffix(" in") + ".")


def summary(results: list[Result]) -> list[str]:
    lines = []
    for name in results[0].marks:
        marks = [result.marks[name] for result in results]
        mistakes = collections.Counter(
            kind_of(mark.verdict.mistake.headline) for mark in marks
            if mark.verdict.mistake and mark.choice.file)
        lines.append(f"{name}: {sum(mark.verdict.passed for mark in marks)} of {len(marks)} passed."
                     + (" The commonest mistakes:" if mistakes else ""))
        lines += [f"{count:6}  {kind}" for kind, count in mistakes.most_common(5)]
    doubts = [
        f"  {result.submission.label}: {result.notes}" for result in results if result.is_in_doubt]
    if doubts:
        lines += [f"In doubt, so look at these yourself ({len(doubts)}):", *doubts]
    return lines
