"""-o replaces its file whole or not at all, and writes through to what is no ordinary file."""

import os
import resource
import signal
import stat
import subprocess
import time

from command import ENDLESS, OVERFLOW, CommandTest

OLD = "the earlier result\n"


class OutputTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("endless.ini", ENDLESS)
        self.write("overflow.ini", OVERFLOW)
        self.write("out.csv", OLD)
        self.names = sorted(os.listdir(self.folder))
        self.csv = self.output("drop.ini", "-f", "csv")

    def assert_nothing_lost(self):
        self.assertEqual(self.read("out.csv"), OLD)
        self.assertEqual(sorted(os.listdir(self.folder)), self.names)

    def test_the_extension_picks_the_format_unless_it_is_given(self):
        for name, flags in (("a.CSV", []), ("a.txt", ["-f", "csv"]), ("a.html", ["-f", "csv"])):
            self.assertEqual(self.output("drop.ini", "-o", name, *flags), "")
            self.assertEqual(self.read(name), self.csv)
        self.assertEqual(self.output("drop.ini", "-o", "-", "-f", "csv"), self.csv)

    def test_html_is_the_default_and_holds_several_scenes(self):
        self.output("drop.ini", "-o", "page")
        self.assertEqual(self.read("page"), self.output("drop.ini", "-f", "html"))
        self.assertEqual(self.output("drop.ini", "drop.ini").count("<figure"), 2)

    def test_a_replaced_file_keeps_its_permissions_and_a_new_one_follows_the_umask(self):
        (self.folder / "out.csv").chmod(0o604)
        for name, mode in (("out.csv", 0o604), ("new.csv", 0o640)):
            self.output("drop.ini", "-o", name, umask=0o027)
            self.assertEqual(stat.S_IMODE((self.folder / name).stat().st_mode), mode)

    def test_a_bad_scene_loses_nothing(self):
        self.assert_refused(["drop.ini", "--set", "ball.radius=-1", "-o", "out.csv"], "radius")
        self.assert_nothing_lost()

    def test_a_failed_run_names_body_and_time_and_loses_nothing(self):
        for flags in (["-f", "csv"], ["-f", "hash"], ["-f", "html"]):
            done = self.run_command("overflow.ini", "-o", "out.csv", *flags, status=3)
            self.assertRegex(done.stderr, r"^overflow\.ini:5: error: at \d+ s .* wild .*finite")
            self.assert_nothing_lost()

    def test_a_failed_run_prints_no_part_of_a_page(self):
        self.assert_refused(["drop.ini", "overflow.ini"], "wild", status=3)

    def test_running_out_of_room_loses_nothing(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        for scene in ("drop.ini", "endless.ini"):
            arguments = [scene, "-q", "-o", "out.csv"]
            self.assert_refused(arguments, "cannot write out.csv", 3, preexec_fn=limit_files)
            self.assert_nothing_lost()

    def test_a_full_device_fails_every_kind_of_result(self):
        results = (["drop.ini"], ["drop.ini", "-f", "hash"], ["drop.ini", "--check"], ["--help"])
        for arguments in results:
            with open("/dev/full", "wb") as full:
                self.assert_refused(arguments, "No space left", 3, stdout=full)

    def test_a_signal_loses_nothing_and_still_ends_the_command(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            process = self.start(
                *("endless.ini", "-q", "-o", "out.csv"),
                preexec_fn=lambda number=number: signal.signal(number, signal.SIG_DFL),
            )
            while len(os.listdir(self.folder)) == len(self.names) and process.poll() is None:
                time.sleep(0.005)
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            self.assert_nothing_lost()

    def test_a_path_that_cannot_be_written_fails_before_the_run(self):
        (self.folder / "folder.csv").mkdir()
        (self.folder / "loop.csv").symlink_to("loop.csv")
        for name in ("missing/out.csv", "folder.csv", "loop.csv", "x" * 5000 + ".csv"):
            self.assert_refused(["endless.ini", "-q", "-o", name], f"cannot write {name}", 3)

    def test_a_link_stays_a_link_and_its_target_is_replaced(self):
        (self.folder / "links").mkdir()
        for target in ("out.csv", "unborn.csv"):
            link = self.folder / "links" / target
            link.symlink_to(f"../{target}")
            self.output("drop.ini", "-o", link)
            self.assertTrue(link.is_symlink())
            self.assertEqual(self.read(target), self.csv)

    def test_a_descriptor_is_written_through(self):
        self.assertEqual(self.output("drop.ini", "-f", "csv", "-o", "/dev/stdout"), self.csv)
        with open(self.folder / "out.csv", "ab") as log:
            self.run_command("drop.ini", "-f", "csv", "-o", "/dev/stdout", stdout=log)
            name = f"/dev/fd/{log.fileno()}"
            self.output("drop.ini", "-f", "csv", "-o", name, pass_fds=[log.fileno()])
        self.assertEqual(self.read("out.csv"), OLD + 2 * self.csv)

    def test_a_warning_never_lands_in_the_file_when_standard_error_is_closed(self):
        sunk = ["drop.ini", "--set", "ball.position=0, 0.1", "-f", "csv"]
        self.run_command(*sunk, "-o", "out.csv", preexec_fn=lambda: os.close(2))
        self.assertEqual(self.read("out.csv"), self.output(*sunk, "-q"))

    def test_a_named_pipe_is_written_through(self):
        os.mkfifo(self.folder / "pipe.csv")
        process = self.start("drop.ini", "-o", "pipe.csv")
        self.assertEqual(self.read("pipe.csv"), self.csv)
        self.assertEqual(process.wait(), 0)
        self.assertTrue((self.folder / "pipe.csv").is_fifo())

    def test_a_closed_pipe_stops_the_run_in_silence(self):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = self.start("endless.ini", "-q", "-f", "jsonl", **pipes)
        self.assertTrue(process.stdout.readline().startswith(b'{"frame":0,'))
        process.stdout.close()
        self.assertEqual((process.wait(), process.stderr.read()), (3, b""))
