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

# That a joint holds does not depend on the load, so these scenes have the joint itself changed.
OWN_UPSETS = {
    "bridge": [["plank.attach_to=none"]],
    "chain": [["link.attach_to=none"]],
    "ragdoll": [["knee.limits=10, 130"]],
    # These would take long under such gravity.
    "balance": [["knock.time=7.8"]],
    "comet": [["comet.velocity=0, 6000"]],
}


class GalleryTest(CommandTest):
    def failures_under(self, scene, settings):
        flags = [word for setting in settings for word in ("--set", setting)]
        done = self.run_command(scene, "--check", "-q", *flags, status=None)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return set(re.findall(r"(?m)^FAIL .*?:\d+: (?:with .*?: )?(\S+):", done.stdout))

    def check(self, scene):
        report = self.output(scene, "--check")
        never_failed = set(re.findall(r"(?m)^ok .*?:\d+: (?:with .*?: )?(\S+):", report))
        self.assertTrue(never_failed, "it expects nothing")
        for settings in OWN_UPSETS.get(scene.stem, []) + UPSETS:
            if never_failed:
                never_failed -= self.failures_under(scene, settings)
        self.assertEqual(never_failed, set(), "these never fail: add a setting that upsets them")


for path in SOURCE.glob("scenes/*.ini"):
    setattr(GalleryTest, f"test_{path.stem}", lambda self, scene=path: self.check(scene))
