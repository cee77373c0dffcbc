"""cmd/pandoc/moonphys.lua turns fenced blocks into replays and stills."""

import os
import subprocess
import unittest
import zipfile
from html.parser import HTMLParser

from command import DROP, RENDER, SOURCE, CommandTest


def block(attributes="", scene=DROP):
    return f"```{{.moonphys {attributes}}}\n{scene}```\n\n"


def frames_in(page):
    frames = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, pairs: tag == "iframe" and frames.append(dict(pairs))
    parser.feed(page)
    return frames


class Filter(CommandTest):
    def pandoc(self, text, *flags, succeeds=True, command=RENDER):
        done = subprocess.run(
            ["pandoc", "--lua-filter", SOURCE / "cmd/pandoc/moonphys.lua", *flags],
            input=text,
            cwd=self.folder,
            env={**os.environ, "MOONPHYS_RENDER": command},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual(done.returncode == 0, succeeds, done.stderr)
        return done.stdout if succeeds else done.stderr

    def rendered(self, *flags):
        self.output("drop.ini", "-o", "expected", *flags)
        return (self.folder / "expected").read_bytes()

    def test_html_and_slides_get_the_replay(self):
        scene = DROP.replace("[scene]", '[scene]\ntitle = <b> & "é"')
        text = f"```moonphys\n{scene}```\n\n```ini\nleft = alone\n```\n"
        for kind in ("html", "revealjs", "slidy", "dzslides"):
            page = self.pandoc(text, "-t", kind)
            (frame,) = frames_in(page)
            self.assertEqual(frame["srcdoc"], self.output("-", input=scene))
            self.assertEqual(frame["sandbox"], "allow-scripts")
            self.assertIn("alone", page)

    def test_flags_and_the_caption_are_attributes(self):
        flags = "flags=\"--set 'scene.title=Two words' --at 0.1 --fps=30\""
        page = self.pandoc(
            block(f'#fall caption="A *fall*" duration=2 set="ball.trail=all" {flags}')
        )
        asked = ["--set", "scene.title=Two words", "--set", "ball.trail=all", "--fps", "30"]
        (frame,) = frames_in(page)
        self.assertEqual(frame["srcdoc"], self.output("drop.ini", "--duration", "2", *asked))
        self.assertRegex(page, r'(?s)id="fall".*<figcaption>\s*A <em>fall</em>')

    def test_docx_gets_a_still_with_its_caption(self):
        self.pandoc(block('caption="The fall" at=0.5'), "-o", "a.docx")
        with zipfile.ZipFile(self.folder / "a.docx") as document:
            (picture,) = (name for name in document.namelist() if "media/" in name)
            self.assertTrue(document.read(picture) == self.rendered("-f", "png", "--at", "0.5"))
            self.assertRegex(document.read("word/document.xml"), b"ImageCaption.*The fall")

    def test_latex_gets_a_figure_of_vectors(self):
        text = block('#fall caption="The fall" width=50%')
        latex = self.pandoc(text, "-t", "latex", "--extract-media", "media")
        self.assertRegex(latex, r"(?s)includegraphics\[width=0.5.*\.pdf}.*{The fall}.*label{fall}")
        (picture,) = self.folder.glob("media/*.pdf")
        self.assertEqual(picture.read_bytes()[:5], b"%PDF-")

    def test_other_formats_get_an_svg_of_the_end(self):
        self.pandoc(block(), "-t", "gfm", "--extract-media", "media")
        (picture,) = self.folder.glob("media/*.svg")
        self.assertEqual(picture.read_bytes(), self.rendered("-f", "svg", "--at", "end"))

    def test_an_error_stops_the_build_and_names_the_block(self):
        text = block() + block("#broken", "[body a]\nradius = x\n")
        for output in ("a.html", "a.docx"):
            said = self.pandoc(text, "-o", output, succeeds=False)
            self.assertRegex(said, r"(?s)block-2-broken:2: error: radius.*block 2 \(#broken\)")
            self.assertFalse((self.folder / output).exists())

    def test_a_block_cannot_choose_where_output_goes(self):
        for attributes in ('flags="-o a.svg"', "output=a.svg", "captoin=x"):
            self.assertRegex(
                self.pandoc(block(attributes), succeeds=False), "block 1 .*cannot take"
            )

    def test_a_missing_command_is_explained(self):
        said = self.pandoc(block(), succeeds=False, command="nowhere/moonphys-render")
        self.assertIn("put it on the PATH", said)


if __name__ == "__main__":
    unittest.main()
