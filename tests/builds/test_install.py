"""The project in other hands: from a release archive, from a clone, and as a subproject."""

import json
import re
import shlex
import shutil
import unittest

from tools import BUILD, RENDER, SOURCE, InScratchFolder, run

SCENE = "scenes/pyramid.ini"
MANUAL = (SOURCE / "docs/library.md").read_text(encoding="utf-8")
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]

# Each of the manual's programs begins with its file's name. These are followed by what they print.
PROGRAMS = {
    name: (code, printed)
    for code, name, printed in re.findall(
        r"```c\n(/\* (\w+)\.c[^`]*)```(?:(?!```c).)*?```text\n(.*?)```", MANUAL, re.DOTALL
    )
}


def from_manual(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def publish(folder):
    """Makes a repository of the files as they are now, committed or not, and returns its URL."""
    left_out = shutil.ignore_patterns(".git", "node_modules", "build", "build-*", BUILD.name)
    shutil.copytree(SOURCE, folder, ignore=left_out)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", "init", "--initial-branch=main", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    run("git", *author, "commit", "--no-gpg-sign", "--message=Snapshot", cwd=folder)
    return folder.as_uri()


def expected_page():
    return run(BUILD / RENDER, SCENE, cwd=SOURCE)


class FromAnArchive(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        work = cls.scratch / "work"
        cls.prefix = cls.scratch / "prefix"
        publish(work)
        run("meson", "setup", "-Dengine_only=true", "build", cwd=work)
        run("meson", "dist", "-C", "build", "--no-tests", cwd=work)
        (archive,) = work.glob("build/meson-dist/*.tar.xz")
        shutil.unpack_archive(archive, work / "unpacked")
        (release,) = (work / "unpacked").iterdir()
        options = ["--libdir=lib", "--prefix", cls.prefix]
        run("meson", "setup", *options, "build", cwd=release)
        run("meson", "install", "-C", "build", cwd=release)
        shutil.rmtree(work)

    def pkg_config(self, *options):
        folder = self.prefix / "lib/pkgconfig"
        return shlex.split(run("pkg-config", *options, "moonphys", PKG_CONFIG_PATH=folder))

    def build_and_run(self, code, compiler, *flags):
        source, program = self.scratch / "program.c", self.scratch / "program"
        source.write_text(code, encoding="utf-8")
        run(*compiler, *STRICT, source, *flags, "-o", program)
        return run(program, LD_LIBRARY_PATH=self.prefix / "lib")

    def test_these_files_are_installed(self):
        (version,) = self.pkg_config("--modversion")
        files = [path for path in self.prefix.rglob("*") if not path.is_dir()]
        self.assertCountEqual(
            [str(path.relative_to(self.prefix)) for path in files],
            [
                "bin/moonphys-render",
                "include/moonphys/moonphys.h",
                "lib/libmoonphys.a",
                "lib/libmoonphys.so",
                "lib/libmoonphys.so.1",
                f"lib/libmoonphys.so.{version}",
                "lib/pkgconfig/moonphys.pc",
                "share/bash-completion/completions/moonphys-render",
                "share/man/man1/moonphys-render.1",
            ],
        )

    def test_the_command_renders_with_the_build_tree_gone(self):
        page = run(self.prefix / "bin/moonphys-render", SCENE, cwd=SOURCE)
        self.assertTrue(page == expected_page())

    def test_the_command_has_its_examples_built_in(self):
        example = run(self.prefix / "bin/moonphys-render", "--example", "pyramid", cwd="/")
        self.assertEqual(example, (SOURCE / SCENE).read_text(encoding="utf-8"))

    def test_the_manuals_programs_run_on_the_shared_library(self):
        self.assertEqual(len(PROGRAMS), 2)
        flags = self.pkg_config("--cflags", "--libs")
        for code, printed in PROGRAMS.values():
            self.assertEqual(self.build_and_run(code, ["cc", "-std=c99"], *flags), printed)

    def test_the_manuals_programs_run_on_the_static_library(self):
        flags = self.pkg_config("--cflags", "--libs", "--static")
        for code, printed in PROGRAMS.values():
            self.assertEqual(self.build_and_run(code, ["cc", "-static"], *flags), printed)

    def test_the_manuals_controller_keeps_its_pole_up_and_gets_a_replay(self):
        code = re.search(r"```c\n(/\* balance\.c.*?)```", MANUAL, re.DOTALL)[1]
        flags = self.pkg_config("--cflags", "--libs")
        snapshots = self.build_and_run(code, ["cc", "-std=c99"], *flags)
        poles = [json.loads(line)["bodies"][-1] for line in snapshots.splitlines()]
        self.assertGreater(max(abs(pole["angle_rad"]) for pole in poles), 0.03)
        self.assertLess(abs(poles[-1]["angle_rad"]), 0.01)
        self.assertIn("shapes", poles[0])
        page = run(self.prefix / "bin/moonphys-render", "-", stdin=snapshots)
        self.assertIn(f'"{poles[0]["name"]}"]', page)

    def test_the_header_compiles_and_links_as_c99_and_as_cpp(self):
        code = (
            "#include <moonphys/moonphys.h>\n"
            "#include <stdio.h>\n"
            "int main(void) { return puts(mp_version_get()) < 0; }\n"
        )
        flags = self.pkg_config("--cflags", "--libs")
        for compiler in ("gcc -std=c99", "clang -std=c99", "g++ -std=c++11", "g++ -std=c++20"):
            printed = self.build_and_run(code, compiler.split(), *flags)
            self.assertEqual(printed.split(), self.pkg_config("--modversion"), compiler)

    def symbols(self, library, *options):
        listing = run("nm", "--format=just-symbols", *options, self.prefix / "lib" / library)
        return sorted({name.partition("@")[0] for name in listing.split()})

    def test_the_exported_symbols_are_those_pinned_and_those_declared(self):
        pinned = (SOURCE / "tests/builds/exported_symbols.txt").read_text().split()
        self.assertEqual(self.symbols("libmoonphys.so", "--dynamic", "--defined-only"), pinned)
        header = (self.prefix / "include/moonphys/moonphys.h").read_text(encoding="utf-8")
        self.assertEqual(sorted(re.findall(r"^MP_API .*?(mp_\w+)\(", header, re.MULTILINE)), pinned)

    def test_the_static_library_takes_no_name_that_a_program_might_use(self):
        names = self.symbols("libmoonphys.a", "--extern-only", "--defined-only")
        self.assertEqual([name for name in names if not name.startswith("mp_")], [])

    def test_the_library_calls_nothing_inexact_and_nothing_that_prints_or_aborts(self):
        allowed = r"_.*|mem\w+|strlen|strchr|malloc|calloc|realloc|free|qsort|sqrt|floor|ceil|fabs"
        allowed += "|frexp|ldexp"
        used = self.symbols("libmoonphys.so", "--dynamic", "--undefined-only")
        self.assertEqual([name for name in used if not re.fullmatch(allowed, name)], [])
        self.assertNotIn("__assert_fail", used)


class FromAGitUrl(InScratchFolder):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.url = publish(cls.scratch / "moonphys.git")

    def test_a_clone_renders_by_its_script_and_installs(self):
        clone = self.scratch / "a clone"
        run("git", "clone", self.url, clone)
        scene = (clone / SCENE).read_text(encoding="utf-8")
        printed = run(clone / "cmd/run", "--format", "hash", "-", stdin=scene, cwd="/")
        self.assertEqual(printed, run(BUILD / RENDER, "--format", "hash", SOURCE / SCENE))
        self.assertTrue(run("cmd/run", SCENE, cwd=clone) == expected_page())

        run("meson", "install", "-C", "build", "--destdir", self.scratch / "root", cwd=clone)
        self.assertEqual(run("git", "status", "--porcelain", cwd=clone), "")
        shutil.rmtree(clone)
        (command,) = (self.scratch / "root").rglob("bin/moonphys-render")
        self.assertTrue(run(command, SCENE, cwd=SOURCE) == expected_page())

    def test_a_subproject_builds_the_engine_alone_with_its_own_flags(self):
        user = self.scratch / "user"
        (user / "subprojects").mkdir(parents=True)
        wrap = re.sub(r"url = .*", f"url = {self.url}", from_manual("wrap"))
        (user / "subprojects/moonphys.wrap").write_text(wrap)
        (user / "meson.build").write_text(from_manual("meson"))
        code, printed = PROGRAMS["tower"]
        (user / "tower.c").write_text(code, encoding="utf-8")
        reckless = "-Dc_args=-march=native -ffast-math -ffp-contract=fast"
        options = ["-Doptimization=1", "--force-fallback-for=moonphys", reckless]
        run("meson", "setup", *options, "build", cwd=user)
        run("ninja", "-C", "build", cwd=user)
        self.assertEqual(run(user / "build/tower"), printed)

        entries = json.loads((user / "build/compile_commands.json").read_text())
        engine = [entry for entry in entries if not entry["file"].endswith("/tower.c")]
        self.assertGreater(len(engine), 10)
        for entry in engine:
            self.assertRegex(entry["file"], "subprojects/moonphys/src/(engine|base)/")
            command = entry["command"]
            self.assertGreater(command.rfind("-ffp-contract=off"), command.rfind("contract=fast"))
            self.assertGreater(command.rfind("-fno-fast-math"), command.rfind("-ffast-math"))
            self.assertIn("-fno-tree-vectorize", command)


if __name__ == "__main__":
    unittest.main()
