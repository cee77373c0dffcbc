"""png, pdf, gif and mp4, read back by other tools; and what drawing needs of the machine."""

import json
import os
import resource
import signal
import subprocess
import time

from command import CommandTest

# A red square of 20 pixels goes from x = 20 to x = 140 in half a second.
SLIDE = """\
[scene]
duration = 0.5
fps = 20
[world]
gravity = 0, 0
[body b]
size = 1, 1
color = #f00
position = -3, 0
velocity = 12, 0
[view]
size = 160, 90
center = 0, 0
width = 8
"""
OLD = "the earlier result\n"


def limit_files_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class PictureTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("slide.ini", SLIDE)
        self.scratch = self.folder / "-scratch: 100%d"
        self.scratch.mkdir()
        self.env = {**os.environ, "TMPDIR": self.scratch.name}

    def tearDown(self):
        self.assertEqual(os.listdir(self.scratch), [])

    def render(self, name, *flags):
        """Returns the pictures as RGBA bytes, and notes what ffprobe says of them."""
        self.output("slide.ini", "-o", name, *flags, env=self.env)
        reading = ["-v", "error", "-i", self.folder / name]
        probed = subprocess.check_output(["ffprobe", *reading, "-show_streams", "-of", "json"])
        (self.stream,) = json.loads(probed)["streams"]
        raw = ["-vsync", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"]
        pixels = subprocess.check_output(["ffmpeg", "-nostdin", *reading, *raw])
        size = 4 * self.stream["width"] * self.stream["height"]
        return [pixels[start : start + size] for start in range(0, len(pixels), size)]

    def pixel(self, picture, x, y=45):
        start = 4 * (y * self.stream["width"] + x)
        return tuple(picture[start : start + 4])

    def assert_square_at(self, picture, x):
        red, green, blue, _ = self.pixel(picture, x)
        self.assertTrue(red > 240 and green < 20 and blue < 20, f"no square at {x}")
        self.assertGreater(min(self.pixel(picture, (x + 80) % 160)), 245, "no paper")

    def stand_in(self, name, script):
        """Puts a program of ours first on the PATH."""
        (self.folder / self.write(name, f"#!/bin/sh\n{script}\n")).chmod(0o700)
        self.env["PATH"] = f"{self.folder}:{os.environ['PATH']}"

    def assert_fails(self, kind, words):
        self.assert_refused(["slide.ini", "-f", kind], words, 3, env=self.env)

    def test_a_png_shows_the_moment_asked_for_or_else_the_end(self):
        for flags, x in ((["--at", "0.25"], 80), ([], 140)):
            (picture,) = self.render("a.png", *flags)
            self.assert_square_at(picture, x)

    def read_pdf(self, tool, *after):
        return subprocess.check_output([tool, "a.pdf", *after], cwd=self.folder, encoding="utf-8")

    def test_a_pdf_is_one_page_of_vectors_at_the_moment_asked_for(self):
        self.output("slide.ini", "-o", "a.pdf", "--at", "0.25")
        self.assertRegex(self.read_pdf("pdfinfo"), r"(?s)Pages: +1\n.*Page size: +120 x 67.5 pts")
        self.assertEqual(len(self.read_pdf("pdfimages", "-list").splitlines()), 2, "only a heading")
        grey = subprocess.check_output(["pdftoppm", "-r", "96", "-gray", self.folder / "a.pdf"])
        row = grey[-160 * 45 :][:160]
        self.assertEqual([row[x] < 128 for x in (20, 80, 140)], [False, True, False])

    def test_a_pdfs_text_is_there_once_in_embedded_fonts(self):
        self.write("words.ini", "[body b]\nradius = 1\n[text t]\ntext = so $F = ma$ holds\n")
        self.output("words.ini", "-o", "a.pdf")
        self.assertEqual(self.read_pdf("pdftotext", "-").split(), ["so", "F", "=", "ma", "holds"])
        fonts = self.read_pdf("pdffonts").splitlines()[2:]
        self.assertEqual({font.split()[-5] for font in fonts}, {"yes"})

    def test_faulty_words_and_ranges_of_a_plot_are_refused(self):
        for line, words in (
            ("labels = one", "labels has 1, but y has 2"),
            ("y_range = 3, 1", "the low end and then the high end"),
            ("x_range = 1, 1", "the low end and then the high end"),
            ("x_range = 0, 1e101", "x_range must be"),
            (r"y_label = $\thetta$", r"unknown command '\thetta'"),
        ):
            self.write("plot.ini", f"{SLIDE}[plot p]\ny = b.x, b.y\n{line}\n")
            self.assert_refused(["plot.ini"], words)

    def test_a_png_may_be_transparent(self):
        (picture,) = self.render("a.png", "--set", "view.background=none")
        self.assertEqual((self.pixel(picture, 0, 0)[3], self.pixel(picture, 140)[3]), (0, 255))

    def test_a_gif_has_every_frame_in_exact_colours(self):
        pictures = self.render("a.gif")
        self.assertEqual((self.stream["codec_name"], len(pictures)), ("gif", 11))
        self.assert_square_at(pictures[0], 20)
        self.assert_square_at(pictures[10], 140)
        self.assertEqual(self.pixel(pictures[5], 80), (255, 0, 0, 255))

    def test_an_mp4_plays_at_the_views_speed_on_paper(self):
        pictures = self.render("a.mp4", "--set", "view.speed=0.5", "--set", "view.background=none")
        self.assertEqual((len(pictures), self.stream["avg_frame_rate"]), (21, "20/1"))
        self.assert_square_at(pictures[5], 50)
        self.assert_square_at(pictures[20], 140)

    def test_an_mp4_of_odd_sides_is_still_what_every_player_takes(self):
        pictures = self.render("a.mp4", "--set", "view.size=161, 91")
        facts = [self.stream[key] for key in ("width", "height", "codec_name", "pix_fmt")]
        self.assertEqual(facts, [162, 92, "h264", "yuv420p"])
        self.assertEqual(len(pictures), 11)
        self.assert_square_at(pictures[10], 140)
        data = (self.folder / "a.mp4").read_bytes()
        self.assertLess(data.index(b"moov"), data.index(b"mdat"))

    def test_ffmpeg_is_told_the_encoder_and_a_file_that_it_can_open_twice(self):
        self.stand_in("ffmpeg", 'echo "$@" > told; cat > /dev/null')
        self.output("slide.ini", "-o", "a.mp4", env=self.env)
        self.assertRegex(self.read("told"), rf" -c:v libx264 .* file:{self.scratch.name}/\S+\n")

    def test_no_format_replaces_a_file_when_any_part_does_not_fit(self):
        """The frames take 600 bytes, so most limits stop ffmpeg or the last write instead."""
        for kind in ("html", "svg", "png", "gif", "mp4", "jsonl", "csv", "hash"):
            name = f"a.{kind}"
            arguments = ["slide.ini", "-o", name]
            self.output(*arguments)
            size = (self.folder / name).stat().st_size
            self.write(name, OLD)
            names = sorted(os.listdir(self.folder))
            for limit in (0, size // 2, size * 3 // 4, size - 1):
                with self.subTest(kind=kind, limit=limit):
                    options = {"preexec_fn": limit_files_to(limit), "env": self.env}
                    self.assert_refused(arguments, "File too large", 3, **options)
                    self.assertEqual(self.read(name), OLD)
                    self.assertEqual(sorted(os.listdir(self.folder)), names)

    def test_a_signal_leaves_no_file_and_no_ffmpeg(self):
        self.stand_in("ffmpeg", "echo $$ > starting; mv starting started; exec sleep 600")
        process = self.start("slide.ini", "-o", "a.mp4", env=self.env)
        while not (self.folder / "started").exists() and process.poll() is None:
            time.sleep(0.005)
        process.terminate()
        self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assertFalse(os.path.exists(f"/proc/{int(self.read('started'))}"))
        self.assertEqual(list(self.folder.glob("*moonphys*")) + list(self.folder.glob("a.*")), [])

    def test_without_librsvg_it_says_what_to_install_and_html_still_works(self):
        self.env["MOONPHYS_LIBRSVG"] = "/no/such/librsvg.so"
        self.assert_fails("png", "apt install librsvg2-2")
        self.assert_fails("pdf", "apt install librsvg2-2")
        self.assert_fails("gif", "apt install librsvg2-2")
        self.assertIn("<figure", self.output("slide.ini", env=self.env))

    def stand_in_librsvg(self, code):
        """Puts some definitions in front of those of the real library."""
        library = self.folder / "librsvg.so"
        flags = ["-shared", "-fPIC", "-o", library, "-x", "c", "-"]
        real = ["-Wl,--no-as-needed", "-l:librsvg-2.so.2"] if code else []
        subprocess.run(["cc", *flags, *real], input=code.encode(), check=True)
        self.env["MOONPHYS_LIBRSVG"] = str(library)

    def test_a_librsvg_that_cannot_tell_its_version_is_too_old(self):
        self.stand_in_librsvg("")
        self.assert_fails("png", "need librsvg 2.52 or later")
        self.assert_fails("png", "rsvg_major_version")

    def test_a_librsvg_that_fails_is_quoted(self):
        self.stand_in_librsvg(
            "void g_set_error_literal(void *, unsigned, int, const char *);"
            "int rsvg_handle_render_document(void *image, void *context, void *view, void *error)"
            '{ g_set_error_literal(error, 1, 0, "out of ink"); return 0; }'
        )
        self.assert_fails("png", "librsvg could not draw the picture: out of ink\n")
        self.assert_fails("pdf", "librsvg could not draw the picture: out of ink\n")
        self.assert_fails("mp4", "librsvg could not draw the picture: out of ink\n")

    def test_without_ffmpeg_it_says_what_to_install_and_png_still_works(self):
        self.env["PATH"] = "/no/such/place"
        self.assert_fails("mp4", "apt install ffmpeg")
        self.assert_fails("gif", "apt install ffmpeg")
        self.assert_square_at(self.render("a.png")[0], 140)

    def test_an_ffmpeg_that_dies_is_quoted(self):
        self.stand_in("ffmpeg", "echo 'Unknown encoder' >&2; yes >&2; exit 1")
        self.assert_fails("mp4", "ffmpeg failed: Unknown encoder\n")

    def test_a_missing_temporary_directory_is_named(self):
        self.env["TMPDIR"] = "/no/such/place"
        self.assert_fails("html", "/no/such/place")

    def test_an_animation_of_too_many_bodies_gets_a_warning(self):
        row = ["slide.ini", "-f", "svg", "--set", "b.layout=row", "--set"]
        self.output(*row, "b.count=300")
        self.assertIn("301 moving bodies", self.run_command(*row, "b.count=301").stderr)
        self.output(*row, "b.count=301", "-q")
