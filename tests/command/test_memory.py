"""Each allocation of the whole command fails in turn, those of its libraries too.

The result is then either whole, or a clear error that leaves the old file.
"""

import itertools
import os

from command import DROP, CommandTest

OLD = "the earlier result\n"
SCENE = DROP.replace("duration = 1", "frames = 1\ntitle = <Drop>") + (
    "label = a & b\n[measure drop]\nvalue = ball.y\n[expect falls]\nvalue = ball.vy\nmax = 0\n"
)
SOLVED = """\
[scene]
frames = 1
[params]
v = 2
[body ball]
radius = 1
velocity = {v}, 0
[solve speed]
vary = v
between = 1, 5
value = ball.vx
equals = 2
"""


class MemoryTest(CommandTest):
    scene = SCENE

    def outcome(self, *arguments, **options):
        self.write("drop.ini", self.scene)
        self.write("out", OLD)
        done = self.run_command("drop.ini", *arguments, status=None, **options)
        return done, self.read("out")

    def fail_each(self, *arguments):
        whole, whole_file = self.outcome(*arguments)
        self.assertEqual((whole.returncode, whole.stderr), (0, ""))
        names = sorted(os.listdir(self.folder))
        failures = 0
        for number in itertools.count():
            heap = {"LD_PRELOAD": os.environ["FAILING_HEAP"], "FAILING_ALLOCATION": str(number)}
            done, file = self.outcome(*arguments, env={**os.environ, **heap})
            with self.subTest(number):
                if done.returncode == 0:
                    self.assertTrue((done.stdout, file) == (whole.stdout, whole_file), done.stderr)
                else:
                    failures += 1
                    self.assertEqual((done.returncode, file), (3, OLD), done.stderr)
                    self.assertRegex(done.stderr, r"\A.*error: .*memory.*\n\Z")
                self.assertEqual(sorted(os.listdir(self.folder)), names)
            if "none failed" in done.stderr or number > 10000:
                break
        self.assertGreater(failures, 50)
        self.assertIn("none failed", done.stderr)

    def test_a_page(self):
        self.fail_each("-f", "html", "-o", "out")

    def test_an_animation(self):
        self.fail_each("-f", "svg", "-o", "out")

    def test_columns(self):
        self.fail_each("--columns", "time,ball.y", "--at", "0.01", "-o", "out")

    def test_reports(self):
        self.write("golden.jsonl", self.outcome("-f", "jsonl")[0].stdout.replace(",", ", "))
        self.fail_each("--compare", "golden.jsonl", "--check")

    def test_a_table_comparison(self):
        self.write("golden.csv", self.outcome("--columns", "time,ball.y")[0].stdout)
        self.fail_each("--compare", "golden.csv")

    def test_a_solve(self):
        self.scene = SOLVED
        self.fail_each("-q", "-f", "measures", "-o", "out")
