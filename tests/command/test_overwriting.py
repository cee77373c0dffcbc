"""No result takes the place of an input, or of any other scene."""

import os

from command import DROP, CommandTest


class OverwritingTest(CommandTest):
    def assert_kept(self, name, arguments, words, **options):
        before = (self.folder / name).read_bytes()
        self.assert_refused(arguments, f"would overwrite {words}", **options)
        self.assertEqual((self.folder / name).read_bytes(), before)

    def opened(self, name, mode):
        return self.enterContext(open(self.folder / name, mode))

    def test_an_input_is_kept_under_any_of_its_names(self):
        os.link(self.folder / "drop.ini", self.folder / "hard.csv")
        (self.folder / "soft.csv").symlink_to("drop.ini")
        other = self.write("other.ini", DROP)
        for name in ("./drop.ini", self.folder / "drop.ini", "hard.csv", "soft.csv"):
            self.assert_kept("drop.ini", [other, "drop.ini", "-f", "html", "-o", name], "the scene")
            self.assert_kept("drop.ini", [name, "-f", "csv", "-o", "drop.ini"], "the scene")

    def test_the_file_behind_standard_input_is_kept(self):
        self.write("scene.csv", DROP)
        for name in ("drop.ini", "scene.csv"):
            for source in ("-", "/dev/stdin"):
                options = {"stdin": self.opened(name, "rb"), "input": None}
                self.assert_kept(name, [source, "-f", "csv", "-o", name], "the scene", **options)

    def test_an_input_behind_standard_output_is_kept(self):
        self.output("drop.ini", "-o", "golden.jsonl")
        for flags in ([], ["-o", "-"], ["-o", "/dev/stdout"], ["--check"]):
            stdout = self.opened("drop.ini", "ab")
            self.assert_kept("drop.ini", ["drop.ini", *flags], "the scene", stdout=stdout)
        arguments = ["drop.ini", "--compare", "golden.jsonl"]
        stdout = self.opened("golden.jsonl", "r+b")
        self.assert_kept("golden.jsonl", arguments, "the file to compare", stdout=stdout)

    def test_another_scene_is_kept_whatever_it_is_called(self):
        self.write("draft.INI", "[body ball]\nradius = yet to be chosen\n")
        (self.folder / "link.html").symlink_to("draft.INI")
        (self.folder / "wide.txt").write_text(DROP, encoding="utf-16")
        scenes = [self.write(name, DROP) for name in ("a.ini", "plain", "a.ini.bak")]
        for name in (*scenes, "draft.INI", "link.html", "wide.txt"):
            self.assert_kept(name, ["drop.ini", "-f", "html", "-o", name], "a scene")
            self.assert_kept(name, ["-", "-f", "csv", "-o", name], "a scene", input=DROP)
            self.assert_kept(name, ["--example", "slope", "-o", name], "a scene")

    def test_one_example_may_replace_another_until_it_is_edited(self):
        for name in ("slope", "slope", "throw"):
            self.output("--example", name, "-o", "mine.ini")
            self.assertEqual(self.read("mine.ini"), self.output("--example", name))
        self.assert_kept("mine.ini", ["drop.ini", "-f", "csv", "-o", "mine.ini"], "a scene")
        self.write("mine.ini", self.read("mine.ini") + "; a note\n")
        self.assert_kept("mine.ini", ["--example", "throw", "-o", "mine.ini"], "a scene")

    def test_an_earlier_result_is_replaced_whatever_it_is_called(self):
        for name in ("result", "result.txt"):
            for kind in ("html", "csv", "jsonl", "hash", "svg", "png", "hash"):
                self.output("drop.ini", "-f", kind, "-o", name)
            self.assertRegex(self.read(name), r"\A[0-9a-f]{16}\n\Z")
