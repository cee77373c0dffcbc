"""--converge, on scenes whose true values are known."""

import re
from math import cos, hypot, pi, sqrt

from command import DROP
from studies import THROW, StudyTest, rows_of, section, solve, sweep

SPRING = """\
[scene]
duration = 3

[world]
gravity = none

[body bob]
radius = 0.1
mass = 2
position = 2.5, 0

[joint coil]
type = spring
bodies = bob
anchor_a = 0, 0
length = 2
stiffness = 50

[measure place]
value = bob.x

[expect level]
value = bob.y
equals = 0
"""

DOUBLE_PENDULUM = """\
[scene]
duration = 24
fps = 20

[world]
rate = 240

[defaults]
radius = 0.05
collides_with = none

[body upper]
position = 1 at 60

[body lower]
position = 1.5, {sin(60)}

[joint arm]
type = rod
bodies = upper
anchor_a = 0, 0

[joint forearm]
type = rod
bodies = upper, lower

[measure early]
value = lower.x
at = 1

[measure late]
value = lower.x
"""


class ConvergeTest(StudyTest):
    def report(self, scene, *flags):
        return self.run_command(self.write("c.ini", scene), "--converge", *flags).stdout

    def assert_honest(self, report, name, truth):
        value, error = map(float, re.search(rf" {name} = (\S+) ± ([-+.\de]+)", report).groups())
        self.assertLessEqual(abs(value - truth), error, report)
        self.assertLessEqual(error, 10 * abs(value - truth), report)

    def test_the_true_error_is_within_the_printed_one_and_not_far_below_it(self):
        for flags in ([], ["--set", "world.rate=60"]):
            report = self.report(SPRING, *flags)
            self.assert_honest(report, "place", 2 + 0.5 * cos(15))
            self.assertIn("level: bob.y = 0 ± 0 m\n", report)
        self.assertIn("right to a pixel until 3 s, its end\n", self.report(SPRING))

    def test_a_solved_param_has_its_error_and_so_does_each_run(self):
        scene = THROW.replace("200", "37") + solve(equals=20) + sweep("aim", values="30, 45")
        report = self.report(scene)
        self.assert_honest(report, "aim = 30: v", sqrt(200 / cos(pi / 6)))
        self.assert_honest(report, "aim = 45: v", sqrt(200))

    def test_a_moment_that_waits_for_a_step_is_covered_wherever_it_falls_among_them(self):
        scene = DROP.replace("0, 4", "0, {0.5 + 9.81 * fall^2 / 2}") + section("params", fall=0.1)
        scene += section("measure lands", value="time", when="ball.touching(floor)")
        scene += sweep("fall", range="0.1, 0.10055", count=24)
        lines = re.findall(
            r"fall = (\S+): lands = (\S+) ± (\S+)", self.report(scene, "--frames", "8")
        )
        self.assertEqual(len(lines), 24)
        for truth, value, error in lines:
            self.assertAlmostEqual(float(value), float(truth), delta=float(error))

    def test_the_value_is_the_one_that_every_other_output_has(self):
        scene = THROW + solve(equals=20)
        speed = self.measures(scene)[0]["v"]
        printed = re.search(r" v = (\S+) ± (\S+)", self.report(scene))
        self.assertAlmostEqual(float(printed[1]), speed, delta=float(printed[2]) / 10)

    def test_chaos_gets_no_figure_and_a_time_after_which_the_picture_is_wrong(self):
        report = self.report(DOUBLE_PENDULUM)
        self.assertRegex(report, r"early = \S+ ± ")
        self.assertRegex(report, r"late does not converge[^±]*\n")
        until = float(re.search(r"until (\S+) s; after that it cannot be trusted", report)[1])

        def track(rate):
            flags = ["--columns", "time,lower.x,lower.y", "--set", f"world.rate={rate}"]
            return [list(map(float, row)) for row in rows_of(self.output("c.ini", *flags))[1:]]

        # The view is some 5 m high, in 540 pixels.
        astray = next(
            time
            for (time, x, y), (_, true_x, true_y) in zip(track(240), track(15360), strict=True)
            if hypot(x - true_x, y - true_y) > 0.01
        )
        self.assertTrue(astray / 2 < until <= astray, (until, astray))

    def test_a_measure_that_is_never_taken_has_no_value(self):
        scene = SPRING + section("measure never", value="time", when="bob.x > 9")
        self.assertIn("never has no value\n", self.report(scene))

    def test_it_writes_only_a_report(self):
        self.assert_refused(["drop.ini", "--converge", "-o", "x.html"], "only a report")
        self.assert_refused(["drop.ini", "--converge", "--at", "1"], "no --at")
