"""-f measures and -f contacts, and --compare with any table."""

import json
import re
import subprocess
from math import sqrt

from command import DROP
from studies import THROW, StudyTest, rows_of, section, solve, sweep

STUDY = (
    THROW
    + section("measure höhe", value="ball.y", take="max")
    + section("measure never", value="time", when="ball.x < -1")
    + sweep("aim", values="15, 45")
    + solve(equals=10)
)
COLUMNS = ["--columns", "time,{hypot(ball.x, ball.y)},{-ball.vy / 1e9},carry", "--fps", "7"]

# Debian's pandas is for Debian's Python.
PANDAS = [
    "/usr/bin/python3",
    "-c",
    "import pandas, sys; print(pandas.read_csv(sys.stdin).to_json())",
]


def saved(text, delimiter=",", quote="", ending="\n", number=str):
    """A table as a spreadsheet might save it again."""

    def spell(cell):
        cell = number(cell) if cell[-1:].isdigit() else cell
        return f'"{cell}"' if quote or delimiter in cell else cell

    return "".join(delimiter.join(map(spell, row)) + ending for row in rows_of(text))


def with_commas(cell):
    return f"{float(cell):.15G}".replace(".", ",")


class TablesTest(StudyTest):
    def setUp(self):
        super().setUp()
        self.write("study.ini", STUDY)

    def test_measures_open_in_pandas(self):
        table = self.output("study.ini", "-q", "-f", "measures")
        done = subprocess.run(PANDAS, input=table.encode(), capture_output=True, check=True)
        frame = json.loads(done.stdout)
        self.assertEqual(list(frame), ["aim", "v", "carry", "höhe", "never"])
        self.assertAlmostEqual(frame["höhe"]["1"], 2.5, 3)
        self.assertEqual(frame["never"], {"0": None, "1": None})

    def test_a_scene_without_measures_is_told_to_add_one(self):
        self.assert_refused(["drop.ini", "-f", "measures"], "add a [measure")

    def test_a_period_without_a_value_says_what_it_needs(self):
        scene = THROW + section("measure swing", value="ball.y", take="period")
        for more, flags in (
            ("", ["-f", "measures"]),
            (section("expect", value="swing", min=0), ["--check"]),
            (solve(value="swing", equals=1), ["--frames", "1"]),
        ):
            done = self.run_command(self.write("p.ini", scene + more), *flags, status=None)
            self.assertIn("needs two upward crossings of 0", done.stdout + done.stderr)

    def test_a_contact_has_the_time_and_place_of_its_impact_and_names_stay_text(self):
        scene = DROP.replace("[body ball]", "[body -ball]") + "restitution = 0.5\nmass = 2\n"
        scene += "friction = 0\n" + section("world", rate=60)
        header, begin, end = rows_of(self.output(self.write("c.ini", scene), "-f", "contacts"))
        self.assertEqual(",".join(header), "time,event,a,b,x,y,normal_x,normal_y,speed,impulse")
        self.assertEqual((begin[1:4], end[1]), (["begin", "floor", "'-ball"], "end"))
        fall = sqrt(2 * 3.5 / 9.81)
        wanted = [fall, fall, 0, 0, 1, 9.81 * fall, 2 * 1.5 * 9.81 * fall]
        for got, number in zip([begin[0], *begin[4:]], wanted, strict=True):
            self.assertAlmostEqual(float(got), number, delta=1e-4 * max(number, 1))

    def compare(self, golden, *flags, status=0, name="golden.csv"):
        (self.folder / name).write_bytes(golden if isinstance(golden, bytes) else golden.encode())
        done = self.run_command("study.ini", "--compare", name, "--fps", "7", *flags, status=status)
        return done.stdout + done.stderr

    def test_each_table_can_be_the_golden_file_with_or_without_its_flags(self):
        self.write(
            "study.ini", STUDY + section("body wall", type="static", size="1, 9", position="3, 0")
        )
        self.write("study.ini", self.read("study.ini").replace(solve(equals=10), ""))
        for flags in (["-f", "measures"], COLUMNS, ["-f", "csv"], ["-f", "contacts"]):
            golden = self.output("study.ini", "-q", "--fps", "7", *flags)
            rows = f"{golden.count(chr(10)) - 1} row"
            self.assertIn(rows, self.compare(golden))
            self.assertIn(rows, self.compare(golden, *flags))
            self.assertIn(rows, self.compare(golden, name="nameless"))
            self.assertIn("FAIL", self.compare(golden, "--set", "params.v=11", status=1))

    def test_a_file_that_a_spreadsheet_saved_again_compares_the_same(self):
        for flags in (["-f", "measures"], COLUMNS, ["--columns", "carry,{never}", "--fps", "7"]):
            golden = self.output("study.ini", "-q", *flags)
            for again in (
                "\ufeff" + saved(golden, quote=True, ending="\r\n"),
                "sep=;\r\n" + saved(golden, ";", ending="\r\n", number=with_commas),
                saved(golden, number=with_commas),
                saved(golden, "\t", ending="\r"),
                saved(golden, ";", ending=";;\n") + ";;;;\n\n",
                golden.rstrip("\n"),
                saved(golden, number=lambda cell: re.sub("^-", "\N{MINUS SIGN}", cell)),
            ):
                self.assertIn(" match", self.compare(again), again)

    def test_columns_may_be_reordered_or_left_out(self):
        rows = rows_of(self.output("study.ini", "-q", "-f", "measures"))
        self.compare("".join(f"{row[3]},{row[0]}\n" for row in rows))

    def test_a_golden_file_without_the_swept_columns_is_of_the_scene_as_written(self):
        self.compare(self.output("study.ini", "-q", "--set", "params.aim=30", *COLUMNS))

    def test_the_first_difference_is_named(self):
        golden = "aim,v\n15,14.142\n45,10.5\n"
        self.assertRegex(
            self.compare(golden, "--tolerance", "0.01", "-q", status=1),
            r"\AFAIL golden.csv:3: row 2 \(aim = 45\): v is 10\.0\d+ but was 10.5, a difference of "
            r"0.5\n\Z",
        )
        self.compare(golden, "--tolerance", "0.51")
        for text, words in (
            ("aim\n15\n", "row 2 (aim = 45) is missing from the file"),
            ("aim\n15\n45\n60\n", "row 3 is missing from the run"),
            ("aim,never\n15,1\n", "never is empty but was 1"),
            ("aim,cary\n15,1\n", 'the column "cary" is missing from the run'),
        ):
            self.assertIn(words, self.compare(text, status=1))

    def test_the_last_bit_counts(self):
        self.write("study.ini", THROW + section("measure third", value="{1 / 3}"))
        self.compare("third\n0.3333333333333333\n")
        self.compare("third\n0.33333333333333337\n", status=1)
        self.compare("third\n0.333333333333333\n")
        self.compare("third\n0.333333333333334\n", status=1)
        for rough in ("0", "3e-31"):
            self.compare(f"third\n{rough}\n", "--set", "third.value={1e-30 / 3}", status=1)

    def test_what_cannot_be_the_same_is_given_its_cause(self):
        golden = self.output("study.ini", "-q", "-f", "measures")
        rounded = saved(golden, number=lambda cell: f"{float(cell):.9g}")
        self.assertIn("if a spreadsheet rounded", self.compare(rounded, status=1))
        for text, words in (
            (golden.encode("utf-16"), "not UTF-8"),
            (golden.encode("cp1252"), "not UTF-8"),
            ("", "is empty"),
            (golden.split("\n", 1)[1], "the first row must be the header"),
            ("," + golden, "no column of row numbers"),
            ("v\n14,142\n", "decimal commas need semicolons"),
            ("aim;v\n15;14.142.135\n", "no plain number"),
            ('aim,v\n15,"14\n', "a quote here is not closed"),
            ("time,bal.y\n0,0\n", "did you mean 'ball'?"),
        ):
            self.assertIn(words, self.compare(text, status=2))
