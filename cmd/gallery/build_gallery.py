"""Writes the gallery: a page with each scene beside its source, and the README's animation."""

import argparse
import html
import re
import subprocess
import sys
from pathlib import Path
from string import Template

HERE = Path(__file__).parent
# Low enough to leave the commands on the README's first screen.
BANNER_SIZE = "view.size=960, 340"
TOPICS = {
    "Collisions and stacks": ["pyramid", "cradle", "dominoes", "galton", "gas"],
    "Forces and flight": ["slope", "crate", "throw", "range", "orbit", "comet", "carousel"],
    "Tracks and rolling": ["loop", "beads", "race", "yoyo"],
    "Pendulums and springs": ["resonance", "damping", "wave", "twins", "chain", "machines"],
    "Machines and structures": ["balance", "car", "bridge", "ragdoll"],
}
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


def build_topic(topic: str, scenes: list[Path], figures: dict[Path, str]) -> tuple[str, str]:
    """Returns its row of links, and its scenes under their heading."""
    links = [f"<strong>{topic}</strong>"]
    sections = [f'<h2 class="topic">{topic}</h2>\n']
    for scene in scenes:
        source = highlight(scene.read_text(encoding="utf-8"))
        figure = HEADING.sub(r"<h3>\1</h3>", figures[scene])
        sections.append(fill("section.html", name=scene.stem, figure=figure, source=source))
        links.append(f'<a href="#{scene.stem}">{HEADING.findall(figures[scene])[0]}</a>')
    return f"<div>{' '.join(links)}</div>", "".join(sections)


def build_page(replays: str, scenes: list[Path]) -> str:
    """Lays out the figures of the command's own page, with its style and its player."""
    figures = dict(zip(scenes, FIGURE.findall(replays), strict=True))
    for scene in scenes:
        if not any(scene.stem in names for names in TOPICS.values()):
            sys.exit(f"{scene}: give it a topic, in TOPICS of {__file__}")
    topics = [
        build_topic(topic, [scene for scene in scenes if scene.stem in names], figures)
        for topic, names in TOPICS.items()
    ]
    surround = FIGURE.sub("", replays)
    styles = re.findall(r"<style>(.*?)</style>", surround, re.DOTALL)
    styles += [(HERE / name).read_text(encoding="utf-8") for name in ("site.css", "gallery.css")]
    return fill(
        "gallery.html",
        style="".join(styles),
        links="\n".join(links for links, _ in topics),
        sections="".join(sections for _, sections in topics),
        copying=(HERE / "copying.js").read_text(encoding="utf-8"),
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
