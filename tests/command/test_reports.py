"""--check and --compare."""

import json
import subprocess

from command import DROP, CommandTest


class CheckTest(CommandTest):
    def scene(self, *expectations):
        sections = [f"[expect e{i}]\n{keys}\n" for i, keys in enumerate(expectations)]
        return self.write("test.ini", DROP + "".join(sections))

    def test_each_expectation_is_printed_with_wanted_and_measured(self):
        scene = self.scene(
            "value = ball.vy\nequals = -4.9\ntolerance = 0.01\nat = 0.5",
            "value = ball.y\nmax = 3\nat = always",
            "value = ball.angle\nmin = -1\nmax = 1\nat = ever",
            "value = time\nmin = 1",
        )
        self.assertEqual(
            self.output(scene, "--check", status=1).splitlines(),
            [
                "ok   test.ini:13: e0: ball.vy wanted -4.9 ± 0.01 m/s at 0.5 s, "
                "measured -4.905 m/s",
                "FAIL test.ini:18: e1: ball.y wanted at most 3 m always, "
                "measured 4 m at worst, at 0 s",
                "ok   test.ini:22: e2: ball.angle wanted -1 to 1° at some time, measured 0° at 0 s",
                "ok   test.ini:27: e3: time wanted at least 1 s at the end, measured 1 s",
                "test.ini: 3 of 4 expectations met",
            ],
        )

    def test_quiet_prints_only_failures(self):
        scene = self.scene("value = ball.y\nmax = 1")
        self.assertEqual(self.output(scene, "--check", "-q"), "")
        failed = self.output(scene, "--check", "-q", "--frames", "1", status=1)
        self.assertRegex(failed, r"\AFAIL .*\n\Z")

    def test_a_near_miss_shows_its_digits(self):
        scene = self.scene("value = ball.y\nmax = 3.9999999999\nat = 0")
        self.assertIn(
            "3.9999999999 m at 0 s, measured 4 m", self.output(scene, "--check", status=1)
        )

    def test_what_cannot_be_measured_fails_and_says_why(self):
        scene = self.scene("value = ball.y\nmax = 9\nat = 0.8")
        short = self.output(scene, "--check", "--duration", "0.5", status=1)
        self.assertIn("the run ends at 0.5 s", short)
        self.assertIn("absent", self.output(scene, "--check", "--set", "ball.vanish=0.1", status=1))

    def test_formulas_conditions_and_spans_are_put_into_words(self):
        scene = self.scene(
            "value = {ball.vy / time}\nequals = -9.8\ntolerance = 0.1\nwhen = time > 0.25",
            "value = ball.vy\nmin = {-time}\nat = always\nfrom = 0.25\nto = 0.5",
            "value = ball.vy\nequals = {time}\ntolerance = 1%\nwhen = ball.y > 9",
            "value = top\nmin = 4\nat = 0.5\n[measure top]\nvalue = ball.y\ntake = max",
            "value = {ln(-time)}\nmax = 0",
        )
        report = self.output(scene, "--check", status=1).splitlines()
        self.assertEqual(
            [line.split(": ", 2)[2] for line in report[:-1]],
            [
                "{ball.vy / time} wanted -9.8 ± 0.1 when time > 0.25, measured -9.81 at 0.25 s",
                "ball.vy wanted at least -0.5 m/s always from 0.25 s until 0.5 s, "
                "measured -4.905 m/s at worst, at 0.5 s",
                "ball.vy wanted {time} m/s when ball.y > 9, but that never holds",
                "top wanted at least 4 m at 0.5 s, but it has not been taken and has no value",
                "{ln(-time)} wanted at most 0 at the end, "
                "but something in it is absent, not yet taken or not finite",
            ],
        )

    def test_every_scene_is_checked_though_one_fails(self):
        report = self.output(self.scene("value = ball.y\nmin = 9"), "drop.ini", "--check", status=1)
        self.assertIn("test.ini: 0 of 1", report)
        self.assertIn("drop.ini: ran to the end, and has no [expect]", report)

    def test_without_check_expectations_are_not_judged(self):
        failing = self.scene("value = ball.y\nmin = 9")
        self.assertEqual(self.output(failing, "-f", "hash"), self.output("drop.ini", "-f", "hash"))


class CompareTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.output("drop.ini", "-o", "golden.jsonl")

    def compare(self, *flags, status=1):
        return self.output("drop.ini", "--compare", "golden.jsonl", *flags, status=status)

    def rewrite(self, change):
        frames = [json.loads(line) for line in self.read("golden.jsonl").splitlines()]
        change(frames)
        self.write("golden.jsonl", "\ufeff" + "\r\n".join(map(json.dumps, frames)))

    def test_the_same_run_matches_from_a_file_or_a_pipe(self):
        self.assertIn("61 snapshots match; the largest difference is 0\n", self.compare(status=0))
        self.output("drop.ini", "--compare", "-", input=self.read("golden.jsonl"))
        self.assertEqual(self.compare("-q", status=0), "")

    def test_a_file_rewritten_by_another_tool_still_matches(self):
        self.rewrite(lambda frames: frames[3]["bodies"].reverse())
        self.assertIn("the largest difference is 0\n", self.compare(status=0))

    def test_the_first_frame_body_and_field_are_named(self):
        self.rewrite(lambda frames: [f["bodies"][1].update(vx=1.25) for f in frames[30:32]])
        self.assertEqual(
            self.compare(),
            "FAIL golden.jsonl:31: frame 30 (0.5 s), body ball: vx is 1 but was 1.25, "
            "a difference of 0.25\n",
        )
        self.compare("--tolerance", "0.24")
        self.assertIn("difference is 0.25", self.compare("--tolerance", "0.25", status=0))

    def test_missing_bodies_and_frames_are_named(self):
        gone = self.compare("--set", "ball.vanish=0.5")
        self.assertIn("frame 30 (0.5 s), body ball is missing from the run", gone)
        self.assertIn("frame 41 is missing from the run", self.compare("--frames", "40"))
        self.assertIn("frame 61 is missing from the file", self.compare("--frames", "70"))
        self.assertIn("frame 1: time is 0.02 ", self.compare("--fps", "50", "--tolerance", "9"))

    def test_one_moment_can_be_the_golden_file(self):
        self.output("drop.ini", "--at", "end", "-o", "golden.jsonl")
        self.assertIn("1 snapshot matches", self.compare("--at", "end", status=0))

    def test_check_still_runs_to_the_end_after_a_difference(self):
        self.write("drop.ini", DROP + "[expect lands]\nvalue = ball.y\nmax = 1\n")
        report = self.compare("--check", "--set", "ball.mass=9")
        self.assertRegex(report, r"\AFAIL .* mass is 9 .*\nok .* lands")

    def test_a_file_that_is_no_jsonl_is_refused(self):
        golden = self.read("golden.jsonl")
        self.write("deep.jsonl", "[" * 100000 + "]")
        self.write("cut.jsonl", golden[:-2])
        (self.folder / "wide.jsonl").write_text(golden, encoding="utf-16")
        for name, words in (
            ("cut.jsonl", "cut.jsonl:61: error: this line is cut short"),
            ("wide.jsonl", "not UTF-8"),
            ("drop.ini", "not the output of --format jsonl"),
            ("deep.jsonl", "maximum parsing depth"),
            ("/dev/zero", "not UTF-8"),
            ("absent.jsonl", "No such file"),
            (".", "Is a directory"),
        ):
            self.assert_refused(["drop.ini", "--compare", name], words)

    def test_an_endless_line_is_refused(self):
        with subprocess.Popen("yes | tr -d '\\n'", shell=True, stdout=subprocess.PIPE) as endless:
            options = {"stdin": endless.stdout, "input": None}
            self.assert_refused(["drop.ini", "--compare", "-"], "far too long", **options)
