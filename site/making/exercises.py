"""Prints what the site needs to know of each exercise, as JSON. It is run in the handout."""
import json

from course import Exercise, load_course


def described(exercise: Exercise) -> dict[str, object]:
    headers = [file for file in sorted(exercise.folder.glob("*.h"))
               if file.name not in exercise.edited]
    return {"name": exercise.name,
            "edited": exercise.edited,
            "given": [file.name for file in [*headers, *exercise.given]],
            "isClass": exercise.is_class,
            "libraries": exercise.demands.get("LIBRARIES", [])}


print(json.dumps([described(exercise) for exercise in load_course().values()]))
