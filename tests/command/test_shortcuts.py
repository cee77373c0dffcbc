"""The run says so wherever it gave up accuracy to bound its work."""

from command import CommandTest

WALLS = """[world]
rate = 60
gravity = none
[body wall]
type = static
size = 1, 4
layout = row
count = 2
spacing = 1.2001
[body shot]
radius = 0.1
restitution = 1
velocity = 900, 0
"""

CRUSH = """[world]
rate = 60
[body floor]
type = static
size = 20, 1
position = 0, -0.5
[body sheet]
size = 1, 0.01
mass = 1e-6
position = 0, 0.005
[body safe]
size = 1, 1
mass = 1000
position = 0, 0.51
"""

PILE = """[world]
rate = 60
[body floor]
type = static
size = 60, 1
position = 0, -0.5
[body brick]
size = 1, 1
position = 0, 0.5
layout = pyramid
count = 40
[body ball]
radius = 0.3
position = 0, 41
restitution = 0.9
"""


def net(side):
    text = f"[body knot]\nradius = 0.1\nlayout = grid\ncount = {side}, {side}\nspacing = 1\n"
    for i in range(side * side):
        for j in [i + 1] * ((i + 1) % side > 0) + [i + side] * (i + side < side * side):
            text += f"[joint tie{i}to{j}]\ntype = rod\nbodies = knot[{i}], knot[{j}]\n"
    return text


class ShortcutTest(CommandTest):
    def assert_told(self, scene, warning, counted):
        self.write("hard.ini", scene)
        done = self.run_command("hard.ini", "-f", "hash", "--duration", "0.5", "--stats")
        self.assertEqual(done.returncode, 0)
        told = [line for line in done.stderr.splitlines() if warning.split()[-1] in line]
        told = [line for line in told if "warning" in line]
        self.assertEqual(len(told), 1, done.stderr)
        self.assertRegex(told[0], r"^hard\.ini:\d+: warning: at [\d.e-]+ s " + warning)
        self.assertRegex(done.stderr, rf"\nshortcuts [1-9]\d* {counted}\n")
        self.assertRegex(done.stderr, r"\nsubsteps  [1-9]\d*, at most [1-9]\d* in a step\n")
        quiet = self.run_command("hard.ini", "-f", "hash", "--duration", "0.5", "-q")
        self.assertEqual((quiet.stdout, quiet.stderr), (done.stdout, ""))

    def test_impacts_left_dead(self):
        self.assert_told(WALLS, r"wall\[\d\] and shot met too often", "impacts left dead")

    def test_impacts_solved_in_part(self):
        warning = r"brick\[\d+\] and ball had an impact that was solved without"
        self.assert_told(PILE, warning, "impacts solved in part")

    def test_substeps_at_their_cap(self):
        self.assert_told(CRUSH, "sheet needed more substeps", "strides short of substeps")

    def test_a_net_that_is_swept(self):
        warning = r"knot\[\d+\] and knot\[\d+\] hung in a net"
        self.assert_told(net(16), warning, "strides of nets that were swept")
