"""Flags, standard input, examples, warnings, and what describes the flags."""

import os
import re
import subprocess

from command import DROP, SOURCE, CommandTest

FLAG = r"--[a-z]+"

BAD_USAGE = [
    ("", "no scene was given"),
    ("drop.ini --fromat csv", "unknown option --fromat"),
    ("drop.ini -x", "unknown option -x"),
    ("drop.ini -o", "-o needs a value"),
    ("drop.ini --output=", "needs a value"),
    ("drop.ini -f eps", 'unknown format "eps"'),
    ("drop.ini -o out.eps", "names no format"),
    ("drop.ini --frames 5 --duration 1", "not both"),
    ("drop.ini --frames -1", "--frames"),
    ("drop.ini --fps 0", "--fps"),
    ("drop.ini --duration soon", "--duration"),
    ("drop.ini --at 0.5", "html cannot show"),
    ("drop.ini -f csv --at 2", "past the end"),
    ("drop.ini -f csv --at -1", "--at"),
    ("drop.ini --columns blal.y", "ball"),
    ("drop.ini --columns ball.y -f jsonl", "--columns writes csv"),
    ("drop.ini --set ball.raduis=1", "radius"),
    ("drop.ini --set ball", "--set"),
    ("drop.ini drop.ini -f svg", "only html holds several"),
    ("drop.ini --check -o out.html", "only a report"),
    ("drop.ini --check --at 1", "no --at"),
    ("drop.ini --tolerance 1", "is for --compare"),
    ("drop.ini --compare a --tolerance -1", "0 or more"),
    ("drop.ini drop.ini --compare a", "one scene"),
    ("- --compare -", "only once"),
    ("drop.ini absent.ini", "absent.ini: error: cannot read"),
    (".", "is a directory"),
    ("-", "<stdin>"),
    ("/dev/zero", "/dev/zero"),
    ("--example pyramdi", "pyramid"),
    ("--example pyramid -f svg", "pipe it in"),
]


class UsageTest(CommandTest):
    def test_bad_usage_has_status_2_a_cause_and_no_output(self):
        for line, words in BAD_USAGE:
            with self.subTest(line):
                self.assert_refused(line.split(), words)
                self.assertEqual(os.listdir(self.folder), ["drop.ini"])

    def test_every_bad_scene_is_reported_in_one_run(self):
        scenes = [self.write(name, "[body b]\nradius = -1\n") for name in ("a.ini", "b.ini")]
        errors = self.run_command(*scenes, status=2).stderr
        self.assertEqual(re.findall(r"(?m)^(\w)\.ini:2: error: ", errors), ["a", "b"])

    def test_flags_may_be_spelled_and_placed_in_the_usual_ways(self):
        wanted = self.output("--format", "hash", "drop.ini")
        strict = {**os.environ, "POSIXLY_CORRECT": "1"}
        self.assertEqual(self.output("drop.ini", "--format=HASH", env=strict), wanted)
        self.assertEqual(self.output("-qfhash", "--", self.write("-odd.ini", DROP)), wanted)
        self.assertEqual(self.output("-f", "hash", "-", input=DROP), wanted)

    def test_later_settings_win(self):
        settings = ["--set", "ball.velocity=7,0", "--set", "ball.velocity=3,0"]
        self.assertEqual(self.snapshots("drop.ini", *settings)[0]["bodies"][1]["vx"], 3)

    def test_the_examples_are_the_gallery(self):
        names = self.output("--example", "list").split()
        self.assertCountEqual(names, [scene.stem for scene in SOURCE.glob("scenes/*.ini")])
        for name in names:
            wanted = (SOURCE / "scenes" / f"{name}.ini").read_text(encoding="utf-8")
            self.assertEqual(self.output("--example", name), wanted)

    def test_version(self):
        self.assertRegex(self.output("--version"), r"\Amoonphys-render \d+\.\d+\.\d+\n\Z")

    def test_stats_go_to_standard_error(self):
        done = self.run_command("drop.ini", "-f", "csv", "--stats", "--set", "world.rate=120")
        stats = dict(line.split()[:2] for line in done.stderr.splitlines())
        wanted = {"bodies": "2", "rate": "120", "steps": "120", "bytes": str(len(done.stdout))}
        self.assertEqual({key: stats[key] for key in wanted}, wanted)
        self.assertLessEqual({"load", "build", "simulate", "write"}, set(stats))

    def test_a_warning_names_its_line_and_the_run_goes_on(self):
        sunk = ["drop.ini", "-f", "hash", "--set", "ball.position=0, 0.1"]
        done = self.run_command(*sunk)
        self.assertRegex(
            done.stderr, r"\Adrop\.ini:9: warning: ball starts deep inside floor.*\n\Z"
        )
        self.assertEqual(self.output(*sunk, "--quiet"), done.stdout)

    def test_a_very_large_output_is_warned_of_before_it_is_written(self):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = self.start("drop.ini", "-f", "jsonl", "--frames", "1000000", **pipes)
        self.assertRegex(process.stderr.readline().decode(), r"warning: .* about \d{3} MB")


class FlagsTest(CommandTest):
    def complete(self, *words):
        script = (
            'source "$0"; COMP_WORDS=(moonphys-render "$@"); COMP_CWORD=$#;'
            '_moonphys_render; echo "${COMPREPLY[@]}"'
        )
        completion = SOURCE / "cmd/render/completion.bash"
        path = os.path.dirname(os.environ["MOONPHYS_RENDER"]) + os.pathsep + os.environ["PATH"]
        return subprocess.check_output(
            ["bash", "-c", script, completion, *words],
            cwd=self.folder,
            env={**os.environ, "PATH": path},
            text=True,
        ).split()

    def setUp(self):
        super().setUp()
        options = (SOURCE / "cmd/render/options.c").read_text(encoding="utf-8")
        self.flags = {f"--{name}" for name in re.findall(r'{"(\w+)", .* = &options->', options)}

    def test_help_names_every_flag(self):
        self.assertEqual(set(re.findall(FLAG, self.output("--help"))), self.flags)
        self.assertEqual(self.output("-h"), self.output("--help"))

    def test_the_man_page_names_every_flag(self):
        page = subprocess.run(
            [
                "man",
                "--warnings",
                "--no-hyphenation",
                "-l",
                SOURCE / "cmd/render/moonphys-render.1",
            ],
            capture_output=True,
            text=True,
            check=True,
            env={**os.environ, "LC_ALL": "C", "MANWIDTH": "100"},
        )
        self.assertEqual((set(re.findall(FLAG, page.stdout)), page.stderr), (self.flags, ""))

    def test_the_manual_has_a_row_for_every_flag(self):
        manual = (SOURCE / "docs/command.md").read_text(encoding="utf-8")
        self.assertEqual(set(re.findall(rf"(?m)^\| (?:`-\w`, )?`({FLAG})", manual)), self.flags)

    def test_completion_offers_every_flag_and_their_values(self):
        self.assertEqual(set(self.complete("--")), self.flags)
        refusal = self.run_command("drop.ini", "-f", "none", status=2).stderr
        formats = set(re.findall(r"\w+", refusal.split("write")[1])) - {"or"}
        self.assertEqual(set(self.complete("-f", "")), formats)
        self.assertEqual(self.complete("--format", "=", "j"), ["jsonl"])
        self.assertEqual(self.complete("--example", "pyr"), ["pyramid"])
        self.write("drop.txt", "")
        self.assertEqual(self.complete("dr"), ["drop.ini"])
