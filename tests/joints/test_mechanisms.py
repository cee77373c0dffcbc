"""Each scene in scenes/ holds a mechanism to its closed form, and must keep the ledger level."""

import os
import subprocess
import unittest
from pathlib import Path

SCENES = sorted((Path(__file__).parent / "scenes").glob("*.ini"))

LEDGER = """
[measure first_total]
value = {world.energy + world.heat - world.work}
at = 0

[measure most_at_stake]
value = {max(world.kinetic_energy, abs(world.work), world.heat)}
take = max

[measure worst_drift]
value = {abs(world.energy + world.heat - world.work - first_total)}
take = max

[expect ledger]
value = {worst_drift / most_at_stake}
max = 0.001
"""


class Mechanisms(unittest.TestCase):
    def test_each_meets_its_expectations(self):
        self.assertTrue(SCENES)
        for scene in SCENES:
            with self.subTest(scene.stem):
                result = subprocess.run(
                    [os.environ["MOONPHYS_RENDER"], "-", "--check"],
                    input=scene.read_text(encoding="utf-8") + LEDGER,
                    capture_output=True,
                    encoding="utf-8",
                    check=False,
                )
                report = result.stdout + result.stderr
                self.assertEqual(result.returncode, 0, report)
                self.assertNotIn("warning", report)


if __name__ == "__main__":
    unittest.main()
