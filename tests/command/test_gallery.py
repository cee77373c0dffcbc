"""Every gallery scene meets its expectations, and each of those can fail."""

import re

from command import SOURCE, CommandTest

# Tried in turn, until each of a scene's expectations has failed under one.
UPSETS = [
    ["world.gravity=60, 40"],
    ["world.gravity=0, 0", "world.attraction=0"],
    ["defaults.linear_damping=20"],
    ["world.gravity=-90, -60"],
]


class GalleryTest(CommandTest):
    def failures_under(self, scene, settings):
        flags = [word for setting in settings for word in ("--set", setting)]
        done = self.run_command(scene, "--check", "-q", *flags, status=None)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return set(re.findall(r"(?m)^FAIL .*?:\d+: (\S+):", done.stdout))

    def test_each_scene_passes_and_each_expectation_fails_under_some_setting(self):
        for scene in sorted(SOURCE.glob("scenes/*.ini")):
            with self.subTest(scene.name):
                report = self.output(scene, "--check")
                never_failed = set(re.findall(r"(?m)^ok .*?:\d+: (\S+):", report))
                self.assertTrue(never_failed, "it expects nothing")
                for settings in UPSETS:
                    if never_failed:
                        never_failed -= self.failures_under(scene, settings)
                self.assertEqual(never_failed, set())
