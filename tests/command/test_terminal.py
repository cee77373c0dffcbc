"""What the command does only on a terminal."""

import os
import pty
import select
import subprocess

from command import ENDLESS, CommandTest


class TerminalTest(CommandTest):
    def terminal(self):
        screen, device = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, device)
        return screen, device

    def test_a_long_run_shows_a_bar_only_on_a_terminal_and_unless_quiet(self):
        arguments = [self.write("endless.ini", ENDLESS), "-f", "hash"]
        quiet_screen, quiet_device = self.terminal()
        screen, device = self.terminal()
        piped = self.start(*arguments, stderr=subprocess.PIPE)
        self.start(*arguments, "-q", stderr=quiet_device)
        self.start(*arguments, stderr=device)
        shown = b""
        while shown.count(b"%") < 3:
            shown += os.read(screen, 1000)
        self.assertRegex(shown, rb"\A(\rsimulating \[[# ]+\] +\d+%)+\Z")
        self.assertEqual(select.select([quiet_screen, piped.stderr], [], [], 0)[0], [])

    def test_a_picture_is_not_poured_onto_a_terminal(self):
        _, device = self.terminal()
        self.assert_refused(["drop.ini", "-f", "png"], "add -o replay.png", stdout=device)
