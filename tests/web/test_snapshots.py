"""moonphys-render RUN.jsonl draws a file of snapshots."""

import json
import re
import unittest

from command import CommandTest

SHAPES = """\
[scene]
duration = 0.5
[body floor]
type = static
size = 20, 1
position = 0, -0.5
[body fence]
type = static
points = 3, 0, 4, 1, 5, 0
closed = true
[body bowl]
type = static
arc = 180, 360
radius = 1
position = -6, 2
[body brick]
sides = 5
radius = 0.5
position = 0, 3
angular_velocity = 200
layout = row
count = 3
[body late]
length = 1
radius = 0.2
position = -3, 2
appear = 0.25
"""

DISC = {"type": "dynamic", "shapes": [{"kind": "circle", "points": [[0, 0]], "radius": 0.5}]}


def body(name, x, **more):
    return {"name": name, "x": x, "y": 0, **more}


def lines(*snapshots):
    return "".join(json.dumps({"time": at, "bodies": bodies}) + "\n" for at, bodies in snapshots)


class Snapshots(CommandTest):
    def places(self, text, at):
        """The x in metres of each body that is drawn then."""
        view = ["--set", "view.center=0,0", "--set", "view.width=96"]
        svg = self.output("-", "-q", "-f", "svg", "--at", str(at), *view, input=text)
        return [round((float(x) - 480) / 10, 2) for x in re.findall(r"translate\(([-\d.]+)", svg)]

    def names(self, text):
        page = self.output("-", "-q", input=text)
        return json.loads(re.search(r'"application/json">(.*?)</script>', page)[1])["names"]

    def test_a_scenes_snapshots_are_drawn_as_the_scene_is(self):
        self.write("a.ini", SHAPES)
        self.output("a.ini", "-o", "a.jsonl")
        for flags in (["-f", "svg"], ["-f", "svg", "--at", "0.3", "--set", "late.trail=all"]):
            self.assertEqual(self.output("a.jsonl", *flags), self.output("a.ini", *flags))

    def test_frames_are_blended_from_snapshots_at_any_times(self):
        text = lines((5, [body("a", 0, **DISC)]), (5.1, [body("a", 4)]), (6.1, [body("a", -6)]))
        self.assertEqual([self.places(text, at) for at in (0.05, 0.6, "end")], [[2], [-1], [-6]])

    def test_bodies_come_and_go_though_they_share_a_name(self):
        text = lines(
            (0, [body("a", 1, **DISC), body("a", 2, **DISC)]),
            (1, [body("a", 1), body("a", 9, **DISC), body("a", 4)]),
            (2, [body("a", 1)]),
        )
        self.assertEqual([self.places(text, at) for at in (0.5, 1, 2)], [[1, 3], [1, 4, 9], [1]])

    def test_a_static_body_that_the_program_moves_is_seen_to(self):
        text = lines((0, [body("a", 0, **{**DISC, "type": "static"})]), (1, [body("a", 8)]))
        self.assertEqual(self.places(text, 0.5), [4])

    def test_any_name_is_kept(self):
        names = ["7", "left wheel", "world", "Cart", "cart", "", "</script>\n[body", "żółw", "_1"]
        text = lines((0, [body(name, x, **DISC) for x, name in enumerate(names)]))
        self.assertEqual(self.names(text), names)

    def test_a_file_without_shapes_gets_markers_and_advice(self):
        text = lines((0, [body("a", 0), body("b", 3)]), (1, [body("a", 1), body("b", 3)]))
        advice = self.run_command("-", input=text).stderr
        self.assertRegex(advice, "markers stand for 2 .*'a'.* before the next step")
        self.assertEqual(self.places(text, 1), [1, 3])

    def test_a_run_of_years_plays_in_seconds(self):
        text = lines((0, [body("a", 0, **DISC)]), (1e8, [body("a", 10)]))
        self.assertEqual(self.places(text, 2.5e7), [2.5])

    def test_it_is_the_same_however_it_was_saved(self):
        text = lines((0, [body("a", 0, **DISC)]), (1, [body("a", 1)]))
        clean = self.output("-", "-f", "svg", input=text)
        for saved in ("\ufeff" + text, "\n" + text.replace("\n", " \r\n\r\n"), text.rstrip()):
            self.assertEqual(self.output(self.write("a.jsonl", saved), "-f", "svg"), clean)

    def test_what_cannot_be_drawn_is_left_out_with_a_warning(self):
        text = lines((0, [body("a", 0, **DISC)]), (1, [body("a", 1)]), (2, [body("a", None)]))
        done = self.run_command("-", input=text + text[:30])
        self.assertRegex(done.stderr, "<stdin>:3: warning: .*left out\n<stdin>:4: warning: .*cut")
        self.assertEqual(self.places(text, 2), [])

    def test_a_bad_file_is_refused_at_its_line(self):
        first = lines((1, [body("a", 0, **DISC)]))

        def shaped(**shape):
            return lines((2, [body("b", 0, shapes=[{"radius": 0, "points": [[0, 0]], **shape}])]))

        for second, words in {
            "Done!\n": "this is not a snapshot",
            '{"time": 2}\n': 'a list of "bodies"',
            lines((2, [{"name": "a"}])): 'needs "name", "x" and "y"',
            lines((0, [])): "the time goes back",
            '{"time":\n2}\n': "spread over several",
            shaped(kind="blob"): 'no "kind"',
            shaped(kind="polygon"): "wrong number",
            shaped(kind="circle", points=[[0, "x"]]): "not two numbers",
            shaped(kind="circle", radius=-1): '"radius"',
            shaped(kind="curve", points=[[0, 0], [1, 0]], bulges=[3]): '"bulges"',
        }.items():
            done = self.run_command("-", input=first + second, status=2)
            self.assertRegex(done.stderr, f"^<stdin>:2: error: .*{words}")
        self.assert_refused([self.write("a.jsonl", "")], "no body to draw")
        (self.folder / "a.jsonl").write_text(first, encoding="utf-16")
        self.assert_refused(["a.jsonl"], "not UTF-8")

    def test_too_many_bodies_are_refused(self):
        text = lines((0, [body("a", 0)] * 100_001))
        self.assert_refused(["-"], "the limit is 100000", input=text)

    def test_what_needs_a_scene_is_refused(self):
        self.write("a.jsonl", lines((0, [body("a", 0, **DISC)])))
        for flags in (["-f", "csv"], ["--check"], ["--sweep", "a.mass=1,2"]):
            self.assert_refused(["a.jsonl", *flags], "can only be drawn")
        self.assert_refused(["a.jsonl", "--set", "a.count=2"], "not which bodies")


if __name__ == "__main__":
    unittest.main()
