"""Writes the gallery: a page with each scene beside its source, and the README's animation."""

import argparse
import html
import re
import subprocess
from pathlib import Path
from string import Template

HERE = Path(__file__).parent
# Low enough to leave the commands on the README's first screen.
BANNER_SIZE = "view.size=960, 340"
FIGURE = re.compile(r"<figure\b.*?</figure>", re.DOTALL)
HEADING = re.compile(r"<h2>(.*?)</h2>")
COMMENT_OR_HEADER_OR_KEY = re.compile(
    r"(?P<comment>^;.*)|(?P<header>^\[.*\]$)|(?P<key>^\w+(?= =))", re.MULTILINE
)


def render(renderer: Path, output_format: str, scenes: list[Path], *flags: str) -> str:
    command = [str(renderer.resolve()), "--format", output_format, *flags, *map(str, scenes)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def highlight(source: str) -> str:
    return COMMENT_OR_HEADER_OR_KEY.sub(
        lambda match: f'<span class="{match.lastgroup}">{match[0]}</span>',
        html.escape(source, quote=False),
    )


def fill(template: str, **values: str) -> str:
    return Template((HERE / template).read_text(encoding="utf-8")).substitute(values)


def build_page(replays: str, scenes: list[Path]) -> str:
    """Lays out the figures of the command's own page, with its style and its player."""
    sections = []
    links = []
    for figure, scene in zip(FIGURE.findall(replays), scenes, strict=True):
        source = highlight(scene.read_text(encoding="utf-8"))
        sections.append(fill("section.html", name=scene.stem, figure=figure, source=source))
        links.append(f'<a href="#{scene.stem}">{HEADING.findall(figure)[0]}</a>')
    surround = FIGURE.sub("", replays)
    styles = re.findall(r"<style>(.*?)</style>", surround, re.DOTALL)
    styles += [(HERE / name).read_text(encoding="utf-8") for name in ("site.css", "gallery.css")]
    return fill(
        "gallery.html",
        style="".join(styles),
        links="\n".join(links),
        sections="".join(sections),
        player=re.findall(r"<script>(.*?)</script>", surround, re.DOTALL)[0],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renderer", type=Path, required=True, help="moonphys-render")
    parser.add_argument("--scenes", type=Path, nargs="+", required=True)
    parser.add_argument("--output", type=Path, required=True, help="a directory")
    arguments = parser.parse_args()
    opening = arguments.scenes[0]
    replays = render(arguments.renderer, "html", arguments.scenes)
    files = {
        "index.html": build_page(replays, arguments.scenes),
        f"{opening.stem}.svg": render(arguments.renderer, "svg", [opening], "--set", BANNER_SIZE),
    }
    for name, text in files.items():
        (arguments.output / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
