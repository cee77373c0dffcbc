"""What was written for version 1.0.0, or stored with it, still works.

stored/ holds files of that release, and outputs of its build. They are never renewed.

test_first_release.py PROGRAM...
"""

import json
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from command import OVERFLOW, SOURCE, CommandTest

STORED = SOURCE / "tests/first_release/stored"
PROGRAMS = [Path(name).resolve() for name in sys.argv[1:]]
OLD_HEADER = (STORED / "moonphys/moonphys.h").read_text(encoding="utf-8")

PEAK = "flight.ini:25: peak: ball.y wanted 1 ± 0.001 m at 0.5 s, measured"

# The flags after flight.ini, and the status and output that they gave.
TRANSCRIPT = {
    "-f hash": (0, "7178e922ea840d61\n"),
    "--format csv --frames 1": (
        0,
        "frame,time,body,x,y,angle_rad,vx,vy,omega,asleep\n"
        "0,0,ball,0,0,0,3,4,0,0\n1,0.25,ball,0.75,0.75,0,3,2,0,0\n",
    ),
    "--columns time,ball.y --columns ball.energy --at 0.5": (
        0,
        "time,ball.y,ball.energy\n0.5,1,25\n",
    ),
    "--columns ball.x --duration 2 --fps 1 --output -": (0, "ball.x\n0\n3\n6\n"),
    "--columns ball.x --at end --set ball.velocity=1,0 -q": (0, "ball.x\n1\n"),
    "--check": (0, f"ok   {PEAK} 1 m\nflight.ini: 1 of 1 expectations met\n"),
    "--check --quiet --set ball.velocity=3,5": (1, f"FAIL {PEAK} 1.5 m\n"),
    "--compare flight.jsonl": (
        0,
        "ok   flight.jsonl: 5 snapshots match; the largest difference is 0\n",
    ),
    "--compare flight.jsonl --tolerance 0.5 --set ball.mass=3": (
        1,
        "FAIL flight.jsonl:1: frame 0 (0 s), body ball: mass is 3 but was 2, a difference of 1\n",
    ),
    "--compare flight.ini": (2, ""),
    "--set ball.radius=-1": (2, ""),
    "--no-such-flag": (2, ""),
    "-o missing/out.html": (3, ""),
}


def fields_in(value, path=""):
    if isinstance(value, list):
        return set().union(*(fields_in(item, path) for item in value))
    if isinstance(value, dict):
        return set().union(*(fields_in(item, f"{path}.{key}") for key, item in value.items()))
    return {path}


def layout_program():
    """Prints each field's place and size, and each constant, that the old header names."""
    code = re.sub(r"/\*.*?\*/", "", OLD_HEADER, flags=re.DOTALL)
    numbers = re.findall(r"(MP_\w+) = \d", code)
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", code, re.DOTALL):
        for field in re.findall(r"(\w+)[,;]", body):
            numbers += [f"offsetof({name}, {field})", f"sizeof (({name} *)0)->{field}"]
    lines = [f'printf("{number} %d\\n", (int)({number}));' for number in numbers]
    # A call that has changed conflicts with its old declaration.
    calls = re.findall(r"^MP_API [^;]*;", code, re.MULTILINE)
    includes = ["#include <moonphys/moonphys.h>", "#include <stdio.h>"]
    return "\n".join([*includes, *calls, "int main(void) {", *lines, "}"])


class FirstReleaseTest(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED, self.folder, dirs_exist_ok=True)

    def test_its_programs_print_what_they_did(self):
        self.assertEqual(len(PROGRAMS), 2)
        for program in PROGRAMS:
            printed = subprocess.check_output([program], encoding="utf-8")
            self.assertEqual(printed, self.read(f"{program.name}.txt"))

    def test_its_calls_fields_and_constants_are_unchanged(self):
        source = self.folder / self.write("layout.c", layout_program())
        layouts = []
        for headers in (STORED, SOURCE / "src/include"):
            subprocess.run(["cc", "-I", headers, source, "-o", self.folder / "layout"], check=True)
            layouts.append(subprocess.check_output([self.folder / "layout"]).splitlines())
        self.assertGreater(len(layouts[0]), 200)
        self.assertEqual(*layouts)

    def test_its_flags_give_the_same_statuses_and_outputs(self):
        for flags, expected in TRANSCRIPT.items():
            done = self.run_command("flight.ini", *flags.split(), status=None)
            self.assertEqual((done.returncode, done.stdout), expected, flags)
        self.run_command(self.write("overflow.ini", OVERFLOW), "-f", "hash", status=3)
        self.assertRegex(self.output("--version"), r"\Amoonphys-render 1\.\d+\.\d+\n\Z")
        self.assertEqual(self.output("-h"), self.output("--help"))

    def test_its_formats_are_picked_by_the_same_extensions(self):
        starts = {"html": b"<!DOCTYPE html>", "htm": b"<!DOCTYPE html>", "svg": b"<svg "}
        starts |= {"png": b"PNG", "gif": b"GIF89a", "mp4": b"ftyp", "csv": b"frame,"}
        starts |= {"jsonl": b'{"frame":0', "ndjson": b'{"frame":0', "hash": b"7178"}
        for extension, start in starts.items():
            self.output("flight.ini", "-o", f"out.{extension}")
            self.assertIn(start, (self.folder / f"out.{extension}").read_bytes()[:20])

    def test_its_jsonl_fields_and_stats_are_all_still_there(self):
        old = [json.loads(line) for line in self.read("flight.jsonl").splitlines()]
        for was, now in zip(old, self.snapshots("flight.ini"), strict=True):
            self.assertLessEqual(fields_in(was), fields_in(now))
        stats = self.run_command("flight.ini", "-f", "hash", "--stats").stderr
        facts = ("scene +flight.ini", "bodies +3", "joints +0", "frames +4 at 4 fps", "bytes +17")
        times = (rf"{stage} +[\d.]+ ms" for stage in ("load", "build", "simulate", "write"))
        for line in (*facts, "rate +64 steps a second", "steps +64", *times):
            self.assertRegex(stats, f"(?m)^{line}$")

    def test_its_scenes_open_whole_and_start_as_they_did(self):
        scenes = list(self.folder.glob("gallery/*.ini"))
        self.assertEqual(len(scenes), 14)
        for scene in scenes:
            self.output(scene, "--at", "0", "--compare", scene.with_suffix(".jsonl"))
            self.assertIn(scene.stem, self.output("--example", "list").split())

    def test_its_golden_of_contacts_and_joints_matches_within_a_tolerance(self):
        arguments = ["mechanics.ini", "--compare", "mechanics.jsonl", "--tolerance", "0.01"]
        self.assertIn("7 snapshots match", self.output(*arguments))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
