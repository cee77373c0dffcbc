"""Small scenes to ask questions of."""

import csv
import io

from command import SOURCE, CommandTest

SCENES = SOURCE / "tests/study/scenes"

# It carries v² sin(2 aim) / 10.
THROW = """\
[scene]
duration = 4

[params]
v = 10
aim = 30

[world]
gravity = 0, -10
rate = 200

[body ball]
radius = 0.1
velocity = {v} at {aim}

[measure carry]
value = ball.x
when = ball.y < 0
"""

# Its run is as short as can be, and fails where `r` is no radius.
BRIEF = """\
[scene]
frames = 1

[params]
r = 1

[world]
rate = 60

[body ball]
radius = {r}

[measure area]
value = {pi * r^2}
"""


def section(header, **keys):
    return f"\n[{header}]\n" + "".join(f"{key} = {value}\n" for key, value in keys.items())


def solve(name="speed", vary="v", between="1, 20", value="carry", **keys):
    return section(f"solve {name}", vary=vary, between=between, value=value, **keys)


def sweep(vary, **keys):
    return section(f"sweep over_{vary}", vary=vary, **keys)


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


class StudyTest(CommandTest):
    def measures(self, scene, *flags):
        """A dictionary of numbers for each run."""
        text = self.output(self.write("study.ini", scene), "-q", "-f", "measures", *flags)
        return [
            {name: float(cell) for name, cell in row.items()}
            for row in csv.DictReader(io.StringIO(text))
        ]

    def assert_scene_refused(self, scene, words, *flags, status=2):
        self.assert_refused([self.write("study.ini", scene), *flags], words, status)
