"""[solve]."""

import re
from math import asin, degrees, radians, sin, sqrt

from studies import SCENES, THROW, StudyTest, rows_of, section, solve

SPEED_FOR_20 = sqrt(200 / sin(radians(60)))


class SolveTest(StudyTest):
    def solved(self, scene, *flags):
        return self.measures(scene, *flags)[0]

    def test_each_textbook_study_passes_its_check(self):
        scenes = sorted(SCENES.glob("*.ini"))
        self.assertEqual(len(scenes), 7)
        for scene in scenes:
            with self.subTest(scene.name):
                self.assertEqual(self.output(scene, "--check", "-q"), "")

    def test_one_smooth_unknown_takes_about_a_dozen_runs_and_is_told(self):
        for name, answer in (("golf", r"v = 31\.913"), ("pendulum-g", r"g = 9\.828")):
            told = self.run_command(SCENES / f"{name}.ini", "-f", "hash").stderr
            match = re.fullmatch(rf".*:\d+: note: solved in (\d+) runs: {answer}.*\n", told)
            self.assertLessEqual(int(match[1]), 14, told)

    def test_every_output_shows_the_solved_run(self):
        self.write("solved.ini", THROW + solve(equals="2000 cm"))
        self.write("plain.ini", THROW)
        speed = rows_of(self.output("solved.ini", "-q", "-f", "measures"))[1][0]
        self.assertAlmostEqual(float(speed), SPEED_FOR_20, 3)
        for flags in (["-f", "hash"], ["-f", "jsonl"], ["--columns", "v,ball.x"], ["-f", "svg"]):
            by_hand = self.output("plain.ini", "--set", f"params.v={speed}", *flags)
            solved = self.output("solved.ini", "-q", *flags)
            self.assertEqual(solved.replace("solved", "plain"), by_hand)

    def test_a_run_stops_once_its_measure_is_taken(self):
        endless = ["--frames", "10000000", "--fps", "1"]
        found = self.solved(THROW + solve(equals=20), *endless)
        self.assertAlmostEqual(found["v"], SPEED_FOR_20, 3)

    def test_of_two_roots_it_takes_the_one_nearer_the_written_value(self):
        low = degrees(asin(0.9)) / 2
        for written, wanted in ((5, low), (44, low), (46, 90 - low), (89, 90 - low)):
            scene = THROW.replace("aim = 30", f"aim = {written}")
            found = self.solved(scene + solve(vary="aim", between="1, 89", equals=9))
            self.assertAlmostEqual(found["aim"], wanted, 1)

    def test_part_of_the_range_may_have_no_value_or_not_load(self):
        scene = THROW.replace("v = 10", "v = 150").replace("0.1", "{v - 2}")
        found = self.solved(scene + solve(between="0, 200", equals=20))
        self.assertAlmostEqual(found["v"], SPEED_FOR_20, 3)

    def test_what_it_must_equal_may_be_live_or_use_the_unknown(self):
        found = self.solved(THROW + solve(value="ball.x", equals="{-ball.y}"))
        self.assertAlmostEqual(found["v"], 20 / (0.5 + sqrt(0.75)), 6)
        found = self.solved(THROW + solve(equals="{v}"))
        self.assertAlmostEqual(found["v"], 10 / sqrt(0.75), 3)

    def test_an_edge_is_on_the_side_that_was_asked_for(self):
        for condition in ("carry > 20", "{carry > 20}"):
            holding = self.solved(THROW + solve(value=condition, equals="true"))
            failing = self.solved(THROW + solve(value=condition, equals="false"))
            self.assertTrue(20 - 1e-4 < failing["carry"] <= 20 < holding["carry"] < 20 + 1e-4)

    def test_an_extreme_may_be_sought_while_an_equation_holds(self):
        least = solve("least", "aim", "10, 80", "v", find="min")
        found = self.solved(THROW + solve(between="1, 30", equals=20) + least)
        self.assertAlmostEqual(found["aim"], 45, delta=0.2)
        self.assertAlmostEqual(found["v"], sqrt(200), 3)

    def test_three_equations_are_solved_together(self):
        scene = THROW.replace("-10", "{-g}").replace("aim = 30", "aim = 30\ng = 10")
        scene += solve("a", "v", "1, 30", "ball.vx", equals=3)
        scene += solve("b", "aim", "0, 90", "ball.vy", equals=-4)
        scene += solve("c", "g", "1, 20", "ball.y", equals=0)
        found = rows_of(self.output(self.write("three.ini", scene), "-q", "-f", "measures"))[1]
        for got, wanted in zip(found, (5, degrees(asin(0.8)), 2), strict=False):
            self.assertAlmostEqual(float(got), wanted, 6)

    def test_an_extreme_at_an_end_of_the_range_is_warned_of(self):
        done = self.run_command(self.write("end.ini", THROW + solve(find="min")), "-f", "hash")
        self.assertIn("warning: v = 1 is an end of the range", done.stderr)

    def test_no_answer_gives_status_1_and_the_nearest_and_loses_nothing(self):
        self.write("out.html", "old")
        for keys, words in (
            ({"equals": 90}, "to give carry = 90 m; the nearest is v = 20, where carry is 34.64"),
            (
                {"value": "{v + 9 * (v > 7)}", "equals": 12},
                "v = 7, where it jumps between 7 and 16",
            ),
            ({"between": "90, 99", "equals": 5}, "give carry a value"),
            ({"between": "90, 99", "find": "max"}, "give carry a value"),
            ({"value": "carry > 90", "equals": "true"}, "holds for no v"),
            ({"value": "carry < 90", "equals": "true"}, "holds for every v"),
        ):
            self.assert_scene_refused(THROW + solve(**keys), words, "-o", "out.html", status=1)
            self.assertEqual(self.read("out.html"), "old")

    def test_set_on_its_param_ends_a_solve(self):
        found = self.solved(THROW + solve(equals=90), "--set", "params.v=5")
        self.assertEqual(list(found), ["carry"])
        self.assertAlmostEqual(found["carry"], 2.5 * sqrt(0.75), 3)

    def test_set_may_change_the_goal(self):
        scene = THROW + solve(vary="aim", between="1, 89", equals=9)
        self.assertAlmostEqual(self.solved(scene, "--set", "speed.find=max")["aim"], 45, delta=0.2)

    def test_a_bad_solve_is_refused_with_its_cause(self):
        four = "".join(solve(f"s{name}", name, equals=1) for name in ("v", "aim", "a", "b"))
        for more, words in (
            (solve(), "needs 'equals'"),
            (solve(equals=1, find="max"), "'equals' and 'find' cannot both be given"),
            (solve(vary="aimm", equals=1), "did you mean 'aim'?"),
            (solve(value="{2 * t}", equals=1), "did you mean 'time'?"),
            (solve(vary="{v}", equals=1), "the bare name of one param"),
            (solve(vary="ball.mass", equals=1), "the bare name of one param"),
            (solve(between="3, 3", equals=1), "the two ends are the same"),
            (solve(between="3", equals=1), "two numbers"),
            (solve(equals="5 kg"), "'kg' is not a unit"),
            (solve(value="ball.x", equals="true"), "compare it with something"),
            (section("solve", vary="v", equals=1, value="carry"), "needs 'between'"),
            (solve(equals=1) + solve("again", equals=2), "varies 'v' already"),
            (four, "too many solves: the limit is 3"),
        ):
            self.assert_scene_refused(THROW.replace("v = 10", "v = 10\na = 1\nb = 1") + more, words)
