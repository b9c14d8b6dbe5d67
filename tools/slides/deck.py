"""usage: deck.py DECK.md DECK.pptx

Has pandoc make the deck. Then it numbers the slides, and gives each the largest type that fits.
"""
import html
import io
import math
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pictures

# In points. The slide is 720 by 405, which a projector enlarges by a third over the usual size.
WIDTH, HEIGHT = 660, 300
TITLE, LARGEST, SMALLEST = 32, 36, 17
CODE_WIDTH, PROSE_WIDTH, LINE_HEIGHT = 0.6, 0.5, 1.2  # of a letter, for a type size of 1
INDENT = 46
PALE = "60A0B0|666666|40A070"  # of pandoc's colours for code, those that a projector washes out
EMU = 12700

SHAPE = re.compile(r"(?s)<p:sp>.*?</p:sp>")
NUMBER = (
    '<p:sp><p:nvSpPr><p:cNvPr id="99" name="Slide number"/><p:cNvSpPr txBox="1"/><p:nvPr/>'
    '</p:nvSpPr><p:spPr>{place}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr><p:txBody>'
    '<a:bodyPr/><a:p><a:pPr algn="r"/><a:fld id="{{1B5C2F0A-7D34-4E8B-9A61-3C0E5D7F2A48}}" '
    'type="slidenum"><a:rPr sz="1400"/><a:t>{number}</a:t></a:fld></a:p></p:txBody></p:sp>'
)


def place(left: int, top: int, width: int, height: int) -> str:
    return (f'<a:xfrm><a:off x="{left * EMU}" y="{top * EMU}"/>'
            f'<a:ext cx="{width * EMU}" cy="{height * EMU}"/></a:xfrm>')


def lines_of(paragraph: str) -> list[str]:
    lines = re.split(r"<a:br ?/>", paragraph)
    return [html.unescape("".join(re.findall(r"<a:t>([^<]*)", line))) for line in lines]


def is_code(paragraph: str) -> bool:
    return all("Courier" in run for run in re.findall(r"(?s)<a:r>.*?</a:r>", paragraph))


def height_of(paragraph: str, size: int) -> float:
    """Code must not wrap."""
    lines = lines_of(paragraph)
    longest, count = max(map(len, lines)), float(len(lines))
    room = WIDTH - INDENT * ("buAutoNum" in paragraph)
    if is_code(paragraph) and longest * CODE_WIDTH * size > room:
        return math.inf
    if not is_code(paragraph):
        count = math.ceil(longest * PROSE_WIDTH * size / (WIDTH - INDENT))
    return (count * LINE_HEIGHT + 0.5) * size


def styled(shape: str, where: str, size: int, anchor: str) -> str:
    shape = re.sub(r"<p:spPr ?/>", f"<p:spPr>{where}</p:spPr>", shape)
    shape = re.sub(
        r"<a:bodyPr ?/>", f'<a:bodyPr anchor="{anchor}"><a:noAutofit/></a:bodyPr>', shape
    )
    shape = re.sub(f'(?i)val="({PALE})"', 'val="303030"', shape)
    shape = re.sub(r"<a:br ?/>", "<a:br><a:rPr/></a:br>", shape)
    shape = re.sub(r'<a:pPr lvl="0" indent="0">', '<a:pPr lvl="0" marL="0" indent="0">', shape)
    return shape.replace("<a:rPr", f'<a:rPr sz="{size}00"').replace('"Courier"', '"Courier New"')


def spaced(shape: str, gap: int) -> str:
    shape = re.sub(r"(<a:pPr[^>]*?) ?/>", r"\1></a:pPr>", shape)
    shape = re.sub(
        r"<a:pPr[^>]*>(?=<a:buAutoNum)",
        f'<a:pPr marL="{INDENT * EMU}" indent="-{INDENT * EMU}">',
        shape,
    )
    return re.sub(r"<a:pPr[^>]*>", rf'\g<0><a:spcBef><a:spcPts val="{gap}00"/></a:spcBef>', shape)


def fitted(shape: str, name: str) -> str:
    if 'type="title"' in shape:
        length = len("".join(lines_of(shape)))
        size = min(TITLE, int(WIDTH / (length * 0.55)))
        return styled(shape, place(20, 12, WIDTH + 20, 56), size, "ctr").replace(
            "<a:rPr", '<a:rPr b="1"'
        )
    if 'type="ctrTitle"' in shape:
        return shape.replace("<a:rPr", f'<a:rPr b="1" sz="{LARGEST + 8}00"')
    if '<p:ph idx="1"' not in shape or 'type="subTitle"' in shape:
        return shape
    paragraphs = re.findall(r"(?s)<a:p>.*?</a:p>", shape)
    for size in range(LARGEST, SMALLEST - 1, -1):
        spare = HEIGHT + size / 2 - sum(height_of(each, size) for each in paragraphs)
        if spare >= 0:
            shape = spaced(shape, int(min(size, size / 3 + spare / (len(paragraphs) + 1))))
            return styled(shape, place(20, 72, WIDTH + 20, HEIGHT + 10), size, "ctr")
    sys.exit(f"{name} does not fit in type of {SMALLEST} points: cut it, or break its longest line")


def cropped(picture: re.Match[str]) -> str:
    """A screenshot is of the whole window, and the pane is in its top left corner."""
    right, bottom = (round(100000 * (1 - each / pictures.WINDOW))
                     for each in (pictures.WIDTH, pictures.HEIGHT))
    xml = picture[0].replace("<a:stretch", f'<a:srcRect r="{right}" b="{bottom}"/><a:stretch')
    where = place(20, 72, WIDTH + 20, (WIDTH + 20) * pictures.HEIGHT // pictures.WIDTH)
    return re.sub(r"(?s)<a:xfrm>.*</a:xfrm>", where, xml)


def main(source: Path, target: Path) -> None:
    # pandoc loses the indents of a block that it cannot paint, so plain text gets a dull language.
    text = re.sub(r"(?m)^```(console|text)$", "```changelog", source.read_text("utf-8"))
    text = pictures.with_pictures(text, Path("build/slide-pictures", source.stem))
    # Without -smart, a command's quotes and dashes would be changed, and it could not be pasted.
    deck = subprocess.check_output(
        ["pandoc", "--slide-level=2", "-f", "markdown-smart", "-t", "pptx", "-o", "-"],
        input=text.encode())
    parts = {}
    with zipfile.ZipFile(io.BytesIO(deck)) as archive:
        for name in archive.namelist():
            parts[name] = archive.read(name)
            if slide := re.fullmatch(r"ppt/slides/slide(\d+)\.xml", name):
                label = f"slide {slide[1]} of {source}"
                xml = SHAPE.sub(lambda shape: fitted(shape[0], label), parts[name].decode())
                xml = re.sub(r"(?s)<p:pic>.*?</p:pic>", cropped, xml)
                number = NUMBER.format(place=place(660, 377, 50, 24), number=slide[1])
                parts[name] = xml.replace("</p:spTree>", f"{number}</p:spTree>").encode()
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
