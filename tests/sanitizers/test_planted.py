"""The sanitizers, as the tests are set up, turn a planted fault into a failed run."""

import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)


def run(case):
    command = [PROGRAM, "--filter", f"planted/{case}"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class PlantedFaults(unittest.TestCase):
    def assert_caught(self, case, report):
        done = run(case)
        self.assertIn(report, done.stderr)
        self.assertNotEqual(done.returncode, 0)

    def test_a_sound_case_passes(self):
        self.assertEqual(run("nothing").returncode, 0)

    def test_a_leak_fails(self):
        self.assert_caught("leak", "detected memory leaks")

    def test_a_buffer_overflow_fails(self):
        self.assert_caught("buffer_overflow", "heap-buffer-overflow")

    def test_an_integer_overflow_fails(self):
        self.assert_caught("integer_overflow", "signed integer overflow")


if __name__ == "__main__":
    unittest.main()
