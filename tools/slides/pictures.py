"""A slide's picture is one pane of the replay page of a real run, as a browser draws it."""
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Optional

# As in: <!-- picture objects PROGRAM=docs/examples/shop #2 -->
COMMENT = re.compile(r"(?m)^<!-- picture (objects|dispatch) ?(.*?) (#\S+) -->$")
WIDTH, HEIGHT = 560, 250  # of the pane, as in picture.css
WINDOW = 900  # square, and large enough for the page to be laid out as on a laptop
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"]


def find_browser() -> Optional[str]:
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


def take(browser: str, pane: str, settings: str, step: str, picture: Path) -> None:
    page = picture.with_suffix(".html")
    words = ["make", "-s", "replay", *shlex.split(settings), f"ARGS=-o {page}"]
    subprocess.run(words, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    style = Path(__file__).with_name("picture.css").read_text("utf-8").replace("PANE", pane)
    page.write_text(page.read_text("utf-8").replace("</style>", f"{style}</style>", 1), "utf-8")
    picture.unlink(missing_ok=True)
    done = subprocess.run(
        [browser, "--headless", "--no-sandbox", "--disable-background-networking",
         "--hide-scrollbars", "--force-device-scale-factor=3", f"--window-size={WINDOW},{WINDOW}",
         "--virtual-time-budget=3000", f"--user-data-dir={page.parent.resolve() / 'profile'}",
         f"--screenshot={picture.resolve()}", "--dump-dom", page.resolve().as_uri() + step],
        capture_output=True, text=True)
    if not picture.exists():
        sys.exit(f"{browser} could not take a picture:\n{done.stderr[-500:]}")
    if re.search(r'id="caption"[^>]*>There is no message', done.stdout):
        sys.exit(f"The replay of '{settings}' has no step {step}.")


def with_pictures(text: str, folder: Path) -> str:
    """With no browser, each of those slides says how to show the same step."""
    browser = find_browser()
    folder.mkdir(parents=True, exist_ok=True)

    def replacement(found: re.Match[str]) -> str:
        pane, settings, step = found.groups()
        picture = folder / f"{found.start()}.png"
        if browser is None:
            return f"Run `make replay {settings}`, and open `build/replay.html{step}`."
        take(browser, pane, settings, step, picture)
        return f"![]({picture})"

    if browser is None and COMMENT.search(text):
        print("This deck has no pictures, since neither Chrome nor Chromium was found. Install "
              "one, or name it in CHROMIUM.", file=sys.stderr)
    return COMMENT.sub(replacement, text)
