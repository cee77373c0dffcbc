"""What the tests that build the project again have in common."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["MOONPHYS_SOURCE"])
BUILD = Path(os.environ["MOONPHYS_BUILD"])
RENDER = "cmd/render/moonphys-render"


def run(*command, cwd=None, stdin="", **variables):
    """The standard output of a command that must succeed."""
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in variables.items()}},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}\n{done.stderr}")
    return done.stdout


class InScratchFolder(unittest.TestCase):
    """Its tests share a folder outside the checkout."""

    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
