"""jsonl, csv and the hash, read as their users read them."""

import csv
import io
import json
import math
import os
import struct
import subprocess

from command import DROP, CommandTest

MOTION = ("x", "y", "angle_rad", "vx", "vy", "omega")
LATE = "[body spark]\nradius = 0.1\nposition = 5, 5\nappear = 0.25\nvanish = 0.5\n"


def fnv1a(data):
    value = 0xCBF29CE484222325
    for byte in data:
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:016x}\n"


def hash_of(snapshot):
    bodies = snapshot["bodies"]
    return fnv1a(b"".join(struct.pack("<d", body[key]) for body in bodies for key in MOTION))


class DataTest(CommandTest):
    def rows(self, *arguments):
        return list(csv.DictReader(io.StringIO(self.output(*arguments))))

    def test_a_joints_torque_is_on_its_second_body_and_counter_clockwise(self):
        beam = "[body beam]\nsize = 2, 0.1\nmass = 1\nposition = 1, 0\n"
        post = "[body post]\ntype = static\nradius = 0.1\nposition = 0, 5\n"
        self.write("beam.ini", beam + post + "[joint j]\ntype = weld\nanchor = 0, 0\n")
        for bodies, x, torque in (
            ("world,beam", 1, 1),
            ("world,beam", -1, -1),
            ("beam,post", 1, -1),
        ):
            settings = ["--set", f"j.bodies={bodies}", "--set", f"beam.position={x},0"]
            row = self.output("beam.ini", *settings, "--columns", "j.torque,j.force", "--at", "0.3")
            measured = [float(cell) for cell in row.split()[1].split(",")]
            self.assertAlmostEqual(measured[0], 9.81 * torque, delta=0.01)
            self.assertAlmostEqual(measured[1], 9.81, delta=0.01)

    def test_n_frames_are_the_snapshots_0_to_n(self):
        frames = self.snapshots("drop.ini", "--frames", "7", "--fps", "25")
        self.assertEqual([(f["frame"], f["time"]) for f in frames], [(i, i / 25) for i in range(8)])
        self.assertEqual(len(self.snapshots("drop.ini", "--duration", "0.5")), 31)

    def test_a_body_is_described_in_its_first_frame_only(self):
        frames = self.snapshots(self.write("late.ini", DROP + LATE))
        sparks = [(f["frame"], b) for f in frames for b in f["bodies"] if b["name"] == "spark"]
        self.assertEqual([index for index, _ in sparks], list(range(15, 30)))
        first, second = sparks[0][1], sparks[1][1]
        self.assertEqual(list(second), ["name", *MOTION, "asleep"])
        self.assertEqual(list(first), [*second, "type", "mass", "inertia", "shapes"])
        self.assertAlmostEqual(first["mass"], math.pi / 100)
        self.assertEqual(first["shapes"], [{"kind": "circle", "points": [[0, 0]], "radius": 0.1}])
        floor = frames[0]["bodies"][0]
        self.assertEqual((floor["type"], floor["mass"], floor["inertia"]), ("static", 0, 0))

    def test_the_hash_follows_from_the_bits_that_jsonl_gives_back(self):
        scene = self.write("late.ini", DROP + LATE)
        frames = self.snapshots(scene, "--set", "ball.angle=-0")
        for at, index in (("end", 60), ("0.25", 15), ("0", 0)):
            printed = self.output(scene, "-f", "hash", "--at", at, "--set", "ball.angle=-0")
            self.assertEqual(printed, hash_of(frames[index]))

    def test_fps_duration_and_looks_never_change_the_motion(self):
        wanted = self.output("drop.ini", "-f", "hash")
        for more in (["--fps", "7"], ["--duration", "9", "--at", "1"], ["--set", "ball.trail=1"]):
            self.assertEqual(self.output("drop.ini", "-f", "hash", *more), wanted)
        self.assertNotEqual(self.output("drop.ini", "-f", "hash", "--frames", "61"), wanted)

    def test_csv_has_the_same_numbers_without_static_bodies(self):
        rows = self.rows("drop.ini", "-f", "csv")
        self.assertEqual(list(rows[0]), ["frame", "time", "body", *MOTION, "asleep"])
        for row, frame in zip(rows, self.snapshots("drop.ini"), strict=True):
            ball = frame["bodies"][1]
            self.assertEqual((int(row["frame"]), row["body"]), (frame["frame"], "ball"))
            self.assertEqual([float(row[key]) for key in MOTION], [ball[key] for key in MOTION])
            self.assertEqual(row["asleep"], "0")

    def test_columns_are_those_asked_for_in_the_scenes_units(self):
        asked = ["--columns", "time, ball.angle", "--columns", "ball.vy"]
        rows = self.rows("drop.ini", *asked, "--set", "ball.angular_velocity=90")
        self.assertEqual((list(rows[0]), len(rows)), (["time", "ball.angle", "ball.vy"], 61))
        for got, wanted in zip(rows[30].values(), (0.5, 45, -4.905), strict=True):
            self.assertAlmostEqual(float(got), wanted)

    def test_an_absent_body_leaves_its_cell_empty_but_keeps_its_row(self):
        rows = self.rows(self.write("late.ini", DROP + LATE), "--columns", "spark.x")
        self.assertEqual([row["spark.x"] for row in rows], [""] * 15 + ["5"] * 15 + [""] * 31)

    def test_at_gives_that_very_moment_with_its_shapes(self):
        (snapshot,) = self.snapshots("drop.ini", "--at", "0.305")
        self.assertEqual((snapshot["frame"], snapshot["time"]), (18, 0.305))
        self.assertAlmostEqual(snapshot["bodies"][1]["y"], 4 - 9.81 * 0.305**2 / 2, places=4)
        self.assertIn("shapes", snapshot["bodies"][1])

    def test_at_agrees_with_the_frame_that_falls_between_two_steps(self):
        coarse = ["drop.ini", "--set", "world.rate=47", "--duration", "0.5"]
        rows = self.rows(*coarse, "-f", "csv")
        for at, index in (("0", 0), ("0.25", 15), ("end", 30)):
            self.assertEqual(self.rows(*coarse, "-f", "csv", "--at", at), [rows[index]])

    def test_names_stay_text(self):
        scene = self.write("names.ini", "[body -A1]\nradius=1\n[body 球]\nradius=1\nposition=5,0\n")
        names = [body["name"] for body in self.snapshots(scene, "--at", "0")[0]["bodies"]]
        self.assertEqual(names, ["-A1", "球"])
        rows = self.rows(scene, "-f", "csv", "--at", "0")
        self.assertEqual([row["body"] for row in rows], ["'-A1", "球"])

    def test_jq_reads_every_line(self):
        lines = self.output("drop.ini", "-f", "jsonl")
        read = subprocess.check_output(["jq", "-c", "."], input=lines, text=True)
        self.assertEqual(
            [json.loads(line) for line in read.splitlines()], self.snapshots("drop.ini")
        )

    def test_a_locale_with_a_decimal_comma_changes_nothing(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de"], check=True)
        german = {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "de"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=german), b",\n")
        self.output("drop.ini", "-o", "earlier.jsonl", "--set", "ball.position=0.001, 4")
        compare = ["--compare", "earlier.jsonl", "--tolerance", "0.5"]
        for flags in (["-f", "jsonl"], ["-f", "csv", "--at", "0.5"], compare):
            self.assertEqual(
                self.output("drop.ini", *flags, env=german), self.output("drop.ini", *flags)
            )

    def peak_kilobytes_after(self, line_count, *arguments):
        """Read while the command waits on its pipe, so that it is the command's own figure."""
        endless = ["--frames", "1000000", "--set", "world.rate=60", "-q"]
        process = self.start("drop.ini", *endless, *arguments, stdout=subprocess.PIPE)
        for _ in range(line_count):
            self.assertTrue(process.stdout.readline())
        with open(f"/proc/{process.pid}/status", encoding="utf-8") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))

    def test_the_outputs_stream_in_constant_memory(self):
        for flags in (["-f", "jsonl"], ["-f", "csv"], ["--columns", "time,world.energy,ball.ay"]):
            short = self.peak_kilobytes_after(1000, *flags)
            self.assertLess(self.peak_kilobytes_after(200_000, *flags), short + 1000)
