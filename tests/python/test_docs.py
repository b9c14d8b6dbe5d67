"""Every `c` block in the docs stands in a source file, and every `console` block is run."""
import re
import unittest

import quotes
from support import ROOT, run


def squeezed(code):
    """A slide may break a line where the source does not."""
    return "".join(code.split())


class Docs(unittest.TestCase):
    def test_quoted_code_is_in_the_source(self):
        sources = [squeezed(path.read_text())
                   for folder in ("src", "workbench", "docs", "exercises")
                   for path in (ROOT / folder).rglob("*.[ch]")]
        found = list(quotes.blocks("c"))
        self.assertTrue(found)
        for page, block in found:
            with self.subTest(page=page, block=block):
                parts = re.split(r"(?m)^ *\.\.\.$", block)
                wanted = re.compile(".*?".join(re.escape(squeezed(part)) for part in parts))
                self.assertTrue(any(wanted.search(source) for source in sources))

    def test_quoted_output_is_what_the_commands_print(self):
        found = list(quotes.blocks("console"))
        self.assertTrue(found)
        for page, block in found:
            for command, quoted in quotes.exchanges(block, "$ "):
                with self.subTest(page=page, command=command):
                    printed = run("sh", "-c", command, env={"MAKEFLAGS": "s"}, merge=True).stdout
                    self.assertTrue(re.fullmatch(quotes.pattern(quoted), printed), printed)

    def test_links_lead_somewhere(self):
        for page in quotes.pages():
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_man_page_has_every_option(self):
        manual = (ROOT / "docs/man/queens.1").read_text().replace("\\-", "-")
        for command in re.findall(r"(?m)^  queens (\w+)", run("build/queens", "--help").stdout):
            self.assertIn(f".SS {command}", manual)
            for option in re.findall(r"--\w+", run("build/queens", command, "--help").stdout):
                self.assertIn(option, manual)
