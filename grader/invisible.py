"""Shows a quoted line as it was written, and points at what a reader cannot see in it."""
import unicodedata

# Wider or narrower spaces, and characters with no width. A web page leaves them in copied code.
INVISIBLE = frozenset("\u00a0\u00ad\u1680\u202f\u205f\u2060\u3000\ufeff"
                      + "".join(map(chr, range(0x2000, 0x200E))))
UNDECODED = "\ufffd"  # what a byte that is not UTF-8 is read as


def name_of(letter: str) -> str:
    if letter == UNDECODED:
        return "a byte that is not UTF-8"
    return f"{unicodedata.name(letter, 'one with no name').lower()}, U+{ord(letter):04X}"


def columns_of(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Cf") and letter != "\u00ad":
        return 0
    return 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1


def marks_under(line: str, letters: frozenset[str]) -> list[str]:
    """A line with a ^ under each of those letters, and the name of the first; or no line."""
    marks, column = "", 0
    for letter in line:
        if letter in letters:
            marks = marks[:column].ljust(column) + "^"
        column += columns_of(letter)
    return [f"{marks} {name_of(letter)}" for letter in line if letter in letters][:1]
