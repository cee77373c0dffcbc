"""--jobs and --shard."""

import os
import pty
import signal
import subprocess
import time
from pathlib import Path

from command import RENDER
from studies import BRIEF, THROW, StudyTest, section, solve, sweep

# Some runs are solved, some are not, and one does not load.
MIXED = (
    THROW.replace("0.1", "{aim}")
    + sweep("aim", range="0, 80", count=9)
    + solve(equals=30)
    + section("expect flat", value="aim", max=45)
)
ENDLESS = BRIEF.replace("frames = 1", "frames = 10000000\nfps = 1") + sweep("r", values="1, 2, 3")


def children_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


class JobsTest(StudyTest):
    def outcome(self, *arguments):
        done = self.run_command(*arguments, status=None)
        return done.returncode, done.stdout, done.stderr

    def test_jobs_change_no_byte(self):
        self.write("mixed.ini", MIXED)
        for flags in (
            ["-f", "measures"],
            ["--columns", "time,ball.y"],
            ["--check"],
            ["--converge", "--sweep", "aim=30,40", "--duration", "3"],
            ["--sweep", "aim=30,40,50"],
        ):
            alone = self.outcome("mixed.ini", *flags, "--jobs", "1")
            self.assertTrue(alone[1] and "note: with aim = 40" in alone[2], alone)
            for jobs in ("2", "7"):
                self.assertEqual(self.outcome("mixed.ini", *flags, "--jobs", jobs), alone)

    def test_shards_made_through_gnu_parallel_join_into_the_bytes_of_one_run(self):
        self.write("grid.ini", THROW + sweep("aim", range="10, 80", count=11))
        whole = self.output("grid.ini", "-f", "measures")
        for count in (1, 4, 13):
            joined = subprocess.run(
                ["parallel", "--keep-order", "--jobs", "2", RENDER, "grid.ini", "-f", "measures"]
                + ["--shard", f"{{}}/{count}", ":::", *map(str, range(1, count + 1))],
                cwd=self.folder,
                env={**os.environ, "PARALLEL_HOME": str(self.folder)},
                capture_output=True,
                encoding="utf-8",
                check=True,
            )
            self.assertEqual(joined.stdout, whole)
        sizes = [
            self.output("grid.ini", "-f", "measures", "--shard", f"{part}/4").count("\n")
            for part in (2, 3, 4)
        ]
        self.assertEqual(sizes, [3, 3, 3])

    def peak_kilobytes(self, count):
        self.write("many.ini", BRIEF + sweep("r", range="1, 2", count=count))
        # A sanitizer holds freed memory back.
        options = os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"
        process = self.start(
            *("many.ini", "-f", "measures", "-o", "many.csv", "--jobs", "2"),
            env={**os.environ, "ASAN_OPTIONS": options},
        )
        peak = 0
        while process.poll() is None:
            try:
                for member in [process.pid, *children_of(process)]:
                    status = Path(f"/proc/{member}/status").read_text()
                    peak = max(peak, int(status.split("VmHWM:")[1].split()[0]))
            except (OSError, IndexError):
                pass
            time.sleep(0.002)
        self.assertEqual(self.read("many.csv").count("\n"), count + 1)
        return peak

    def test_ten_thousand_runs_take_no_more_memory_than_a_thousand(self):
        self.assertLess(self.peak_kilobytes(10000), 1.1 * self.peak_kilobytes(1000) + 500)

    def start_endless(self, *arguments, **options):
        process = self.start(
            *(self.write("endless.ini", ENDLESS), "-f", "measures", "--jobs", "2", *arguments),
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **options,
        )
        self.addCleanup(process.terminate)
        while len(children_of(process)) < 2:
            time.sleep(0.005)
        return process

    def assert_nothing_left(self, process):
        self.assertRaises(ProcessLookupError, os.killpg, process.pid, 0)
        self.assertEqual(sorted(os.listdir(self.folder)), ["drop.ini", "endless.ini", "out.csv"])
        self.assertEqual(self.read("out.csv"), "old")

    def test_a_signal_leaves_no_child_and_no_half_written_file(self):
        self.write("out.csv", "old")
        for send, number in ((os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)):
            process = self.start_endless("-o", "out.csv")
            send(process.pid, number)
            self.assertEqual(process.wait(), -number)
            self.assert_nothing_left(process)

    def test_lost_children_are_told_of_and_lose_nothing(self):
        self.write("out.csv", "old")
        process = self.start_endless("-o", "out.csv", stderr=subprocess.PIPE)
        for child in children_of(process):
            os.kill(int(child), signal.SIGKILL)
        self.assertIn(b"the process for run 1 was ended", process.stderr.read())
        self.assertEqual(process.wait(), 3)
        self.assert_nothing_left(process)

    def start_many(self, **options):
        self.write("many.ini", BRIEF + sweep("r", range="1, 2", count=1000000))
        arguments = ["many.ini", "-f", "measures", "--jobs", "2"]
        process = self.start(*arguments, start_new_session=True, **options)
        self.addCleanup(process.terminate)
        return process

    def test_rows_stream_and_a_closed_pipe_stops_them_in_silence(self):
        process = self.start_many(stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.assertEqual(process.stdout.readline(), b"r,area\n")
        process.stdout.close()
        self.assertEqual((process.wait(), process.stderr.read()), (3, b""))
        self.assertRaises(ProcessLookupError, os.killpg, process.pid, 0)

    def test_a_terminal_shows_a_bar(self):
        screen, device = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, device)
        self.start_many(stdout=subprocess.DEVNULL, stderr=device)
        shown = b""
        while not shown.endswith(b"%"):
            shown += os.read(screen, 1000)
        self.assertRegex(shown, rb"\A(\rsimulating \[[# ]+\] +\d+%)+\Z")

    def test_bad_counts_are_refused(self):
        for flags, words in (
            ("--jobs 0", "from 1 to 256"),
            ("--jobs 257", "from 1 to 256"),
            ("--jobs 1.5", "whole number"),
            ("-f measures --shard 0/2", "K from 1 to N"),
            ("-f measures --shard 3/2", "K from 1 to N"),
            ("-f measures --shard 2", "K/N"),
            ("--shard 1/2", "rows of -f measures"),
            ("--check --shard 1/2", "rows of -f measures"),
        ):
            self.assert_refused(["drop.ini", *flags.split()], words)
