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
MODULE_FILES = {"moonphys.wasm", "embedded.js"}


def compiler_of(folder):
    return re.search(rb"clang.(\d+\.\d+\.\d+)", (folder / "moonphys.wasm").read_bytes())[1]


class Generated(unittest.TestCase):
    def test_is_not_stale(self):
        committed = Path(FOLDER)
        with tempfile.TemporaryDirectory() as scratch:
            fresh = Path(scratch)
            subprocess.run([sys.executable, *COMMAND, fresh], check=True)
            names = {path.name for path in fresh.iterdir()}
            self.assertIn("index.html", names)
            # Another clang makes other bytes; the self-test still holds the module to the hashes.
            if names >= MODULE_FILES and compiler_of(fresh) != compiler_of(committed):
                names -= MODULE_FILES
            stale = [
                name
                for name in sorted(names)
                if (committed / name).read_bytes() != (fresh / name).read_bytes()
            ]
        self.assertEqual(stale, [], f"run: meson compile -C build {TARGET}")

    def test_page_is_small(self):
        self.assertLess((Path(FOLDER) / "index.html").stat().st_size, 1_500_000)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
