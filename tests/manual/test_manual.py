"""Runs every scene and command that README.md and docs/*.md show, a page at a time, from the top.

A block's info string says what it is:
  ini            a whole scene, which must pass --check with no warning. It is saved under the name
                 in a first line such as `; ball.ini`, or else as scene.ini
  ini more       sections to add to the page's last scene
  sh             commands that must succeed
  console        `$ commands`, each followed by what it prints. `...` stands for anything
  sh elsewhere   commands for other machines, of which only the syntax is checked
"""

import math
import os
import re
import shutil
import subprocess
import unittest

from command import RENDER, SOURCE, CommandTest

BLOCK = re.compile(r"^( *)```([^\n]*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
NUMBER = r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?"

# These build, install or test the project itself, which the suite `builds` and CI do.
BUILD_STEP = re.compile(
    r"^(git|cd moonphys|meson|ninja|sudo|apt|cc|npm|npx|quarto|tests/|\.ci/|build/|\./).*",
    re.MULTILINE,
)


def shows(printed, shown):
    """Whether the words are those shown, and the numbers as near as a better solver would leave."""
    parts = re.split(rf"(\.\.\.|{NUMBER})", " ".join(shown.split()))
    marks = parts[1::2]
    parts[0::2] = [re.escape(words.strip()) for words in parts[0::2]]
    parts[1::2] = [".*?" if mark == "..." else f"({NUMBER})" for mark in marks]
    match = re.fullmatch(" ?".join(parts), " ".join(printed.split()))
    numbers = [float(mark) for mark in marks if mark != "..."]
    return match is not None and all(
        math.isclose(float(got), wanted, rel_tol=0.01, abs_tol=0.005)
        for got, wanted in zip(match.groups(), numbers, strict=True)
    )


class ManualTest(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "scenes", self.folder / "scenes")
        shutil.copytree(SOURCE / "cmd/pandoc", self.folder / "cmd/pandoc")
        (self.folder / "cmd/run").symlink_to(RENDER)
        self.scene = None

    def shell(self, script, *flags):
        path = os.path.dirname(RENDER) + os.pathsep + os.environ["PATH"]
        return subprocess.run(
            ["bash", *flags, "-c", script],
            cwd=self.folder,
            env={**os.environ, "PATH": path, "PARALLEL_HOME": str(self.folder)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )

    def must_succeed(self, script, *flags):
        done = self.shell(script, *flags)
        self.assertEqual(done.returncode, 0, done.stdout)

    def check_scene(self):
        self.assertNotIn("warning:", self.run_command(self.scene, "--check").stderr)

    def run_block(self, kind, text):
        if kind == "ini":
            name = re.match(r"; *([\w-]+\.ini)\b", text)
            self.scene = self.write(name[1] if name else "scene.ini", text)
            self.check_scene()
        elif kind == "ini more":
            self.write(self.scene, self.read(self.scene) + "\n" + text)
            self.check_scene()
        elif kind == "sh elsewhere":
            self.must_succeed(text, "-n")
        elif kind in ("sh", "bash", "console") and re.search(r"\b(ssh|sshlogin|sbatch)\b", text):
            self.fail("this needs other machines: mark it `sh elsewhere`")
        elif kind in ("sh", "bash"):
            script = BUILD_STEP.sub("", text.replace("\\\n", " "))
            self.must_succeed(script, "-e", "-o", "pipefail")
        elif kind == "console":
            for command, shown in re.findall(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text):
                if not BUILD_STEP.match(command):
                    printed = self.shell(command).stdout
                    self.assertTrue(shows(printed, shown), f"{command} printed:\n{printed}")
        else:
            self.assertNotRegex(kind, r"^(ini|sh|console|$)", "say what this block is, or `text`")

    def run_page(self, page):
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            line = text.count("\n", 0, block.start()) + 1
            with self.subTest(f"{page.name}:{line}"):
                self.run_block(block[2].strip(), re.sub(f"(?m)^{block[1]}", "", block[3]))

    def test_output_that_is_not_what_was_shown_is_noticed(self):
        self.assertTrue(shows("ok 2.001 m\nand more\n", "ok   2 m\n...\n"))
        self.assertFalse(shows("ok 2.1 m\n", "ok 2 m\n"))
        self.assertFalse(shows("FAIL 2 m\n", "ok 2 m\n"))
        self.assertFalse(shows("ok 2 m\nand more\n", "ok 2 m\n"))


for document in [SOURCE / "README.md", *SOURCE.glob("docs/*.md")]:
    setattr(ManualTest, f"test_{document.stem}", lambda self, page=document: self.run_page(page))

if __name__ == "__main__":
    unittest.main()
