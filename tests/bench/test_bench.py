"""The benchmark measures what it says, and our quality on its scenes is no worse than Box2D's.

test_bench.py BENCH RENDER [CASE...]
"""

import json
import math
import os
import subprocess
import sys
import unittest
from pathlib import Path

BENCH, RENDER = sys.argv.pop(1), sys.argv.pop(1)
SCENES = Path(os.environ["MOONPHYS_SOURCE"], "scenes/bench")


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def race(scene, *options):
    """Each engine's row: milliseconds, ratio, hash and quality figure."""
    lines = run(BENCH, "--repeats", "1", *options, scene).splitlines()
    rows = [line.removeprefix(scene).split() for line in lines if line.startswith(scene)]
    return {row[0]: (float(row[1]), float(row[2]), row[3], float(row[4])) for row in rows}


def last_bodies(scene):
    text = run(RENDER, "--format", "jsonl", "--at", "end", SCENES / f"{scene}.ini")
    return [body for body in json.loads(text)["bodies"] if body["name"][:4] not in ("floo", "wall")]


class Measures(unittest.TestCase):
    def test_its_hash_is_the_commands(self):
        path = str(SCENES / "chain.ini")
        self.assertEqual(race(path)["moonphys"][2], run(RENDER, "--format", "hash", path).strip())

    def test_chipmunk_runs_the_same_scene(self):
        rows = race("stack", "--set", "box.count=10,2", "--set", "scene.frames=100")
        self.assertLess(rows["Chipmunk"][3], 15)
        ratio = rows["moonphys"][0] / rows["Chipmunk"][0]
        self.assertAlmostEqual(rows["Chipmunk"][1], ratio, delta=0.01 + 0.05 * ratio)

    def test_a_box_out_of_place_is_measured(self):
        falling = ["--set", "floor.position=0,-100", "--set", "scene.frames=60", "--alone"]
        self.assertAlmostEqual(race("stack", *falling)["moonphys"][3], 4905 - 500, delta=1)

    def test_escapes_are_counted(self):
        outside = ["--set", "box.count=3,2", "--set", "box.position=40,0", "--alone"]
        self.assertEqual(race("tumbler", *outside)["moonphys"][3], 6)

    def test_overlap_agrees_with_the_jsonl(self):
        centres = [(body["x"], body["y"]) for body in last_bodies("crowd")]
        nearest = min(math.dist(a, b) for i, a in enumerate(centres) for b in centres[:i])
        overlap = race("crowd", "--alone")["moonphys"][3]
        self.assertAlmostEqual(overlap, 1000 * (0.7 - nearest), delta=0.01)

    def test_overlap_of_boxes_and_of_a_valley_is_measured(self):
        still = ["--set=world.gravity=none", "--set=scene.frames=1", "--alone"]
        close = ["--set=tile.spacing=0.15,3", "--set=tile.collides_with=none"]
        self.assertAlmostEqual(race("dominoes", *still, *close)["moonphys"][3], 50, delta=0.01)
        sunk = ["--set=pill.count=1,1", "--set=pill.position=0,-5"]
        self.assertAlmostEqual(race("valley", *still, *sunk)["moonphys"][3], 5100, delta=100)

    def test_a_shaken_net_gains_no_energy(self):
        shaken = "--set=knot.velocity={random(-3, 3)}, {random(-3, 3)}"
        rows = run(RENDER, "--columns=world.energy", shaken, SCENES / "net.ini").split()[1:]
        self.assertEqual(max(map(float, rows)), float(rows[0]))

    def test_a_study_and_the_auto_rate_print_their_rows(self):
        self.assertRegex(run(BENCH, "--repeats=1", "--studies", "weightless"), r"\nweightless +\d")
        self.assertRegex(
            run(BENCH, "--repeats=1", "--auto", "chain"), r"\nchain +[\d.]+ +[\d.e-]+ mm"
        )

    def test_every_studys_scene_loads(self):
        for scene in sorted(SCENES.glob("studies/*.ini")):
            self.assertRegex(run(RENDER, "-f", "hash", "--frames", "1", scene), r"^[0-9a-f]{16}$")

    def test_bad_usage_is_refused(self):
        for arguments in (["nowhere"], ["--repeats", "0"], ["--studies", "x"], ["--memory", "x"]):
            done = subprocess.run([BENCH, *arguments], capture_output=True, check=False)
            self.assertEqual(done.returncode, 2, arguments)


class Quality(unittest.TestCase):
    """The limits are Box2D 3.2's figures."""

    def test_the_small_scenes_meet_their_expectations(self):
        scenes = sorted(SCENES.glob("small/*.ini"))
        self.assertEqual(len(scenes), 5)
        for scene in scenes:
            self.assertIn("1 of 1 expectations met", run(RENDER, "--check", scene))

    def assert_at_most(self, scene, limit):
        self.assertLessEqual(race(scene, "--alone")["moonphys"][3], limit)

    def test_chain(self):
        self.assert_at_most("chain", 34.3)

    def test_curtain(self):
        self.assert_at_most("curtain", 20.7)

    def test_net(self):
        self.assert_at_most("net", 8.61)

    def test_bounce(self):
        self.assert_at_most("bounce", 18.4)

    def test_dominoes(self):
        self.assert_at_most("dominoes", 30.7)

    def test_valley(self):
        self.assert_at_most("valley", 27.6)

    def test_stack(self):
        self.assert_at_most("stack", 34.6)

    def test_crowd(self):
        self.assert_at_most("crowd", 26.7)

    def test_tumbler(self):
        self.assert_at_most("tumbler", 0)

    def test_pyramid(self):
        self.assert_at_most("pyramid", 734.1)


if __name__ == "__main__":
    unittest.main()
