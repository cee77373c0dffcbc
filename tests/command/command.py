"""Runs moonphys-render in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

RENDER = os.environ["MOONPHYS_RENDER"]
SOURCE = Path(os.environ["MOONPHYS_SOURCE"])

DROP = """\
[scene]
duration = 1

[body floor]
type = static
size = 20, 1
position = 0, -0.5

[body ball]
radius = 0.5
position = 0, 4
velocity = 1, 0
"""

# It runs until it is stopped, and fills a buffer with frames soon.
ENDLESS = """\
[scene]
frames = 10000000
fps = 1

[world]
gravity = 0, 0
rate = 100

[body ball]
radius = 1
velocity = 1, 0
"""

# A body all but on the centre of a huge mass is flung so fast that its position overflows.
OVERFLOW = """\
[body star]
type = static
radius = 1
mass = 1e50
[body wild]
radius = 1
position = 3e-103, 0
collides_with = none

[world]
gravity = 0, 0
attraction = 1e50
rate = 1

[scene]
fps = 1
frames = 100000
"""


class CommandTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.write("drop.ini", DROP)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def run_command(self, *arguments, status=0, **options):
        options = {"stdout": subprocess.PIPE, "input": "", **options}
        done = subprocess.run(
            [RENDER, *arguments],
            cwd=self.folder,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            check=False,
            **options,
        )
        if status is not None:
            self.assertEqual(done.returncode, status, f"{arguments}: {done.stdout}{done.stderr}")
        return done

    def start(self, *arguments, **options):
        process = self.enterContext(
            subprocess.Popen([RENDER, *arguments], cwd=self.folder, **options)
        )
        self.addCleanup(process.kill)
        return process

    def output(self, *arguments, **options):
        """What a run prints when all is well."""
        done = self.run_command(*arguments, **options)
        self.assertEqual(done.stderr, "")
        return done.stdout

    def snapshots(self, *arguments):
        return [json.loads(line) for line in self.output("-f", "jsonl", *arguments).splitlines()]

    def assert_refused(self, arguments, words, status=2, **options):
        done = self.run_command(*arguments, status=status, **options)
        self.assertIn(words, done.stderr)
        self.assertIn("error: ", done.stderr)
        self.assertFalse(done.stdout)
