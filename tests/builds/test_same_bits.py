"""Other compilers, flags, processors and locales give the same bits as the default build."""

import functools
import hashlib
import unittest
from pathlib import Path

from tools import BUILD, RENDER, SOURCE, InScratchFolder, run

HERE = Path(__file__).resolve().parent
ARM_ROOT = "/usr/aarch64-linux-gnu"
GALLERY = sorted(SOURCE.glob("scenes/*.ini"))
BENCH_FRAMES = {"chain": 600, "stack": 200, "crowd": 120, "tumbler": 60, "pyramid": 10}

# Short enough for -O0 and for an emulator, and long enough for things to collide.
HASH_FRAMES = {
    **dict.fromkeys(GALLERY, 120),
    SOURCE / "scenes/galton.ini": 300,
    **{SOURCE / f"scenes/bench/{name}.ini": frames for name, frames in BENCH_FRAMES.items()},
}
PICTURE_FRAMES = 30

# The command never sets a locale, so the variables alone would put none in force.
SET_LOCALE = """
#include <locale.h>
#include <stdlib.h>
__attribute__((constructor)) static void set_locale(void) {
    if (!setlocale(LC_ALL, "") || *localeconv()->decimal_point != ',') abort();
}
"""


def hashes(command, **variables):
    return {
        str(scene): run(command, "-f", "hash", "--frames", frames, scene, **variables).strip()
        for scene, frames in HASH_FRAMES.items()
    }


def pictures(command, **variables):
    """A digest of each gallery scene's html and svg."""
    digests = {}
    for scene in GALLERY:
        for kind in ("html", "svg"):
            text = run(command, "-f", kind, "--frames", PICTURE_FRAMES, scene, **variables)
            digests[f"{scene.stem}.{kind}"] = hashlib.sha256(text.encode()).hexdigest()
    return digests


@functools.cache
def from_default_build(outputs):
    return outputs(BUILD / RENDER, LC_ALL="C")


class SameBits(InScratchFolder):
    maxDiff = None

    def assert_same_outputs(self, command, **variables):
        self.assertEqual(hashes(command, **variables), from_default_build(hashes))
        self.assertEqual(pictures(command, **variables), from_default_build(pictures))

    def assert_same_build(self, compiler, *options):
        build = self.scratch / self.id()
        run("meson", "setup", *options, build, SOURCE, CC=f"ccache {compiler}")
        run("ninja", "-C", build, RENDER)
        self.assert_same_outputs(build / RENDER)

    def test_the_scenes_all_differ(self):
        self.assertGreaterEqual(len(GALLERY), 12)
        self.assertEqual(len(set(from_default_build(hashes).values())), len(HASH_FRAMES))

    def test_gcc_unoptimised_without_avx2(self):
        self.assert_same_build("gcc", "-Doptimization=0", "-Davx2=false")

    def test_gcc_11_and_no_feature_that_the_oldest_meson_lacks(self):
        self.assert_same_build("gcc-11", "-Doptimization=1", "--fatal-meson-warnings")

    def test_gcc_for_this_processor(self):
        self.assert_same_build("gcc", "-Doptimization=3", "-Dc_args=-march=native")

    def test_clang_for_this_processor(self):
        self.assert_same_build("clang", "-Doptimization=3", "-Dc_args=-march=native")

    def turkish(self):
        """A locale with a decimal comma, in which I is not the capital of i."""
        run("localedef", "-i", "tr_TR", "-f", "UTF-8", self.scratch / "tr_TR.UTF-8")
        return {"LOCPATH": self.scratch, "LC_ALL": "tr_TR.UTF-8"}

    def test_the_command_takes_no_notice_of_the_locale(self):
        """These go through the C library's printf and strcasecmp, which would."""
        turkish = self.turkish()
        self.assertEqual(run("locale", "decimal_point", **turkish), ",\n")
        for flags in (["--check", SOURCE / "scenes/throw.ini"], ["--example", "LIST"]):
            expected = run(BUILD / RENDER, *flags, LC_ALL="C")
            self.assertEqual(run(BUILD / RENDER, *flags, **turkish), expected)

    def test_results_are_the_same_in_a_program_that_has_set_a_locale(self):
        setter = self.scratch / "set_locale.so"
        run("cc", "-shared", "-fPIC", "-o", setter, "-x", "c", "-", stdin=SET_LOCALE)
        turkish = {**self.turkish(), "LD_PRELOAD": setter}
        self.assert_same_outputs(BUILD / RENDER, **turkish)
        capitals = (SOURCE / "scenes/pyramid.ini").read_text(encoding="utf-8").upper()
        for kind in ("html", "jsonl", "csv"):
            command = [BUILD / RENDER, "-", "-f", kind, "--frames", 3]
            expected = run(*command, stdin=capitals, LC_ALL="C")
            self.assertTrue(run(*command, stdin=capitals, **turkish) == expected, kind)

    def test_aarch64_under_emulation(self):
        build = self.scratch / "aarch64"
        run("meson", "setup", "--cross-file", HERE / "aarch64.ini", build, SOURCE)
        run("ninja", "-C", build, RENDER)
        emulated = self.scratch / "emulated"
        emulated.write_text(f'#!/bin/sh\nexec qemu-aarch64 -L {ARM_ROOT} "{build / RENDER}" "$@"\n')
        emulated.chmod(0o755)
        self.assertEqual(hashes(emulated), from_default_build(hashes))


if __name__ == "__main__":
    unittest.main()
