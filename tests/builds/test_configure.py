"""tests/run finds what was installed after the build was first configured."""

import json
import unittest

from tools import SOURCE, InScratchFolder, run

PROJECT = """
project('late', 'c')
foreach name : ['first', 'second']
  if meson.get_compiler('c').has_header(name + '.h')
    alias_target(name, static_library('uses-' + name, 'empty.c'))
  endif
endforeach
"""


class LateInstall(InScratchFolder):
    def configure(self, *packages):
        """Returns the names of the targets."""
        script = f'source "$0"; for name in {" ".join(packages)}; do need $name true; done'
        script += "; configure build"
        run(
            "bash", "-euc", script, SOURCE / "cmd/packages.sh", cwd=self.scratch, CPATH=self.scratch
        )
        listing = run("meson", "introspect", "--targets", self.scratch / "build")
        return {target["name"] for target in json.loads(listing)}

    def test_a_new_package_is_found_and_options_and_work_are_kept(self):
        (self.scratch / "meson.build").write_text(PROJECT)
        (self.scratch / "empty.c").touch()
        run("meson", "setup", "--prefix=/chosen", "build", cwd=self.scratch)
        (self.scratch / "first.h").touch()
        self.assertIn("first", self.configure("first"))

        (self.scratch / "build/work").touch()
        self.assertNotIn("second", self.configure("first"))
        self.assertTrue((self.scratch / "build/work").exists())

        (self.scratch / "second.h").touch()
        self.assertIn("second", self.configure("first", "second"))
        self.assertIn("/chosen", run("meson", "configure", self.scratch / "build"))


if __name__ == "__main__":
    unittest.main()
