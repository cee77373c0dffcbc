"""[sweep] and --sweep, in each kind of result."""

from math import pi, radians, sin, sqrt

from studies import BRIEF, SCENES, THROW, StudyTest, rows_of, section, solve, sweep

SWEPT = THROW + sweep("aim", values="15, 45")


class SweepTest(StudyTest):
    def test_several_make_every_combination_with_the_last_changing_fastest(self):
        rows = self.measures(SWEPT + sweep("v", range="5, 15", count=3))
        pairs = [(aim, v) for aim in (15, 45) for v in (5, 10, 15)]
        self.assertEqual([(row["aim"], row["v"]) for row in rows], pairs)
        for row, (aim, v) in zip(rows, pairs, strict=True):
            self.assertAlmostEqual(row["carry"], v * v * sin(radians(2 * aim)) / 10, 3)

    def test_a_range_has_the_numbers_that_one_would_type(self):
        for ends, count, wanted in (
            ("0.1, 0.7", 7, [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]),
            ("30 cm, 10 cm", 3, [0.3, 0.2, 0.1]),
            ("1e-15, 4e-15", 4, [1e-15, 2e-15, 3e-15, 4e-15]),
            ("1e21, 4e21", 4, [1e21, 2e21, 3e21, 4e21]),
            ("1, 2", 4, [1, 4 / 3, 5 / 3, 2]),
            ("2, 3", 1, [2]),
        ):
            rows = self.measures(BRIEF + sweep("r", range=ends, count=count))
            for row, number in zip(rows, wanted, strict=True):
                self.assertAlmostEqual(row["r"], number, delta=5e-16 * (ends == "1, 2"))

    def test_each_run_does_its_own_solving(self):
        rows = self.measures(SWEPT + solve(between="1, 25", equals=20))
        self.assertEqual(list(rows[0]), ["aim", "v", "carry"])
        self.assertAlmostEqual(rows[0]["v"], 20, 3)
        self.assertAlmostEqual(rows[1]["v"], sqrt(200), 3)

    def test_the_flag_adds_a_sweep_replaces_one_or_ends_a_solve(self):
        for scene in (THROW, SWEPT, THROW + solve(vary="aim", equals=5)):
            for name in ("aim", "params.aim"):
                rows = self.measures(scene, "--sweep", f"{name}=20°,{{90 / 2}} deg,1 rad")
                self.assertEqual([row["aim"] for row in rows], [20, 45, 180 / pi])
        self.assertEqual(self.measures(SWEPT, "--sweep", "over_aim=7")[0]["aim"], 7)

    def test_the_flag_may_sweep_a_key(self):
        scene = BRIEF + section("measure heft", value="ball.mass")
        rows = self.measures(scene, "--sweep", "ball.mass=2 kg, 300 g")
        self.assertEqual([(row["ball.mass"], row["heft"]) for row in rows], [(2, 2), (0.3, 0.3)])

    def test_set_ends_a_sweep_or_changes_it(self):
        self.assertEqual(list(*self.measures(SWEPT, "--set", "params.aim=20")), ["carry"])
        rows = self.measures(SWEPT, "--set", "over_aim.range=10,30", "--set", "over_aim.count=3")
        self.assertEqual([row["aim"] for row in rows], [10, 20, 30])

    def test_snapshots_and_the_hash_are_of_the_scene_as_written(self):
        self.write("swept.ini", SWEPT)
        self.write("plain.ini", THROW)
        for form in ("jsonl", "csv", "contacts", "hash"):
            self.assertEqual(
                *(self.output(name, "-f", form) for name in ("swept.ini", "plain.ini"))
            )
        self.output("plain.ini", "-o", "golden.jsonl")
        self.output("swept.ini", "--compare", "golden.jsonl")

    def test_columns_gain_one_for_each_swept_param(self):
        flags = ["--sweep", "v=2", "--columns", "time,{v * aim}", "--frames", "1", "--fps", "2"]
        self.assertEqual(
            self.output(self.write("swept.ini", SWEPT), *flags),
            "aim,v,time,{v * aim}\n15,2,0,30\n15,2,0.5,30\n45,2,0,90\n45,2,0.5,90\n",
        )

    def test_check_judges_every_run(self):
        self.write("swept.ini", SWEPT + section("expect far", value="carry", min=7))
        self.assertRegex(
            self.output("swept.ini", "--check", status=1),
            r"\AFAIL swept.ini:\d+: with aim = 15: far: .*\nok   swept.ini:\d+: with aim = 45: .*\n"
            r"swept.ini: 1 of 2 runs met every expectation\n\Z",
        )

    def test_a_run_that_fails_is_named_and_leaves_the_other_rows(self):
        driven = BRIEF + section("force push", target="ball", force="{1 / (r - 2 + 0 * time)}, 0")
        for scene, values, status, words in (
            (BRIEF, "1,-2,3", 2, "with r = -2: the scene does not load"),
            (driven, "1,2,3", 3, "with r = 2: at 0."),
        ):
            flags = ["--sweep", f"r={values}", "-f", "measures", "-o", "out.csv"]
            done = self.run_command(self.write("brief.ini", scene), *flags, status=status)
            self.assertIn(words, done.stderr)
            areas = [row[1] for row in rows_of(self.read("out.csv"))]
            self.assertEqual(areas, ["area", repr(pi), "", repr(9 * pi)])

    def test_a_run_that_is_not_solved_has_only_its_swept_params(self):
        self.write("swept.ini", SWEPT + solve(equals=30))
        done = self.run_command("swept.ini", "-q", "-f", "measures", status=1)
        self.assertIn("with aim = 15: found no v", done.stderr)
        self.assertEqual(rows_of(done.stdout)[1], ["15", "", ""])
        self.assert_refused(["swept.ini", "-q"], "with aim = 15: found no v", 1)

    def test_a_picture_shows_every_panel(self):
        still = self.output(SCENES / "three-slopes.ini", "-q", "--at", "1", "-f", "svg")
        for slope in (10, 20, 30):
            self.assertRegex(still, rf"slope[^<]* {slope}\b")

    def test_the_page_of_a_slider_is_small(self):
        self.assertLess(len(self.output(SCENES / "resonance.ini").encode()), 400_000)

    def test_too_many_runs_are_refused_before_any_is_made(self):
        endless = ["--frames", "10000", "--fps", "1"]
        for more, words in (
            (sweep("v", range="1, 2", count=10000), "10000 runs: the limit is 500"),
            (sweep("v", range="1, 2", count=13, show="panels"), "13 panels"),
            (sweep("v", range="1, 2", count=13, show="overlay"), "13 runs in one view"),
            (
                sweep("v", range="1, 2", count=99)
                + section("body b", radius=1, count=99, layout="row"),
                "poses",
            ),
            (
                sweep("v", range="1, 2", count=1001) + sweep("aim", range="1, 2", count=1000),
                "the limit is 1000000",
            ),
        ):
            self.assert_scene_refused(THROW + more, words, *endless)
            self.assert_scene_refused(THROW + more, "-f measures", *endless)

    def test_a_bad_sweep_is_refused_with_its_cause(self):
        for more, words in (
            (sweep("v"), "needs 'values', or 'range' and 'count'"),
            (sweep("v", range="1, 2"), "needs 'count'"),
            (sweep("v", values="1, 2", count=2), "cannot both be given"),
            (sweep("v", range="1, 2", count=2.5), "whole number"),
            (sweep("v", values="0,5 1,5"), "decimal comma"),
            (sweep("v", values="10, 20, 30 cm"), "a unit goes on every number or on none"),
            (sweep("v", values="1 at 30"), "not a vector"),
            (sweep("v", values="1, 1e999"), "finite"),
            (sweep("v", values="1, " * 20000 + "1"), "the limit is 20000"),
            (sweep("v", values=1, show="panel"), "did you mean 'panels'?"),
            (sweep("v", values=1) + solve(equals=1), "varies 'v' already"),
        ):
            self.assert_scene_refused(THROW + more, words)
        for flag, words in (
            ("v", "write NAME=V,V"),
            ("v=", "has no value"),
            ("v=1,two", "not 'two'"),
            ("aimm=1", "did you mean 'aim'?"),
            ("bal.mass=1", "did you mean 'ball'?"),
            ("ball.mas=1", "did you mean 'mass'?"),
        ):
            self.assert_scene_refused(THROW, words, "--sweep", flag)
        nine = "abcdefghj"
        scene = THROW.replace("v = 10", "v = 10\n" + "".join(f"{name} = 1\n" for name in nine))
        self.assert_scene_refused(scene, "the limit is 8", *(f"--sweep={name}=1" for name in nine))
