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

# The files that name the version of the tool that made them, and those that hold that tool's bytes.
MADE_BY_TOOLS = {
    "moonphys.wasm": {"moonphys.wasm", "embedded.js"},
    "playground.js": {"playground.js"},
}


def tool_of(path):
    return re.search(rb"(clang|esbuild).\d+\.\d+\.\d+", path.read_bytes())[0]


class Generated(unittest.TestCase):
    def test_is_not_stale(self):
        committed = Path(FOLDER)
        with tempfile.TemporaryDirectory() as scratch:
            fresh = Path(scratch)
            subprocess.run([sys.executable, *COMMAND, fresh], check=True)
            names = {path.name for path in fresh.iterdir()}
            self.assertIn("index.html", names)
            # Another version makes other bytes; the self-test still holds them to the hashes.
            for marked, made in MADE_BY_TOOLS.items():
                if marked in names and tool_of(fresh / marked) != tool_of(committed / marked):
                    names -= made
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
