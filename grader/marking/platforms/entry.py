"""What a platform's name for a file or folder says."""
from typing import NamedTuple


class Entry(NamedTuple):
    student: str
    id: str
    file: str = ""  # the name that the student gave it; empty for a folder of files
    attempt: str = ""  # sorts by time
    is_late: bool = False
    is_hers: bool = True  # false for the platform's own receipt
