#!/usr/bin/env python3
"""Writes a C header in which each file is a terminated array: page.html becomes PAGE_HTML."""

import argparse
import textwrap
from pathlib import Path


def as_array(source: Path) -> str:
    name = source.name.upper().replace(".", "_")
    content = source.read_text(encoding="utf-8").encode() + b"\0"
    numbers = textwrap.fill(", ".join(map(str, content)))
    return f"static const unsigned char {name}[] = {{\n{numbers}\n}};\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    arguments.output.write_text("".join(map(as_array, arguments.sources)), encoding="utf-8")


if __name__ == "__main__":
    main()
