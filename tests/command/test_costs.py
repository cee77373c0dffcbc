"""A run that would take much time, memory or disk is thinned or foreseen, and says so."""

import subprocess

from command import CommandTest

HEAP = """\
[world]
gravity = none
[body disc]
radius = 0.5
count = 2000
position = {0 * i}, 0
"""

DUST = """\
[scene]
duration = 30
fps = 600
[world]
gravity = none
rate = 60
[body mote]
radius = 0.5
count = 10000
layout = row
collides_with = none
velocity = 1, 0
"""

RATTLES = """\
[scene]
duration = 10000
[world]
gravity = none
rate = 60
[body wall]
type = static
size = 1, 400
layout = row
count = 2
spacing = 2.5
[body shot]
radius = 0.5
restitution = 1
count = 100
position = 0, {2 * i - 100}
velocity = 30, 0
"""


class CostTest(CommandTest):
    def first_message(self, scene, *arguments):
        """Of a run that is stopped as the test ends."""
        self.write("big.ini", scene)
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        return self.start("big.ini", *arguments, **pipes).stderr.readline().decode()

    def test_a_heap_is_thinned_and_says_so(self):
        # All its pairs would be far past the limit.
        heap = [self.write("big.ini", HEAP), "-f", "hash", "--set", "disc.count=5000"]
        self.assertRegex(
            self.run_command(*heap, "--frames", "2").stderr,
            r"big\.ini:3: warning: at 0 s disc\[0\] lay on one spot .* try spreading",
        )

    def test_a_heap_that_cannot_be_thinned_is_warned_of_once(self):
        sensors = ["--set", "disc.count=700", "--set", "disc.sensor=true", "--frames", "2"]
        messages = self.run_command(self.write("big.ini", HEAP), "-f", "hash", *sensors).stderr
        self.assertEqual(messages.count("244650 pairs of shapes are near one another"), 1)

    def test_a_thinned_heap_still_lands_on_the_floor(self):
        floor = "[body floor]\ntype = static\nsize = 900, 1\nposition = 0, -1.1\n"
        self.write("big.ini", HEAP + floor)
        falling = ["--set", "disc.count=500", "--set", "world.gravity=0, -9.81", "--duration", "1"]
        rows = self.run_command("big.ini", *falling, "--columns", "{smallest(disc.y)}").stdout
        self.assertAlmostEqual(min(map(float, rows.split()[1:])), -0.1, delta=0.05)

    def test_gigabytes_of_frames_are_foreseen(self):
        self.assertRegex(
            self.first_message(DUST),
            r"^big\.ini: warning: the temporary .* about 3\.6 GB .* at 1\.\d+ s; a lower --fps",
        )

    def test_bodies_yet_to_appear_are_foreseen(self):
        stream = ["--set", "mote.every=0.006", "--duration", "60"]
        self.assertRegex(self.first_message(DUST, *stream), r"about 3\.6 GB .* at 7\.\d+ s")

    def test_bodies_that_fall_asleep_are_not_warned_of(self):
        # Their removal cannot be foreseen, and spares the test the frames that follow.
        self.write("big.ini", DUST + "[event]\ntime = 1.2\ntarget = mote\nremove = true\n")
        settling = ["--set", "mote.velocity=1e-6, 0", "--set", "mote.linear_damping=1"]
        self.output("big.ini", *settling, "-o", "big.html")

    def test_gigabytes_of_contacts_are_foreseen(self):
        self.assertRegex(
            self.first_message(RATTLES, "-f", "contacts"),
            r"^big\.ini: warning: the list of contacts will be very large, about \d\.\d GB",
        )

    def test_the_runs_of_a_sweep_are_added_up(self):
        sweep = ["--sweep", "mote.mass=1,2,3", "--jobs", "1", "--columns", "time"]
        self.assertIn("about 171 MB", self.first_message(DUST, *sweep, "--frames", "3000000"))
