"""Holds the generated files in docs/ to their sources.

Usage: test_generated.py TARGET FOLDER COMMAND..., where the command lacks its output folder.
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TARGET, FOLDER, *COMMAND = sys.argv[1:]


def is_stale(committed, fresh):
    """Another version of a tool makes other bytes. The tests of what it made still hold."""
    old, new = committed.read_bytes(), fresh.read_bytes()
    old_tools, new_tools = (re.findall(rb"\A/\* Made by .*", content) for content in (old, new))
    return old != new and old_tools == new_tools


class Generated(unittest.TestCase):
    def test_is_not_stale(self):
        committed = Path(FOLDER)
        with tempfile.TemporaryDirectory() as scratch:
            fresh = Path(scratch)
            subprocess.run([sys.executable, *COMMAND, fresh], check=True)
            names = {path.name for path in fresh.iterdir()}
            self.assertIn("index.html", names)
            stale = [name for name in sorted(names) if is_stale(committed / name, fresh / name)]
        self.assertEqual(stale, [], f"run: meson compile -C build {TARGET}")

    def test_page_is_small(self):
        self.assertLess((Path(FOLDER) / "index.html").stat().st_size, 1_500_000)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
