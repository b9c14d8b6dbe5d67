"""usage: slide_style.py FILE. Writes pandoc's own slide template, with type that fits C code."""
import io
import subprocess
import sys
import zipfile

# In hundredths of a point: the titles, and the body.
SIZES = {b'sz="3300"': b'sz="2600"', b'sz="2400"': b'sz="1600"'}


def main(path: str) -> None:
    template = subprocess.check_output(["pandoc", "--print-default-data-file", "reference.pptx"])
    with zipfile.ZipFile(io.BytesIO(template)) as source, zipfile.ZipFile(path, "w") as copy:
        for name in source.namelist():
            data = source.read(name)
            for old, new in SIZES.items() if name.startswith("ppt/slideMasters/") else ():
                data = data.replace(old, new)
            copy.writestr(name, data)


if __name__ == "__main__":
    main(sys.argv[1])
