"""Each cases/NAME.FORMAT is what cases/NAME.ini gives, byte for byte.

A scene whose first line is `; flags: ...` is run with those flags. To add a case, add its scene and
an empty file for each format, and run tests/golden/renew.
"""

import os
import shlex
import shutil
import unittest

from command import SOURCE, CommandTest

CASES = SOURCE / "tests/golden/cases"
FLAGS_PREFIX = "; flags:"


class GoldenTest(CommandTest):
    def check(self, golden):
        scene = golden.with_suffix(".ini")
        shutil.copy(scene, self.folder)
        first_line = self.read(scene.name).partition("\n")[0]
        has_flags = first_line.startswith(FLAGS_PREFIX)
        flags = shlex.split(first_line.removeprefix(FLAGS_PREFIX)) if has_flags else []
        self.output(scene.name, "-o", golden.name, *flags)
        made = (self.folder / golden.name).read_bytes()
        if made == golden.read_bytes():
            return
        if os.environ.get("MOONPHYS_RENEW_GOLDEN") == "1":
            golden.write_bytes(made)
            self.fail(f"{golden.name} was rewritten: read its diff, and run the tests again")
        self.fail(f"{golden.name} has changed; if that is meant, run tests/golden/renew")

    def test_every_scene_has_a_golden_file(self):
        stems = [case.stem for case in CASES.iterdir() if case.suffix != ".ini"]
        self.assertEqual(set(stems), {scene.stem for scene in CASES.glob("*.ini")})


for case in CASES.iterdir():
    if case.suffix != ".ini":
        setattr(
            GoldenTest, f"test_{case.stem}_{case.suffix[1:]}", lambda self, c=case: self.check(c)
        )

if __name__ == "__main__":
    unittest.main()
