"""Writes scene files as C tables, for --example: embed_examples.py OUTPUT SCENE..."""

import sys
import textwrap
from pathlib import Path


def tables(scenes: list[Path]) -> str:
    lines = []
    for index, scene in enumerate(scenes):
        numbers = textwrap.fill(", ".join(map(str, scene.read_bytes())), width=100)
        lines.append(f"static const unsigned char TEXT_{index}[] = {{\n{numbers}}};")
    lines.append("static const Example EXAMPLES[] = {")
    for index, scene in enumerate(scenes):
        lines.append(f'    {{"{scene.stem}", TEXT_{index}, sizeof TEXT_{index}}},')
    lines.append("};")
    names = ", ".join(scene.stem for scene in scenes)
    lines.append(f'#define EXAMPLE_NAMES "{names}"')
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(tables([Path(name) for name in sys.argv[2:]]), encoding="utf-8")
